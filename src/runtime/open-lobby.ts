import type { Draft } from '../match/play/draft.js';
import { limits } from '../match/state/limits.js';
import { newLobby, type Opening } from '../match/state/new-lobby.js';
import { Refusal } from '../match/state/refusal.js';
import { words } from '../match/words/index.js';
import { countLobbiesOf, gameIn, openGamesIn } from '../store/games.js';
import { ensureServer } from '../store/servers.js';
import { isUniqueViolation } from '../store/store.js';
import { hasSubscribers } from '../store/subscriptions.js';
import type { ReadFirst } from './queue.js';
import type { Runtime } from './runtime.js';
import { toStored } from './servers.js';

/** Turns the database's own guard of one game a channel into a refusal. */
export function oneGameAChannel(text: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Error && isUniqueViolation(error.cause) ? new Refusal(text) : error;
  };
}

/** Whoever the lobby's own messages ping, as a rematch's do, needs no second ping. */
function callSubscribers({ match, outgoing }: Draft): void {
  if (match.status !== 'lobby') return;
  const alreadyTold = outgoing.flatMap((message) => ('post' in message && message.post.ping) || []);
  outgoing.push({ task: 'notify', gameId: match.id, alreadyTold });
}

export async function checkRoomForGame({ store }: Runtime, { venue, server, host, id }: Opening): Promise<void> {
  const text = words[server.language].lobby;
  if ((await openGamesIn(store, venue.guildId)).length >= limits.gamesPerServer) {
    throw new Refusal(text.tooManyGames(limits.gamesPerServer));
  }
  if (host && !id && (await countLobbiesOf(store, host.id)) >= limits.lobbiesPerPerson) {
    throw new Refusal(text.tooManyLobbies(limits.lobbiesPerPerson));
  }
}

/** `fill` fills the lobby in, in the commit that creates it. */
export async function openLobby<T>(
  runtime: Runtime,
  opening: Opening,
  fill: (draft: Draft) => T,
  first?: ReadFirst,
): Promise<T> {
  const { store, queue, now } = runtime;
  const { venue, server } = opening;
  const text = words[server.language].lobby;
  const present = await gameIn(store, [venue.channelId]);
  if (present !== null && present !== opening.id) throw new Refusal(text.channelTaken);
  if (present === null) await checkRoomForGame(runtime, opening);
  await ensureServer(store, venue.guildId, toStored(server));
  // A planned game has its players already.
  const calls = !opening.id && (await hasSubscribers(store, venue.guildId, opening.kind));
  const open = (draft: Draft): T => {
    const filled = fill(draft);
    if (calls) callSubscribers(draft);
    return filled;
  };
  return queue.create(newLobby(opening, now()), open, first).catch(oneGameAChannel(text.channelTaken));
}
