import type { Seat } from '../games/contract.js';
import type { Held, Played } from '../games/reports.js';
import { at, groupBy } from '../lib/lists.js';
import type { Reported } from '../match/state/results.js';
import { holdersOf } from '../match/state/seats.js';

export interface PastMove {
  seq: number;
  seat: Seat | null;
  move: { do: string };
}

/** Only then do the moves have anything to add: who made which, or a quit that format 1 noted nowhere else. */
export function needsMoves({ seats }: Reported): boolean {
  return seats.some(({ since, exit }) => since > 0 || exit === undefined);
}

type Holding = Pick<Played<never, never>, 'holder' | 'author' | 'hadComputer'>;

export function holdingOf(match: Reported, moves: PastMove[]): Holding {
  const bySeat = groupBy(moves, ({ seat }) => seat);
  const before = (seat: Seat, seq: number): PastMove | undefined =>
    bySeat.get(seat)?.findLast((move) => move.seq < seq);

  const holder = (seat: Seat, seq: number): Held => {
    const holders = holdersOf(match, seat);
    const place = holders.findLastIndex(({ since }) => since < seq);
    const found = holders[place];
    if (!found) return 'unknown';
    const left = found.exit ? found.exit.until < seq : before(seat, seq)?.move.do === 'quit';
    return left ? 'nobody' : { seat, place, computer: found.computer !== null };
  };
  const author = (seat: Seat, seq: number): Held =>
    moves.length > 0
      ? holder(seat, before(seat, seq)?.seq ?? seq)
      : { seat, place: holdersOf(match, seat).length - 1, computer: at(match.seats, seat).computer !== null };
  // Format 1 did not record whom a first substitute replaced.
  const hadComputer = (seat: Seat): boolean =>
    holdersOf(match, seat).some(({ computer, since }, place) => computer !== null || (place === 0 && since > 0));
  return { holder, author, hadComputer };
}
