import type { Message } from 'discord.js';
import { placesOf } from '../../controls/context.js';
import { words } from '../../controls/words/index.js';
import { linesIn } from '../../discord/recognise.js';
import { notice } from '../../lib/card.js';
import { type Addressed, answerAddressed, couldAsk } from '../../match/written/channel.js';
import { ADDRESS } from '../../match/written/tokens.js';
import { NotSaved } from '../../runtime/queue.js';
import type { Runtime } from '../../runtime/runtime.js';
import { languageOf } from '../../runtime/servers.js';
import { gameIn, openGamesOf } from '../../store/games.js';
import { boardsShownIn } from '../../store/outbox.js';
import { reply } from './written.js';

/** Puts a mark in place of each mention of the bot, or of its role. */
export function markAddress(content: string, ids: string[]): string {
  return content.replace(/<@[!&]?(\d+)>/g, (mention, id: string) => (ids.includes(id) ? ADDRESS : mention));
}

/** Whether it pings the bot or its role, or is a reply, which may turn out to be to a board. */
export function mayAddressBot(message: Message): boolean {
  return (
    message.reference !== null || message.mentions.users.has(message.client.user.id) || ownRoles(message).length > 0
  );
}

function ownRoles({ mentions, client }: Message): string[] {
  return [...mentions.roles.filter(({ tags }) => tags?.botId === client.user.id).keys()];
}

/** Without the privileged intent, a message arrives empty unless it pings the bot itself. */
async function addressOf(runtime: Runtime, message: Message, edited: boolean): Promise<Addressed> {
  const { id, author, channelId, content, reference, client } = message;
  const roles = ownRoles(message);
  const text = content === '' ? null : markAddress(content, [client.user.id, ...roles]);
  const common = { id, userId: author.id, channelId, text, edited };
  if (roles.length > 0 || text?.includes(ADDRESS)) return { ...common, by: 'mention' };
  if (text !== null || edited) return { ...common, by: 'reply' };
  const [board] = reference?.messageId ? await boardsShownIn(runtime.store, [reference.messageId]) : [];
  return { ...common, by: 'reply', board: board?.key };
}

/** The bot can always read its own messages. Null for anybody else's, or one that has gone. */
async function linesRepliedTo(message: Message): Promise<string[] | null> {
  const { reference, mentions, client } = message;
  if (!reference || (mentions.repliedUser && mentions.repliedUser.id !== client.user.id)) return null;
  const original = await message.fetchReference().catch(() => null);
  if (original?.author.id !== client.user.id) return null;
  return linesIn(original);
}

/** Hands a channel message, or an edit of one, to the game that is played there. */
export async function answerInChannel(runtime: Runtime, message: Message, edited: boolean): Promise<void> {
  const { store, queue, log } = runtime;
  const addressed = await addressOf(runtime, message, edited);
  const { userId, by, text, board } = addressed;
  const gameId = await gameIn(store, placesOf(message));
  if (gameId === null) {
    const strayed = by === 'mention' && !edited && (await openGamesOf(store, userId)).length > 0;
    if (strayed) await reply(runtime, userId, notice(words[await languageOf(store, userId)].written.elsewhere));
    return;
  }
  try {
    const mayAsk =
      message.reference && !edited && !board && (await queue.read(gameId, (draft) => couldAsk(draft, userId)));
    const repliedTo = (mayAsk && (await linesRepliedTo(message))) || undefined;
    // A reply with no text, to no board and no line of the bot's, is people talking.
    if (by === 'reply' && text === null && !edited && !board && !repliedTo) return;
    await queue.change(gameId, (draft) => answerAddressed(draft, { ...addressed, repliedTo }));
  } catch (err) {
    log.error({ err, game: gameId }, 'a game could not take a written move');
    const { errors } = words[await languageOf(store, userId)];
    await reply(runtime, userId, notice(err instanceof NotSaved ? errors.notSaved : errors.fault));
  }
}
