import type { Seat } from '../games/contract.js';
import type { Draft } from '../match/play/draft.js';
import { erase } from '../match/play/privacy.js';
import type { Holding } from '../match/state/authors.js';
import { holdingsOf, linesBy, linesPossiblyBy, redactorFor } from '../match/state/authors.js';
import type { HistoryEntry } from '../match/state/history.js';
import type { Match } from '../match/state/match.js';
import { holderLabel, holdersOf, peopleNamed, seatOf } from '../match/state/seats.js';
import { words } from '../match/words/index.js';
import { allGamesOf } from '../store/games.js';
import { deletePerson, findPerson } from '../store/people.js';
import { giveWay } from './give-way.js';
import { historyOf } from './history.js';
import type { Traces } from './outbox/erasure.js';
import { eraseUnsent, unsentBy, updateOvertakenRosters } from './outbox/erasure.js';
import type { Runtime } from './runtime.js';

/** A target is named as the table knew it at the time. Being removed is no move of theirs. */
function movesOf(match: Match, history: HistoryEntry[], { seat, holder, until }: Holding): object[] {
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
  const match = await queue.read(gameId, (draft) => structuredClone(draft.match));
  const holdings = holdingsOf(match, userId);
  const { holder, seat } = holdings.at(-1) ?? {};
  const history = holder ? await historyOf(store, gameId) : [];
  const petition = 'petition' in match ? match.petition : null;
  const queries = 'queries' in match ? match.queries : [];
  return {
    game: match.kind,
    server: match.guildName,
    status: match.status,
    endedAt: 'endedAt' in match ? new Date(match.endedAt).toISOString() : null,
    host: match.host?.id === userId,
    narrator: match.narrator?.id === userId,
    waitingList: match.waiting.some(({ id }) => id === userId),
    name: (holder ?? peopleNamed(match).find(({ id }) => id === userId))?.name ?? null,
    seat: seat === undefined ? null : seat + 1,
    joined: holder?.joined ?? null,
    left: holder?.exit ? { how: holder.exit.how, phase: holder.exit.phase } : null,
    moves: holdings.flatMap((holding) => movesOf(match, history, holding)),
    chat: linesBy(match, userId).map(({ text }) => text),
    agreedTo: petition?.agreed.includes(seatOf(match, userId) ?? -1) ? petition.power : null,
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
  return { userId, reminders: person?.reminders ?? true, dmChannelId: person?.dmChannelId ?? null, games, unsent };
}

function tracesIn(draft: Draft, userId: string): Traces {
  const { match } = draft;
  const queries = ('queries' in match ? match.queries : []).flatMap((query) => [
    ...(query.userId === userId ? [query] : []),
    ...(query.answer?.by === userId ? [query.answer] : []),
  ]);
  const quotes = [...linesPossiblyBy(match, userId), ...queries].map(({ text }) => text);
  return { gameId: match.id, clubId: match.club?.id, redact: redactorFor(draft, userId), quotes };
}

export async function forget({ store, queue }: Runtime, userId: string): Promise<void> {
  for (const gameId of await allGamesOf(store, userId)) {
    // The outbox goes first, while the match still knows the names to look for.
    await eraseUnsent(store, userId, await queue.read(gameId, (draft) => tracesIn(draft, userId)));
    await giveWay();
    await queue.change(gameId, (draft) => erase(draft, userId));
    await giveWay();
  }
  await eraseUnsent(store, userId);
  await updateOvertakenRosters(store);
  await deletePerson(store, userId);
}
