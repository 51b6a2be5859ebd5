import { computer } from '../../src/games/cartel/computer/moves.js';
import { voice } from '../../src/games/cartel/computer/talk.js';
import { plainContext } from '../../src/games/plain-text.js';
import { ascending, at, range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { cartelGames } from '../balance/play.js';

const [SEATS, GAMES] = [16, 20];

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** A computer's turn at the largest table, against turning its game into JSON and back. */
export async function thinking(): Promise<Record<string, number>> {
  const names = range(SEATS).map((seat) => `Seat ${seat + 1}`);
  const context = plainContext(names, 'en');
  const [turns, copies]: [number[], number[]] = [[], []];
  for (const { heard, draft } of [...cartelGames(SEATS, GAMES, { values: { setup: 'inquiry' } })]) {
    for (const { view, turn, said } of heard) {
      // A copy has nothing worked out for it yet.
      const [fresh, before] = [structuredClone(view), { ...turn, said: said.slice(0, -1) }];
      turns.push(timed(() => voice.remark(fresh, computer(fresh, before), before, context)));
      const stored = { seats: draft.match.seats, view, said };
      copies.push(timed(() => JSON.parse(JSON.stringify(stored))));
    }
  }
  return {
    thinkingRatio: median(turns) / median(copies),
    thinkingMs: median(turns),
    thinkingSlowMs: at(ascending(turns), Math.floor(0.99 * turns.length)),
  };
}
