import type { Seat } from '../../games/contract.js';
import type { Frozen } from '../../lib/frozen.js';
import { taggedIn } from '../../lib/tags.js';
import { type Holder, personIn } from './holders.js';
import type { ChatLine, Match, Running } from './match.js';
import { holdersOf } from './seats.js';

/** One holder's time in one seat. */
export interface Holding {
  seat: Seat;
  /** Among the seat's holders, oldest first. */
  place: number;
  holder: Frozen<Holder>;
  /** The game's events up to this many, and after the holder's `since`, fell in it. */
  until: number;
}

function holdings(match: Frozen<Match>): Holding[] {
  return match.seats.flatMap((_, seat) =>
    holdersOf(match, seat).map((holder, place, all) => ({
      seat,
      place,
      holder,
      until: all[place + 1]?.since ?? match.eventCount,
    })),
  );
}

/** Oldest first. */
export function holdingsOf(match: Frozen<Match>, userId: string): Holding[] {
  return holdings(match)
    .filter(({ holder }) => personIn(holder) === userId)
    .sort((a, b) => a.holder.since - b.holder.since);
}

/** The chat lines that are known to be theirs. */
export function linesBy(match: Frozen<Match>, userId: string): Frozen<ChatLine>[] {
  if (match.status !== 'running') return [];
  const theirs = holdingsOf(match, userId);
  return match.chat.filter((line) => theirs.some(({ seat, place }) => seat === line.seat && place === line.place));
}

/** What they have written by DM and not yet tapped to send. */
export function pendingLinesOf({ shown }: Frozen<Match>, userId: string): string[] {
  return Object.values(shown).flatMap(({ to, pending }) =>
    pending && 'userId' in to && to.userId === userId ? pending.text : [],
  );
}

/** What computer players remember of their talk. */
export function sayingsBy(match: Frozen<Match>, userId: string): Frozen<Running['said']> {
  if (match.status !== 'running') return [];
  const theirs = holdingsOf(match, userId);
  return match.said.filter((said) => theirs.some(({ seat, place }) => seat === said.seat && place === said.place));
}

/**
 * The people with whom a line is erased: its author, or those whom a computer's line names. Where format 1 leaves the
 * author in doubt, that is the seat's first known holder and anyone who is known only to have sat.
 */
export function ownersOf(match: Frozen<Running>, { seat, place, text }: Frozen<ChatLine>): string[] {
  const holder = holdersOf(match, seat)[place ?? 0];
  const known = (holder && personIn(holder)) ?? [];
  const possible = place === undefined ? match.sat.filter((id) => holdingsOf(match, id).length === 0) : [];
  return [known, possible, taggedIn(text)].flat();
}
