import type { Seat } from '../../games/contract.js';
import type { Frozen } from '../../lib/frozen.js';
import { redactor } from '../../lib/redact.js';
import type { Holder } from './holders.js';
import type { ChatLine, Match } from './match.js';
import { holderLabel, holdersOf, labelsOf, peopleNamed } from './seats.js';
import type { Snapshot } from './snapshot.js';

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
    .filter(({ holder }) => holder.userId === userId)
    .sort((a, b) => a.holder.since - b.holder.since);
}

/** The chat lines that are known to be theirs. */
export function linesBy(match: Frozen<Match>, userId: string): Frozen<ChatLine>[] {
  if (match.status !== 'running') return [];
  const theirs = holdingsOf(match, userId);
  return match.chat.filter((line) => theirs.some(({ seat, place }) => seat === line.seat && place === line.place));
}

/**
 * Those, and the lines of no known author that could be theirs. Someone whom format 1 replaced is known only to have
 * sat, and so could have written any of them.
 */
export function linesPossiblyBy(match: Frozen<Match>, userId: string): Frozen<ChatLine>[] {
  if (match.status !== 'running' || !match.sat.includes(userId)) return [];
  const theirs = holdingsOf(match, userId);
  const couldBe = ({ seat }: Frozen<ChatLine>): boolean =>
    theirs.length === 0 || theirs.some((each) => each.seat === seat && each.place === 0);
  return [...linesBy(match, userId), ...match.chat.filter((line) => line.place === undefined && couldBe(line))];
}

/** Takes the person's names in this game out of a text, and leaves everybody else's. */
export function redactorFor({ match, words }: Snapshot, userId: string): (text: string) => string {
  const labels = labelsOf(match);
  const known = [
    ...peopleNamed(match),
    ...holdings(match).flatMap(({ seat, place, holder }) =>
      [holder.name, holderLabel(match, seat, place, labels)].map((name) => ({ id: holder.userId, name })),
    ),
  ];
  const names = (theirs: boolean): string[] =>
    known.filter(({ id }) => (id === userId) === theirs).map(({ name }) => name);
  return redactor(names(true), names(false), words.play.forgotten);
}
