import type { Card } from '../../lib/card.js';
import { belongsTo, renamed, untagged } from '../../lib/tags.js';
import { fold } from '../../lib/text.js';
import type { Message, Outgoing, Post } from '../../match/state/messages/outgoing.js';
import { writeStored } from '../../match/state/stored.js';
import { words } from '../../match/words/index.js';
import { type OutboxRow, rewriteOutbox, unsentMentioning, unsentOf } from '../../store/outbox.js';
import type { Store } from '../../store/store.js';
import { languageOfRow } from './catch-up.js';
import { type Marked, readOutgoing } from './rows.js';

/* A message can wait for days on a channel that the bot has lost, so /privacy reaches into the outbox too. */

export type Unsent = Marked & { row: OutboxRow };

function cardWithout(card: Card, userId: string): Card {
  const rows = card.rows
    ?.map((row) => (Array.isArray(row) ? row.filter(({ id }) => !id.includes(userId)) : row))
    .filter((row) => !Array.isArray(row) || row.length > 0);
  return { ...card, lines: card.lines.filter((line) => !belongsTo(userId, line)), rows };
}

function without(post: Post, userId: string, nobody: string): Post {
  const card = post.card && cardWithout(post.card, userId);
  return renamed({ ...post, card, ping: post.ping?.filter((id) => id !== userId) }, userId, nobody);
}

/** Their own words, a computer's about them, or an answer to them, which may repeat what they wrote. */
function isTheirs({ author, post: { text, card, replyTo, ping } }: Message, userId: string): boolean {
  const lines = card?.lines ?? [text ?? ''];
  if (lines.length > 0 && lines.every((line) => belongsTo(userId, line))) return true;
  return author === userId || (replyTo !== undefined && ping?.includes(userId) === true);
}

/** Somebody else's unreadable message must not keep a person from being forgotten. */
function readable(rows: OutboxRow[]): Unsent[] {
  return rows.flatMap((row) => {
    try {
      return { ...readOutgoing(row.data), row };
    } catch {
      return [];
    }
  });
}

async function whatIsLeft(store: Store, row: OutboxRow, message: Outgoing, userId: string): Promise<Outgoing | null> {
  // A task that names them is for them alone, unless it only lists them among those who need no ping.
  if ('alreadyTold' in message) return { ...message, alreadyTold: message.alreadyTold.filter((id) => id !== userId) };
  if (!('post' in message) || isTheirs(message, userId)) return null;
  const { post, otherwise } = message;
  const nobody = words[await languageOfRow(store, row)].play.forgotten;
  const fallback = otherwise && { ...otherwise, post: without(otherwise.post, userId, nobody) };
  return { ...message, post: without(post, userId, nobody), otherwise: fallback };
}

/** Draws each waiting message again without the person, and deletes those that are only theirs. Gives them as they were. */
export async function eraseUnsent(store: Store, userId: string): Promise<Unsent[]> {
  const changes: { id: number; data: string | null }[] = [];
  const theirs = readable(await unsentMentioning(store, userId));
  for (const { row, message, ...marks } of theirs) {
    const left = await whatIsLeft(store, row, message, userId);
    changes.push({ id: row.id, data: left && writeStored({ ...marks, message: left }) });
  }
  await rewriteOutbox(store, changes);
  return theirs;
}

/**
 * A message that an earlier format left waiting cannot be drawn again. Each that may hold one of `names` shows `instead`,
 * which says how things stand now. Returns whether there were any.
 */
export async function replaceUntagged(
  store: Store,
  owner: { gameId?: string; clubId?: string },
  names: string[],
  instead: () => Promise<Card>,
): Promise<boolean> {
  const spellings = names.map(fold).filter(Boolean);
  const changes: { id: number; data: string }[] = [];
  for (const { row, marker, message, untagged } of readable(await unsentOf(store, owner))) {
    if (!untagged || !('post' in message)) continue;
    const shown = fold(JSON.stringify(message.post).replaceAll('\\n', ' '));
    if (!spellings.some((name) => shown.includes(name))) continue;
    const post = { ping: message.post.ping, card: await instead() };
    const how = message.how === 'line' ? 'send' : message.how;
    changes.push({
      id: row.id,
      data: writeStored({ marker, message: { ...message, how, post, otherwise: undefined } }),
    });
  }
  await rewriteOutbox(store, changes);
  return changes.length > 0;
}

/** Their speeches and announcements that Discord has yet to get. */
export async function unsentBy(store: Store, userId: string): Promise<string[]> {
  return readable(await unsentMentioning(store, userId)).flatMap(({ message }) =>
    'post' in message && message.author === userId ? untagged(message.post.card?.lines.join('\n') ?? '') : [],
  );
}
