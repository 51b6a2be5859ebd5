import type { Level } from '../../voice.js';

interface Handicap {
  /** Scales the odds that the lone person is a member, whatever they are. */
  doubt: number;
  /** How much a person's arguments count. */
  credulity: number;
  /** How much further members lean away from voting for a partner, when the lone person is not one of them. It gives them away. */
  loyalty: number;
}

export const LEVELS: Record<Level, Handicap> = {
  easy: { doubt: 0.6, credulity: 1.25, loyalty: 0.08 },
  normal: { doubt: 1, credulity: 1, loyalty: 0 },
  hard: { doubt: 1, credulity: 0.5, loyalty: -0.02 },
};
