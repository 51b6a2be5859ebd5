import { vi } from 'vitest';
import { setups } from '../../src/games/cartel/setups/index.js';
import { cartelOf } from './match.js';

/** Ana is the Ringleader, Bo a member, Cy the Council, Di the Bank and Ed the Whistleblower, whose clue is Ana and Cy. */
export const EVERY_ROLE = { ringleader: 1, cartel: 1, council: 1, bank: 1, whistleblower: 1 };

/** Until mocks are restored. It keeps tests apart from the real decks, which change when they are measured again. */
export function useDecks(setup: string, ...decks) {
  vi.spyOn(setups[setup], 'decks').mockReturnValue(decks);
}

/** It opens with a night. */
export function inquiryOf(players: number | string[], options = {}, deck = EVERY_ROLE) {
  useDecks('inquiry', deck);
  return cartelOf(players, { setup: 'inquiry', opening: 'night' }, options);
}
