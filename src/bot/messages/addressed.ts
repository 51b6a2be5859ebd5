import type { Message } from 'discord.js';
import { words } from '../../controls/words/index.js';
import { linesIn } from '../../discord/recognise.js';
import { notice } from '../../lib/card.js';
import { type Addressed, answerAddressed, concernsGame } from '../../match/written/channel.js';
import { markReadUpTo } from '../../match/written/history.js';
import { couldBeHeard } from '../../match/written/table-talk.js';
import { ADDRESS } from '../../match/written/text/tokens.js';
import { takesPart } from '../../runtime/participation.js';
import { NotSaved } from '../../runtime/queue.js';
import type { Runtime } from '../../runtime/runtime.js';
import { languageOf } from '../../runtime/servers.js';
import { boardsShownIn } from '../../store/outbox.js';
import { reply } from './written.js';

/** A message in a server's channel, or an edit of one. */
export interface Heard extends Addressed {
  at: number;
  message: Message;
}

/** Puts a mark in place of each mention of the bot, or of its role. */
export function markAddress(content: string, ids: string[]): string {
  return content.replace(/<@[!&]?(\d+)>/g, (mention, id: string) => (ids.includes(id) ? ADDRESS : mention));
}

function ownRoles({ mentions, client }: Message): string[] {
  return [...mentions.roles.filter(({ tags }) => tags?.botId === client.user.id).keys()];
}

/** Whether it pings the bot or its role. That can be told without looking at the text. */
export function pingsBot(message: Message): boolean {
  return message.mentions.users.has(message.client.user.id) || ownRoles(message).length > 0;
}

function addressOf(message: Message, text: string | null): Addressed['by'] {
  const { reference, mentions, client } = message;
  if (ownRoles(message).length > 0 || text?.includes(ADDRESS)) return 'mention';
  if (reference === null) return 'plain';
  // Discord does not always say whose message was replied to, and one that is withheld may be a vote under a board.
  const toBot = mentions.repliedUser ? mentions.repliedUser.id === client.user.id : text === null || pingsBot(message);
  return toBot ? 'reply' : 'plain';
}

/**
 * Without Message Content, a message arrives empty unless it pings the bot itself. The history has its text as soon as
 * the operator switches that on, but it stays unread for as long as `/help` says so.
 */
export function hear({ operator }: Runtime, message: Message, at: number, edited: boolean): Heard {
  const { id, author, channelId, content, mentions, client } = message;
  const readable = content !== '' && (operator.readsContent() || mentions.users.has(client.user.id));
  const text = readable ? markAddress(content, [client.user.id, ...ownRoles(message)]) : null;
  return { id, userId: author.id, channelId, text, by: addressOf(message, text), at, edited, message };
}

/** The bot can always read its own messages. Null for anybody else's, or one that has gone. */
async function linesRepliedTo(message: Message): Promise<string[] | null> {
  const { reference, mentions, client } = message;
  if (!reference || (mentions.repliedUser && mentions.repliedUser.id !== client.user.id)) return null;
  const original = await message.fetchReference().catch(() => null);
  if (original?.author.id !== client.user.id) return null;
  return linesIn(original);
}

/** Adds what it replies to. Null if it then turns out to be nothing to the game. */
async function withReference({ store, queue }: Runtime, gameId: string, heard: Heard): Promise<Addressed | null> {
  const { message, userId, by, text, edited } = heard;
  const original = message.reference?.messageId;
  if (!original || edited || by === 'plain') return heard;
  const withheld = by === 'reply' && text === null;
  const [board] = await boardsShownIn(store, [original]);
  if (board) return { ...heard, board: board.key };
  const mayAsk = await queue.read(gameId, (snapshot) => couldBeHeard(snapshot, userId));
  const repliedTo = (mayAsk && (await linesRepliedTo(message))) || undefined;
  if (repliedTo || !withheld) return { ...heard, repliedTo };
  // A reply with no text, to no board and no line of the bot's, is people talking.
  const talk: Addressed = { ...heard, by: 'plain' };
  return (await queue.read(gameId, (snapshot) => concernsGame(snapshot, talk))) ? talk : null;
}

/** Hands a message to the game that is played there, which notes in the same commit that it has had it. */
export async function answerInChannel(runtime: Runtime, gameId: string, heard: Heard): Promise<void> {
  const addressed = await withReference(runtime, gameId, heard);
  if (!addressed) return;
  try {
    await runtime.queue.change(gameId, (draft) => {
      answerAddressed(draft, addressed);
      markReadUpTo(draft, heard.id);
    });
  } catch (err) {
    if (err instanceof NotSaved) throw err;
    runtime.log.error({ err, game: gameId }, 'a game could not take a written move');
    await reply(runtime, heard.userId, notice(words[await languageOf(runtime.store, heard.userId)].errors.fault));
  }
}

/** A player who mentions the bot in a channel with no game is told so. Its text is not looked at. */
export async function answerElsewhere(runtime: Runtime, userId: string): Promise<void> {
  if (!(await takesPart(runtime, userId))) return;
  await reply(runtime, userId, notice(words[await languageOf(runtime.store, userId)].written.elsewhere));
}
