import { mean } from '../../../lib/statistics.js';
import { PAR, type Score } from '../../reports.js';
import type { State } from '../state.js';
import { type Economy, economiesOf, type Player } from './year.js';

/** One benchmark serves a whole sealed economy: a score divided by a balance would otherwise name the starting pile. */
export function benchmarkOf(player: Player, { prospects }: Economy): number {
  return player.prospects?.allBuilt ?? mean(prospects.map(({ allBuilt }) => allBuilt));
}

/** A quitter's seat goes on building, which would otherwise earn par for walking away. */
export function yearPoints(player: Player, local: Economy): number {
  return player.quit ? 0 : Math.round((PAR * player.final) / benchmarkOf(player, local));
}

export interface YearScore extends Score {
  final: number;
  sealed: boolean;
}

export function yearScores(state: State): YearScore[] {
  return economiesOf(state).flatMap((local) =>
    local.players.map((player): YearScore => {
      const { seat, final, quit, won } = player;
      const outcome = won ? 'won' : quit ? 'quit' : 'lost';
      return { seat, outcome, points: yearPoints(player, local), final, sealed: local.sealed };
    }),
  );
}
