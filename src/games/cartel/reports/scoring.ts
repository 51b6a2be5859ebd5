import { PAR, type Score } from '../../reports.js';
import type { Role, State } from '../state.js';

export const DRAW_POINTS = PAR / 2;

/** How often the market wins, by the number of players, when everyone picks blindly. */
const MARKET_ODDS: Record<number, number> = { 6: 0.308, 7: 0.376, 8: 0.448, 9: 0.252, 10: 0.299 };

/** Blind play then averages par in every role and at every table, so the deal favours nobody. */
export function winPoints(role: Role, players: number): number {
  const market = MARKET_ODDS[players] ?? 0.5;
  return Math.round(PAR / (role === 'cartel' ? 1 - market : market));
}

export interface CartelScore extends Score {
  role: Role;
}

/** Players who left share their side's result. */
export function cartelScores({ roles, winner }: State): CartelScore[] {
  return roles.map((role, seat): CartelScore => {
    if (winner === 'draw') return { seat, role, outcome: 'drew', points: DRAW_POINTS };
    const won = (winner === 'cartel') === (role === 'cartel');
    return { seat, role, outcome: won ? 'won' : 'lost', points: won ? winPoints(role, roles.length) : 0 };
  });
}
