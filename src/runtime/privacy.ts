import { at } from '../lib/lists.js';
import { erase } from '../match/play/privacy.js';
import { movesIn } from '../match/state/history.js';
import { labelsOf, seatOf } from '../match/state/seats.js';
import { allGamesOf } from '../store/games.js';
import { deletePerson, findPeople } from '../store/people.js';
import { historyOf } from './history.js';
import type { Runtime } from './runtime.js';

async function gameData({ store, queue }: Runtime, gameId: string, userId: string): Promise<object> {
  const match = await queue.read(gameId, (draft) => structuredClone(draft.match));
  const seat = seatOf(match, userId);
  const former = match.formerHolders.find((each) => each.userId === userId);
  const holder = seat === null ? former : { ...at(match.seats, seat), seat };
  const theirs = holder ? (await historyOf(store, gameId)).slice(holder.since, former?.exit?.until) : [];
  const moves = movesIn(theirs, labelsOf(match));
  const queries = 'queries' in match ? match.queries : [];
  return {
    game: match.kind,
    server: match.guildName,
    status: match.status,
    endedAt: 'endedAt' in match ? new Date(match.endedAt).toISOString() : null,
    host: match.host?.id === userId,
    narrator: match.narrator?.id === userId,
    waitingList: match.waiting.some(({ id }) => id === userId),
    name: holder?.name ?? null,
    joined: holder?.joined ?? null,
    left: holder?.exit ? { how: holder.exit.how, phase: holder.exit.phase } : null,
    moves: moves.filter((move) => move.seat === holder?.seat).map((move) => ({ do: move.do, target: move.target })),
    chat: ('chat' in match ? match.chat : []).filter((line) => line.seat === seat).map(({ text }) => text),
    questions: queries
      .filter((query) => query.userId === userId)
      .map(({ text, answer }) => ({ text, answer: answer?.text ?? null })),
    answers: queries.flatMap(({ answer }) => (answer?.by === userId ? answer.text : [])),
    powersUsed: match.log.filter(({ by }) => by?.id === userId).map(({ power }) => power),
  };
}

/** Everything kept about one person, and nothing about anybody else's secrets. */
export async function personalData(runtime: Runtime, userId: string): Promise<Record<string, unknown>> {
  const [person] = await findPeople(runtime.store, [userId]);
  const games = await Promise.all((await allGamesOf(runtime.store, userId)).map((id) => gameData(runtime, id, userId)));
  return { userId, reminders: person?.reminders ?? true, dmChannelId: person?.dmChannelId ?? null, games };
}

export async function forget({ store, queue }: Runtime, userId: string): Promise<void> {
  for (const gameId of await allGamesOf(store, userId)) await queue.change(gameId, (draft) => erase(draft, userId));
  await deletePerson(store, userId);
}
