import type { Seat } from '../games/contract.js';
import { type Card, notice } from '../lib/card.js';
import type { Frozen } from '../lib/frozen.js';
import { at } from '../lib/lists.js';
import { pages } from '../lib/pages.js';
import { endingCard } from '../match/cards/ending.js';
import { statusCard } from '../match/cards/status.js';
import { forgetShown } from '../match/play/live/reconcile.js';
import { erase } from '../match/play/privacy.js';
import { type Holding, holdingsOf, linesBy, pendingLinesOf, sayingsBy } from '../match/state/authors.js';
import type { HistoryEntry } from '../match/state/history.js';
import { isOpen, type Match } from '../match/state/match.js';
import { holderLabel, holdersOf, peopleNamed, seatOf } from '../match/state/seats.js';
import type { Snapshot } from '../match/state/snapshot.js';
import { words } from '../match/words/index.js';
import { lastErasedAt } from '../store/erasures/erasures.js';
import { allGamesOf } from '../store/games.js';
import { deletePerson, findPerson } from '../store/people.js';
import { giveWay } from './give-way.js';
import { historyOf } from './history.js';
import { finishSendingElsewhere } from './outbox/barrier.js';
import { eraseUnsent, replaceUntagged, unsentBy } from './outbox/erasure.js';
import type { Runtime } from './runtime.js';

/** A target is named as the table knew it at the time. Being removed is no move of theirs. */
function movesOf(match: Frozen<Match>, history: HistoryEntry[], { seat, holder, until }: Holding): object[] {
  const nameAt = (target: Seat, seq: number): string => {
    const place = holdersOf(match, target).findLastIndex(({ since }) => since < seq);
    return place < 0 ? words[match.language].play.seat(target + 1) : holderLabel(match, target, place);
  };
  return history.slice(holder.since, until).flatMap((entry, index) => {
    if (!('move' in entry) || entry.seat !== seat) return [];
    const { do: verb, target } = entry.move;
    if (verb === 'quit' && (holder.exit?.how ?? 'quit') !== 'quit') return [];
    return { do: verb, target: target === undefined ? undefined : nameAt(target, holder.since + index + 1) };
  });
}

async function gameData({ store, queue }: Runtime, gameId: string, userId: string): Promise<object> {
  const match = await queue.read(gameId, ({ match }) => match);
  const holdings = holdingsOf(match, userId);
  const { holder, seat } = holdings.at(-1) ?? {};
  const history = holder ? await historyOf(store, gameId) : [];
  const placed = match.seats.find((player) => player.userId === userId)?.placed;
  const petition = 'petition' in match ? match.petition : null;
  const queries = 'queries' in match ? match.queries : [];
  const watcher = match.status === 'running' ? match.watchers.find(({ id }) => id === userId) : undefined;
  const best = match.status === 'over' && match.bestGuess?.by.some(({ id }) => id === userId) && match.bestGuess;
  return {
    game: match.kind,
    server: match.guildName,
    status: match.status,
    endedAt: 'endedAt' in match ? new Date(match.endedAt).toISOString() : null,
    host: match.host?.id === userId,
    narrator: match.narrator?.id === userId,
    askedToNarrate: match.invitation?.person.id === userId,
    waitingList: match.waiting.some(({ id }) => id === userId),
    follows: watcher?.follows ?? false,
    guesses: (watcher?.guesses ?? []).map(({ phase, seats }) => ({ phase, seats: seats.map((each) => each + 1) })),
    bestGuess: best ? { phase: best.phase, score: best.score } : null,
    name: (holder ?? peopleNamed(match).find(({ id }) => id === userId))?.name ?? null,
    seat: seat === undefined ? null : seat + 1,
    placedIn: placed === undefined ? null : placed + 1,
    joined: holder?.joined ?? null,
    left: holder?.exit ? { how: holder.exit.how, phase: holder.exit.phase } : null,
    moves: holdings.flatMap((holding) => movesOf(match, history, holding)),
    chat: linesBy(match, userId).map(({ text }) => text),
    talkedOutOfTurn: match.status === 'running' && match.talkedOutOfTurn.includes(userId),
    tooManyMessagesUntil: ((match.status === 'running' && match.unheeded) || [])
      .filter((pause) => pause.seat === seatOf(match, userId))
      .map(({ until }) => new Date(until).toISOString()),
    chatNotYetSent: pendingLinesOf(match, userId),
    heardByComputers: sayingsBy(match, userId).map(({ number, memo }) => ({ day: number, heard: memo })),
    agreedTo: petition?.agreed.includes(seatOf(match, userId) ?? -1) ? petition.power : null,
    votedYesTo: ('referendums' in match ? match.referendums : [])
      .filter(({ yes }) => yes.includes(seatOf(match, userId) ?? -1))
      .map(({ on }) => (on ? 'welfare on' : 'welfare off')),
    questions: queries
      .filter((query) => query.userId === userId)
      .map(({ text, answer }) => ({ text, answer: answer?.text ?? null })),
    answers: queries.flatMap(({ answer }) => (answer?.by === userId ? answer.text : [])),
    powersUsed: match.log.filter(({ by }) => by?.id === userId).map(({ power }) => power),
    powersUsedOnThem: match.log.filter(({ whom }) => whom?.id === userId).map(({ power }) => power),
  };
}

