import { LRUCache } from 'lru-cache';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { at, groupBy, range } from '../../../lib/lists.js';
import { type Random, shuffled } from '../../../lib/random.js';
import { mean } from '../../../lib/statistics.js';
import { startingPiles } from '../equality.js';
import { type Conditions, mixedStrategies, simulate } from '../simulation.js';

/** About so many choices are simulated for an economy, however large it is and however long its year. */
const CHOICES = 20_000;

/** A year's economies are mostly alike, and its ending, record, debrief and spreadsheets all ask. */
const known = new LRUCache<string, number[]>({ max: 200 });

/** The same numbers every time, so that a year always has the same points. */
function fixedRandom(): Random {
  const generator = xoroshiro128plus(1);
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

function simulatedPars(conditions: Conditions, seats: number): number[] {
  const [random, { length: kinds }] = [fixedRandom(), mixedStrategies];
  // Each seat plays every strategy equally often, which takes much of the luck out of so few years.
  const finals = range(Math.ceil(CHOICES / (seats * conditions.rounds * kinds))).flatMap(() => {
    const turns = range(seats).map(() => shuffled(mixedStrategies, random));
    return range(kinds).map((year) =>
      simulate(
        conditions,
        turns.map((turn) => at(turn, year)),
        random,
      ),
    );
  });
  const piles = startingPiles(conditions.cards.equality, seats).tokens;
  const parOf = new Map(
    [...groupBy(range(seats), (place) => at(piles, place))].map(([pile, places]) => {
      const average = mean(finals.flatMap((year) => places.map((place) => at(year, place))));
      // An uploaded chart may leave everyone with nothing, and points are divided by this.
      return [pile, Math.max(1, Math.round(average * 10) / 10)];
    }),
  );
  return piles.map((pile) => parOf.get(pile) ?? 1);
}

/** What each starting pile ends with on average under mixed strategies, in the order dealt. */
export function parsOf(conditions: Conditions, seats: number): number[] {
  const key = JSON.stringify([conditions, seats]);
  const pars = known.get(key) ?? simulatedPars(conditions, seats);
  known.set(key, pars);
  return pars;
}
