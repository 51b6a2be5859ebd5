import { at } from '../lib/lists.js';
import { labelsOf } from '../match/cards/render-context.js';
import { ensureDeadline } from '../match/play/clock.js';
import type { Draft } from '../match/play/draft.js';
import { cancelLobby, leave, nameNarrator } from '../match/play/lobby.js';
import { vacate } from '../match/play/substitutes.js';
import { type Person, seatOf } from '../match/state/match.js';
import { allGamesOf } from '../store/games.js';
import { deletePerson, findPeople } from '../store/people.js';
import { historyOf, movesIn } from './history.js';
import type { Runtime } from './runtime.js';

async function gameData({ store, queue }: Runtime, gameId: string, userId: string): Promise<object> {
  const match = await queue.read(gameId, (draft) => structuredClone(draft.match));
  const seat = seatOf(match, userId);
  const theirs = seat === null ? [] : (await historyOf(store, gameId)).slice(at(match.seats, seat).since);
  const moves = movesIn(theirs, labelsOf(match));
  return {
    game: match.kind,
    server: match.guildName,
    status: match.status,
    endedAt: match.endedAt && new Date(match.endedAt).toISOString(),
    host: match.host?.id === userId,
    narrator: match.narrator?.id === userId,
    waitingList: match.waiting.some(({ id }) => id === userId),
    name: seat === null ? null : match.seats[seat]?.name,
    moves: moves.filter((move) => move.seat === seat).map((move) => ({ do: move.do, target: move.target })),
    chat: match.chat.filter((line) => line.seat === seat).map(({ text }) => text),
    powersUsed: match.log.filter(({ by }) => by?.id === userId).map(({ power }) => power),
  };
}

/** Everything kept about one person, and nothing about anybody else's secrets. */
export async function personalData(runtime: Runtime, userId: string): Promise<Record<string, unknown>> {
  const [person] = await findPeople(runtime.store, [userId]);
  const games = await Promise.all((await allGamesOf(runtime.store, userId)).map((id) => gameData(runtime, id, userId)));
  return { userId, reminders: person?.reminders ?? true, dmChannelId: person?.dmChannelId ?? null, games };
}

/** A running game needs no host, but somebody has to start a lobby. */
function leaveHostless(draft: Draft): void {
  const { match, words } = draft;
  const heir = match.seats.find(({ userId }) => userId !== null);
  match.host = null;
  if (match.status !== 'lobby') return;
  if (heir?.userId) match.host = { id: heir.userId, name: heir.name, limited: false };
  else cancelLobby(draft, words.lobby.cancelled(words.play.forgotten));
}

/**
 * The seat and its moves stay, under no name, so that everyone else's history is whole. A running game keeps the bare
 * id of whoever sat or looked until it ends, or forgetting would be a way to do both.
 */
function erase(draft: Draft, userId: string): void {
  const { match, words } = draft;
  const nobody: Person = { id: '', name: words.play.forgotten };
  const seat = seatOf(match, userId);
  match.waiting = match.waiting.filter(({ id }) => id !== userId);
  if (seat !== null && match.status === 'lobby') leave(draft, userId);
  else if (seat !== null) {
    vacate(draft, seat);
    match.chat = match.chat.filter((line) => line.seat !== seat);
  }
  if (match.host?.id === userId) leaveHostless(draft);
  if (match.narrator?.id === userId) {
    nameNarrator(draft, null);
    ensureDeadline(draft);
  }
  for (const entry of match.log) {
    if (entry.by?.id === userId) entry.by = nobody;
    if (entry.whom?.id === userId) entry.whom = nobody;
  }
}

export async function forget({ store, queue }: Runtime, userId: string): Promise<void> {
  for (const gameId of await allGamesOf(store, userId)) await queue.change(gameId, (draft) => erase(draft, userId));
  await deletePerson(store, userId);
}