/** Everything kept about one person, and nothing about anybody else's secrets. */
export async function personalData(runtime: Runtime, userId: string): Promise<Record<string, unknown>> {
  const person = await findPerson(runtime.store, userId);
  const games = await Promise.all((await allGamesOf(runtime.store, userId)).map((id) => gameData(runtime, id, userId)));
  const unsent = await unsentBy(runtime.store, userId);
  const erasedAt = lastErasedAt(runtime.store, userId);
  const lastForgottenAt = erasedAt === null ? null : new Date(erasedAt).toISOString();
  return {
    userId,
    reminders: person?.reminders ?? true,
    dmChannelId: person?.dmChannelId ?? null,
    lastForgottenAt,
    games,
    unsent,
  };
}

function namesIn({ match }: Snapshot, userId: string): string[] {
  const named = peopleNamed(match).filter(({ id }) => id === userId);
  return [...named, ...holdingsOf(match, userId).map(({ holder }) => holder)].map(({ name }) => name);
}

function asThingsStand(snapshot: Snapshot): Card {
  const { status } = snapshot.match;
  if (status === 'over') return at(pages(endingCard(snapshot)), 0);
  return isOpen(snapshot.match) ? at(pages(statusCard(snapshot)), 0) : notice(snapshot.words.play.over);
}

async function forgetIn({ store, queue }: Runtime, gameId: string, userId: string): Promise<void> {
  const names = await queue.read(gameId, (draft) => namesIn(draft, userId));
  const replaced = await replaceUntagged(store, { gameId }, names, () => queue.read(gameId, asThingsStand));
  await queue.change(gameId, (draft) => {
    erase(draft, userId);
    if (replaced) forgetShown(draft.match.shown);
  });
}

export async function forget(runtime: Runtime, userId: string): Promise<void> {
  const { store } = runtime;
  const visited = new Set<string>();
  // A table that opened just before its overview lost them is a game that the last look did not find.
  for (let more = true; more; ) {
    const games = (await allGamesOf(store, userId)).filter((id) => !visited.has(id));
    for (const gameId of games) {
      visited.add(gameId);
      await forgetIn(runtime, gameId, userId);
      await giveWay();
    }
    more = games.length > 0;
  }
  // A message in flight cannot be called back. It must arrive before they are told, and its receipt may name them again.
  for (let waited = true; waited; ) {
    const unsent = await eraseUnsent(store, userId);
    await deletePerson(store, userId);
    waited = (await Promise.all([runtime.finishSending(userId), finishSendingElsewhere(runtime, unsent)])).includes(
      true,
    );
  }
}
