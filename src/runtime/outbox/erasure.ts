import type { Card } from '../../lib/card.js';
import { literal } from '../../lib/text.js';
import type { Message, Post } from '../../match/state/outgoing.js';
import { writeStored } from '../../match/state/stored.js';
import { type OutboxRow, rewriteOutbox, unsentMentioning, unsentOf, unsentRosters } from '../../store/outbox.js';
import type { Store } from '../../store/store.js';
import { readOutgoing } from './rows.js';

/* A message can wait for days on a channel that the bot has lost, so /privacy reaches into the outbox too. */

/** How a person shows in the messages of a game, of a club, or of a game and its club. */
export interface Traces {
  gameId?: string;
  clubId?: string;
  redact(text: string): string;
  /** What they wrote that other people's panels quote. */
  quotes: string[];
}

/** These hold ids and settings, which no reader sees. */
const UNSHOWN = new Set(['id', 'value', 'name', 'kind', 'style', 'tone', 'locale']);

function rewritten<T>(value: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (key, each) =>
    typeof each === 'string' && !UNSHOWN.has(key) ? change(each) : each,
  );
}

/** A match drops old talk that a waiting panel may still quote, so a quotation is also known by whom it is put down to. */
function linesWithout(lines: string[], { redact, quotes }: Traces): string[] {
  let heading = '';
  return lines.filter((line) => {
    if (!line.startsWith('> ')) {
      heading = line;
      return true;
    }
    const speaker = /^> \*\*(.+?):\*\* /.exec(line)?.[1] ?? heading;
    return redact(speaker) === speaker && !quotes.some((text) => line.endsWith(` ${literal(text)}`));
  });
}

function cardWithout(card: Card, userId: string, traces?: Traces): Card {
  const rows = card.rows
    ?.map((row) => (Array.isArray(row) ? row.filter(({ id }) => !id.includes(userId)) : row))
    .filter((row) => !Array.isArray(row) || row.length > 0);
  return { ...card, lines: traces ? linesWithout(card.lines, traces) : card.lines, rows };
}

function without(post: Post, userId: string, traces?: Traces): Post {
  const card = post.card && cardWithout(post.card, userId, traces);
  const shown = rewritten({ text: post.text, card }, (text) =>
    (traces?.redact(text) ?? text).replaceAll(`<@${userId}>`, '…'),
  );
  return { ...post, ...shown, ping: post.ping?.filter((id) => id !== userId) };
}

/** Their own words, or an answer to them, which may repeat those. */
function isTheirs({ author, post }: Message, userId: string): boolean {
  return author === userId || (post.replyTo !== undefined && post.ping?.includes(userId) === true);
}

/** A lobby that they have left no longer knows their name, so what it had to tell them alone cannot be mended. */
function isOnlyForThem({ gameId }: OutboxRow, { board, post }: Message, userId: string): boolean {
  return gameId !== null && !board && post.ping?.length === 1 && post.ping[0] === userId;
}

/** Null for a row that goes altogether. */
function erasedData(row: OutboxRow, userId: string, traces?: Traces): string | null {
  const { marker, message } = readOutgoing(row.data);
  if (!('post' in message)) return row.data;
  if (isTheirs(message, userId) || (!traces && isOnlyForThem(row, message, userId))) return null;
  const otherwise = message.otherwise && {
    ...message.otherwise,
    post: without(message.otherwise.post, userId, traces),
  };
  return writeStored({ marker, message: { ...message, post: without(message.post, userId, traces), otherwise } });
}

/** Takes a person out of some unsent messages or, with no `traces`, out of any that hold their id. */
export async function eraseUnsent(store: Store, userId: string, traces?: Traces): Promise<void> {
  const rows = await (traces ? unsentOf(store, traces) : unsentMentioning(store, userId));
  const changes = rows.flatMap((row) => {
    const data = erasedData(row, userId, traces);
    return data === row.data ? [] : [{ id: row.id, data }];
  });
  await rewriteOutbox(store, changes);
}

/** Somebody else's unreadable message must not keep a person from being forgotten. */
function readable(row: OutboxRow): boolean {
  try {
    readOutgoing(row.data);
    return true;
  } catch {
    return false;
  }
}

/**
 * A lobby or club keeps nothing of those who have left it, but an overtaken version of its card may still list them.
 * Each is given the newest one's words. It keeps its buttons, by which it is recognised if it is out already.
 */
export async function updateOvertakenRosters(store: Store): Promise<void> {
  const newest = new Map<string, string[]>();
  const rows = (await unsentRosters(store)).filter(readable);
  const changes = rows.toReversed().flatMap(({ id, gameId, clubId, data }) => {
    const { marker, message } = readOutgoing(data);
    if (!('post' in message) || !message.board || !message.post.card) return [];
    const key = `${gameId ?? clubId} ${message.board}`;
    const lines = newest.get(key);
    if (!lines) {
      newest.set(key, message.post.card.lines);
      return [];
    }
    message.post.card.lines = lines;
    return { id, data: writeStored({ marker, message }) };
  });
  await rewriteOutbox(store, changes);
}

/** Their speeches and announcements that Discord has yet to get. */
export async function unsentBy(store: Store, userId: string): Promise<string[]> {
  return (await unsentMentioning(store, userId)).flatMap(({ data }) => {
    const { message } = readOutgoing(data);
    return 'post' in message && message.author === userId ? (message.post.card?.lines.join('\n') ?? []) : [];
  });
}
