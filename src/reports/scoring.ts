import { type Role, stateSchema } from '../games/cartel/state.js';
import type { Seat } from '../games/contract.js';
import { economy } from '../games/economy/index.js';
import type { Match } from '../match/state/match.js';
import { wasPlayedOut } from './finished.js';
import { mean } from './statistics.js';
import { type Economy, economiesOf, type Player } from './year.js';

/** What an ordinary game is worth, in either game. */
const PAR = 100;
export const DRAW_POINTS = PAR / 2;

/** How often the market wins, by the number of players, when everyone picks blindly. */
const MARKET_ODDS: Record<number, number> = { 6: 0.308, 7: 0.376, 8: 0.448, 9: 0.252, 10: 0.299 };

export type Outcome = 'won' | 'lost' | 'drew' | 'quit';

export type Score = { seat: Seat; outcome: Outcome; points: number } & (
  | { kind: 'economy'; final: number; sealed: boolean }
  | { kind: 'cartel'; role: Role }
);

/** Blind play then averages par in every role and at every table, so the deal favours nobody. */
export function winPoints(role: Role, players: number): number {
  const market = MARKET_ODDS[players] ?? 0.5;
  return Math.round(PAR / (role === 'cartel' ? 1 - market : market));
}

/** One benchmark serves a whole sealed economy: a score divided by a balance would otherwise name the starting pile. */
export function benchmarkOf(player: Player, { prospects }: Economy): number {
  return player.prospects?.allBuilt ?? mean(prospects.map(({ allBuilt }) => allBuilt));
}

/** A quitter's seat goes on building, which would otherwise earn par for walking away. */
export function yearPoints(player: Player, local: Economy): number {
  return player.quit ? 0 : Math.round((PAR * player.final) / benchmarkOf(player, local));
}

function yearScores(match: Match): Score[] {
  return economiesOf(match).flatMap((local) =>
    local.players.map((player): Score => {
      const { seat, final, quit, won } = player;
      const outcome = won ? 'won' : quit ? 'quit' : 'lost';
      return { kind: 'economy', seat, outcome, points: yearPoints(player, local), final, sealed: local.sealed };
    }),
  );
}

/** Players who left share their side's result. */
function cartelScores(match: Match): Score[] {
  const { roles, winner } = stateSchema.parse(match.state);
  return roles.map((role, seat): Score => {
    const player = { kind: 'cartel', seat, role } as const;
    if (winner === 'draw') return { ...player, outcome: 'drew', points: DRAW_POINTS };
    const won = (winner === 'cartel') === (role === 'cartel');
    return { ...player, outcome: won ? 'won' : 'lost', points: won ? winPoints(role, roles.length) : 0 };
  });
}

/** A score for every seat, or none at all for a game cut short. */
export function scoresOf(match: Match): Score[] {
  if (!wasPlayedOut(match)) return [];
  return match.kind === economy.kind ? yearScores(match) : cartelScores(match);
}
