import type { Seat } from '../../games/contract.js';
import { type Card, notice, withNews } from '../../lib/card.js';
import { best, chunks } from '../../lib/lists.js';
import { guessCard, guessingOf, puzzleFor, watcherOf, watcherPanel } from '../cards/watching.js';
import { limits, MOST_PINGED } from '../state/limits.js';
import type { BestGuess, Person, Watcher } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { seatOf } from '../state/seats.js';
import { phaseName, running, type Snapshot, viewFor } from '../state/snapshot.js';
import type { Draft } from './draft.js';
import { announce, lookUp } from './post.js';

function enrol(draft: Draft, { id, name }: Person): Watcher {
  const known = watcherOf(draft, id);
  if (known) return known;
  const watcher = { id, name, follows: false, guesses: [] };
  running(draft).watchers.push(watcher);
  return watcher;
}

/** They have left the server, been forgotten or taken a seat. Their guesses go with them. */
export function dropWatcher({ match }: Draft, userId: string): void {
  if (match.status === 'running') match.watchers = match.watchers.filter(({ id }) => id !== userId);
}

export function followersOf(snapshot: Snapshot): string[] {
  return running(snapshot).watchers.flatMap(({ id, follows }) => (follows ? id : []));
}

export function follow(draft: Draft, person: Person): Card {
  const [match, { words }] = [running(draft), draft];
  guessingOf(draft);
  if (seatOf(match, person.id) !== null) throw new Refusal(words.watching.seated);
  // Whether somebody who has sat is among the guessers tells their role, so that must not decide who fits.
  const counted = match.watchers.filter(({ id, follows }) => follows || !match.sat.includes(id));
  if (counted.length >= limits.followers && !counted.some(({ id }) => id === person.id))
    throw new Refusal(words.watching.full(limits.followers));
  enrol(draft, person).follows = true;
  return watcherPanel(draft, person.id);
}

/** Their guesses stay, or this would be a way to a second one. */
export function unfollow(draft: Draft, { id }: Person): Card {
  if (seatOf(running(draft), id) !== null) throw new Refusal(draft.words.watching.seated);
  const watcher = watcherOf(draft, id);
  if (watcher?.guesses.length) watcher.follows = false;
  else dropWatcher(draft, id);
  return watcherPanel(draft, id);
}

/** `round` is the one that the picks were made in. */
export function guess(draft: Draft, person: Person, round: number, picks: Seat[]): Card {
  const [{ phase }, { watching }] = [running(draft), draft.words];
  const puzzle = puzzleFor(draft, person.id);
  if (typeof puzzle === 'string') throw new Refusal(puzzle);
  const seats = puzzle.candidates.filter((seat) => picks.includes(seat));
  if (round !== puzzle.round || seats.length !== puzzle.count || seats.length !== picks.length)
    throw new Refusal(watching.changed, guessCard(draft, person.id));
  const { kind, number, openedAt } = phase;
  enrol(draft, person).guesses.push({ round, phase: { kind, number }, openedAt, seats });
  return withNews(watching.saved, guessCard(draft, person.id));
}

export function pingFollowers(draft: Draft, followers: string[], card: Card): void {
  for (const some of chunks(followers, MOST_PINGED)) announce(draft, card, some);
}

/** A secret phase has closed, and the next is opening. Looking them up is what finds those who have left the server. */
export function wakeFollowers(draft: Draft): void {
  const [followers, { watching }] = [followersOf(draft), draft.words];
  pingFollowers(draft, followers, notice(watching.begun(phaseName(draft, running(draft).phase)), watching.howTo));
  lookUp(draft, followers);
}

/** Those who scored as much in the same phase share it. With no score at all, nobody is named. */
export function bestGuessIn(snapshot: Snapshot): BestGuess | undefined {
  const made = running(snapshot).watchers.flatMap(({ id, name, guesses }) =>
    guesses.map((each) => ({ ...each, by: { id, name } })),
  );
  if (made.length === 0) return undefined;
  const [guessing, view] = [guessingOf(snapshot), viewFor(snapshot, 'narrator')];
  const scored = made.map((each) => ({ ...each, score: guessing.score(view, [...each.seats]) }));
  const winners = best(
    best(scored, ({ score }) => score),
    ({ openedAt }) => -openedAt,
  );
  const [first] = winners;
  return first && { by: first.score > 0 ? winners.map(({ by }) => by) : [], score: first.score, phase: first.phase };
}
