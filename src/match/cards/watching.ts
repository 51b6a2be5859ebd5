import type { Seat } from '../../games/contract.js';
import type { Guessing, Puzzle } from '../../games/game.js';
import { type Button, buttonRows, type Card, notice, paragraphs } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { shortList } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { holdingsOf } from '../state/authors.js';
import type { Watcher } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { Refusal } from '../state/refusal.js';
import { seatOf } from '../state/seats.js';
import { phaseName, running, type Snapshot, viewFor } from '../state/snapshot.js';
import { dated, renderContext } from './render-context.js';

/* What followers and guessers are shown. It is drawn from the public's view and their own guesses, and from nothing else. */

export function watcherOf<S extends Snapshot>(
  snapshot: S,
  userId: string,
): Extract<S['match'], { status: 'running' }>['watchers'][number] | undefined {
  return running(snapshot).watchers.find(({ id }) => id === userId);
}

export function canBeFollowed({ match, game }: Snapshot): boolean {
  return match.status === 'running' && game.guessing !== undefined;
}

export function guessingOf({ game, words }: Snapshot): Guessing<unknown> {
  if (!game.guessing) throw new Refusal(words.play.outsider);
  return game.guessing;
}

/** It can depend on a secret role, so it is for this person's eyes alone. */
function whyNoGuess(snapshot: Snapshot, userId: string): string | null {
  const [match, guessing, { game, words }] = [running(snapshot), guessingOf(snapshot), snapshot];
  const [seat, held] = [seatOf(match, userId), holdingsOf(match, userId)];
  // Somebody who sat and was forgotten may have had any seat.
  if (match.looked.includes(userId) || (held.length === 0 && match.sat.includes(userId))) return words.watching.looked;
  if (seat !== null && !game.rules.isOut?.(match.state, seat)) return words.watching.followFirst;
  if (held.some((each) => guessing.knows(viewFor(snapshot, each.seat)))) return guessing.words(match.language).knows;
  return seat !== null || watcherOf(snapshot, userId)?.follows ? null : words.watching.followFirst;
}

/** Refuses whoever may not guess at all. To the rest, it gives their puzzle or the reason that they have none now. */
export function puzzleFor(snapshot: Snapshot, userId: string): Puzzle | string {
  const refusal = whyNoGuess(snapshot, userId);
  if (refusal !== null) throw new Refusal(refusal);
  const guessing = guessingOf(snapshot);
  const [puzzle, text] = [guessing.puzzle(viewFor(snapshot, 'public')), guessing.words(snapshot.match.language)];
  if (!puzzle) return text.notNow;
  if (watcherOf(snapshot, userId)?.guesses.some(({ round }) => round === puzzle.round)) return text.spent;
  const own = seatOf(snapshot.match, userId);
  return { ...puzzle, candidates: puzzle.candidates.filter((seat) => seat !== own) };
}

export function followButtons(snapshot: Snapshot, follows = false): Button[] {
  const { match, words } = snapshot;
  const label = follows ? words.watching.unfollow : words.watching.follow;
  return canBeFollowed(snapshot) ? [{ id: controlId('follow', match.id, follows ? 'off' : 'on'), label }] : [];
}

/** For a private card: those that this person can use. */
export function watchButtons(snapshot: Snapshot, userId: string): Button[] {
  if (!canBeFollowed(snapshot)) return [];
  const { match } = snapshot;
  const guess = { id: controlId('guess', match.id), label: guessingOf(snapshot).words(match.language).button };
  return [
    ...(whyNoGuess(snapshot, userId) === null ? [guess] : []),
    ...(seatOf(match, userId) === null ? followButtons(snapshot, watcherOf(snapshot, userId)?.follows) : []),
  ];
}

/** The panel of somebody who has no seat. */
export function watcherPanel(snapshot: Snapshot, userId: string): Card {
  const [match, { play, watching }] = [running(snapshot), snapshot.words];
  const lines = watcherOf(snapshot, userId)?.follows
    ? [guessingOf(snapshot).words(match.language).following]
    : [match.sat.includes(userId) ? play.seatless : play.outsider, watching.offer];
  return dated(snapshot, { ...notice(...lines), rows: [watchButtons(snapshot, userId)] });
}

function earlierGuesses(snapshot: Snapshot, guesses: Frozen<Watcher>['guesses'] = []): string[] {
  const { name } = renderContext(snapshot);
  const lines = guesses.map(({ phase, seats }) => `- ${phaseName(snapshot, phase)}: ${seats.map(name).join(', ')}`);
  return lines.length === 0 ? [] : [snapshot.words.watching.yours, ...lines];
}

/** Each name's button holds the picks that a tap on it would leave, so nothing is stored until the guess is saved. */
export function guessCard(snapshot: Snapshot, userId: string, picks: Seat[] = []): Card {
  const { match, words } = snapshot;
  const [puzzle, text] = [puzzleFor(snapshot, userId), guessingOf(snapshot).words(match.language)];
  const earlier = earlierGuesses(snapshot, watcherOf(snapshot, userId)?.guesses);
  if (typeof puzzle === 'string') return dated(snapshot, notice(...paragraphs([puzzle], earlier)));

  const { name, label } = renderContext(snapshot);
  const picked = puzzle.candidates.filter((seat) => picks.includes(seat)).slice(0, puzzle.count);
  const full = picked.length === puzzle.count;
  const id = (seats: Seat[], ...rest: string[]): string =>
    controlId('guess', match.id, puzzle.round, seats.join('.'), ...rest);
  const names = (full ? picked : puzzle.candidates).map(
    (seat): Button =>
      picked.includes(seat)
        ? { id: id(picked.filter((each) => each !== seat)), label: label(seat), style: 'success' }
        : { id: id([...picked, seat]), label: label(seat) },
  );
  const save: Button[][] = full ? [[{ id: id(picked, 'save'), label: words.watching.confirm, style: 'primary' }]] : [];
  const chosen = picked.length > 0 ? [words.watching.picked(picked.map(name).join(', '))] : [];
  const lines = paragraphs([text.ask(puzzle.count)], chosen, earlier);
  return dated(snapshot, { ...notice(...lines), rows: [...buttonRows(names), ...save] });
}

const ROOM_FOR_NAMES = 400;

export function bestGuessLines(snapshot: Snapshot): string[] {
  const { match, game, words } = snapshot;
  if (match.status !== 'over' || !match.bestGuess || !game.guessing) return [];
  const [{ by, score, phase }, text] = [match.bestGuess, game.guessing.words(match.language)];
  if (score === 0) return [text.allWrong];
  const names = shortList(by.map(nameOf), ROOM_FOR_NAMES, words.lobby.more);
  return [text.best(names, score, game.guessing.most(viewFor(snapshot, 'narrator')), phaseName(snapshot, phase))];
}
