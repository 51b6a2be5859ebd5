import { words } from '../../controls/words/index.js';
import { persist } from '../../discord/persist.js';
import type { DiscordSender } from '../../discord/sender.js';
import { notice, timestamp } from '../../lib/card.js';
import { snowflakeAt } from '../../lib/time/snowflakes.js';
import { SECOND } from '../../lib/time/units.js';
import type { Read } from '../../match/play/draft.js';
import { randomKey } from '../../match/state/messages/ids.js';
import { sendAlone } from '../../runtime/outbox/rows.js';
import type { Runtime } from '../../runtime/runtime.js';
import { languageOf } from '../../runtime/servers.js';
import { PAUSE_MS } from '../allowance.js';

/*
 * The ways in which a message is turned down unread. Each leaves a lasting record, so that catching up can never
 * count what its writer was told did not count.
 */

const TRY_FOR_MS = 10 * SECOND;

/**
 * Tells somebody, once, that this message and those of the next few seconds do not count. DMs are marked as read up to
 * the end of that pause, in the same commit. `guildId` is null for a DM.
 */
export async function announcePause(runtime: Runtime, read: Read, guildId: string | null): Promise<void> {
  const { userId, channelId, messageId, at } = read;
  const { errors } = words[await languageOf(runtime.store, userId)];
  const until = at + PAUSE_MS;
  // The time is shown in whole seconds, and must not be before the pause ends.
  const card = notice(errors.tooManyMessages[guildId ? 'channel' : 'dm'](timestamp(until + SECOND, 'T')));
  const post = { card, replyTo: messageId };
  const dm = { priority: 'first', to: { userId } } as const;
  if (!guildId) return sendAlone(runtime, { ...dm, post }, { ...read, messageId: snowflakeAt(until) });
  const otherwise = { guildId, channelId, post: { ...post, ping: [userId] } };
  return sendAlone(runtime, { ...dm, post: { card }, otherwise });
}

/**
 * The database may be the very thing that failed, so this does without the outbox, and Discord keeps the record: the
 * refusal is a reply, and catching up leaves out every message that the bot has replied to. In a channel it `pings`.
 */
export async function sayNotSaved({ store }: Runtime, sender: DiscordSender, read: Read, pings = false): Promise<void> {
  const { errors } = words[await languageOf(store, read.userId).catch(() => 'en' as const)];
  const post = { card: notice(errors.notSaved), replyTo: read.messageId, ping: pings ? [read.userId] : undefined };
  const marker = randomKey(6);
  await persist(() => sender.send(read.channelId, post, marker), { forMs: TRY_FOR_MS });
}
