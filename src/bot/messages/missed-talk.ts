import { type APIMessage, ChannelType, type Client, Message } from 'discord.js';
import { linesIn } from '../../discord/recognise.js';
import type { DiscordSender } from '../../discord/sender.js';
import { readControlId } from '../../match/state/messages/ids.js';
import { running, type Snapshot } from '../../match/state/snapshot.js';
import { phaseKey } from '../../match/state/time/phase.js';
import { historyAfter, idsIn } from './missed-dms.js';

/** For one game after one gap. Thirty requests cover a day of a busy table. */
export const MOST_MESSAGES = 3000;
const MOST_THREADS = 10;

export interface Search {
  snapshot: Snapshot;
  /** Its own channel, and any that it has left since the gap began. */
  channelIds: string[];
  after: string;
  /** The id of the open phase's board, as far as the database knows. */
  boardId: string | undefined;
  hasOwnGame(threadId: string): boolean;
}

/** What is written in a thread under a game's channel counts too. Discord says which have anything new. */
function threadsWithNews(client: Client, channelId: string, { after, hasOwnGame }: Search): string[] {
  const channel = client.channels.cache.get(channelId);
  if (channel?.type !== ChannelType.GuildText && channel?.type !== ChannelType.GuildAnnouncement) return [];
  return [...channel.threads.cache.values()]
    .filter(({ id, lastMessageId }) => BigInt(lastMessageId ?? 0) > BigInt(after) && !hasOwnGame(id))
    .map(({ id }) => id);
}

/** After a backup is restored, the history goes on into phases that the game has yet to have. Their boards show it. */
function isLaterBoard(message: APIMessage, { snapshot, boardId }: Search): boolean {
  if (boardId === undefined || BigInt(message.id) <= BigInt(boardId) || message.message_reference) return false;
  const { id, phase } = running(snapshot);
  const controls = (message.components ?? []).flatMap(idsIn).map(readControlId);
  return (
    controls.some(({ verb, subject, args }) => verb === 'move' && subject === id && args[0] !== phaseKey(phase)) ||
    linesIn(message).includes(snapshot.words.play.clock.closed)
  );
}

/**
 * What people wrote for a game after a message, oldest first. Whatever the bot has replied to is left out, since it was
 * answered or refused. `whole` is false if there was too much to read.
 */
export async function missedTalk(
  client: Client,
  sender: DiscordSender,
  search: Search,
): Promise<{ messages: Message[]; whole: boolean }> {
  const { snapshot, channelIds, after } = search;
  const threads = channelIds.flatMap((channelId) => threadsWithNews(client, channelId, search));
  const missed = new Map<string, APIMessage>();
  let [read, laterBoard] = [0, ''];
  for (const channelId of [...channelIds, ...threads.slice(0, MOST_THREADS)]) {
    if (read > MOST_MESSAGES) break;
    for await (const message of historyAfter(sender, channelId, after)) {
      if (++read > MOST_MESSAGES) break;
      if (!message.author.bot) missed.set(message.id, message);
      if (message.author.id !== sender.botId) continue;
      missed.delete(message.message_reference?.message_id ?? '');
      if (!isLaterBoard(message, search)) continue;
      laterBoard = message.id;
      break;
    }
  }
  const messages = [...missed.values()]
    .filter(({ id }) => laterBoard === '' || BigInt(id) < BigInt(laterBoard))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
    // discord.js's own fetch would skip the budget.
    .map((data): Message => Reflect.construct(Message, [client, { ...data, guild_id: snapshot.match.guildId }]))
    .filter(({ system }) => !system);
  return { messages, whole: read <= MOST_MESSAGES && threads.length <= MOST_THREADS };
}
