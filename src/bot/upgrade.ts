import type { Client } from 'discord.js';
import { timeOf } from '../clubs/calendar.js';
import { readClub } from '../clubs/club.js';
import { words } from '../clubs/words/index.js';
import { HISTORY_PAGE } from '../discord/history.js';
import { knownToLack } from '../discord/permissions.js';
import type { DiscordSender } from '../discord/sender.js';
import { notice } from '../lib/card.js';
import { at, chunks } from '../lib/lists.js';
import { snowflakeAt } from '../lib/time/snowflakes.js';
import { DAY } from '../lib/time/units.js';
import { writeStored } from '../match/state/stored.js';
import { toRows } from '../runtime/outbox/rows.js';
import { NotYet, Undeliverable } from '../runtime/outbox/sender.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { findClub } from '../store/clubs.js';
import { boardsShownIn, findBoards, type OutboxRow, recordReceipts, rewriteOutbox } from '../store/outbox.js';
import { unscoredGames } from '../store/results.js';

/* The steps of an upgrade that a migration's SQL cannot take. Each is taken once, and carries on after a crash. */

/** Format 1 stored no results. Any change to a finished game stores them, and closes the panels that it left open. */
export async function scoreOldGames({ store, queue, log, shards }: Runtime): Promise<void> {
  const ids = await unscoredGames(store, shards.ids);
  if (ids.length > 0) log.info({ games: ids.length }, 'storing the results of games that an earlier release finished');
  const score = (game: string): Promise<void> =>
    queue.change(game, () => {}).catch((err) => log.error({ err, game }, 'a finished game is left out of records'));
  for (const batch of chunks(ids, 100)) await Promise.all(batch.map(score));
}

/**
 * Format 1 lost track of a club's cards, so a migration queues this task ahead of the club's next message. It reads a
 * page of the channel at each attempt. A card becomes the club's board if that has no message yet, or else is closed.
 */
export async function adoptCards(
  runtime: Runtime,
  client: Client,
  sender: DiscordSender,
  row: OutboxRow,
  after?: string,
): Promise<void> {
  const { store, now } = runtime;
  const [ownerId, channelId] = [row.clubId ?? '', row.lane];
  // Without Read Message History, Discord would answer that there is none.
  if (knownToLack(client, channelId)) throw new Undeliverable('no-permission');
  const stored = await findClub(store, ownerId);
  const club = stored && readClub(stored.data);
  const foundedAfter = club ? timeOf(club, at(club.meetings, 0)) - 60 * DAY : now() - 365 * DAY;
  const page = await sender.history(channelId, after ?? snowflakeAt(foundedAfter));
  const known = await boardsShownIn(
    store,
    page.map(({ id }) => id),
  );
  const channel = client.channels.cache.get(channelId);
  const guildId = stored?.guildId ?? (channel && !channel.isDMBased() ? channel.guildId : '0');
  const text = words[(await serverSettings(store, guildId)).language];
  const to = { channelId };

  for (const { id: messageId, author, components } of page) {
    // The first button tells them apart. It ends in `home` on the club's own card, and in the date on a check-in.
    const [, verb, which] =
      new RegExp(`"club:${ownerId}:(\\w+):?([\\w-]*)`).exec(JSON.stringify(components ?? [])) ?? [];
    if (!verb || author.id !== sender.botId || known.some((board) => board.messageId === messageId)) continue;
    const key = Object.entries(club?.shown ?? {}).find(
      ([name, { basis }]) => which === (name === 'card.0' ? 'home' : basis),
    )?.[1].key;
    const card = notice(verb === 'in' ? text.checkInOver : club ? text.replaced : text.closed);
    const added = toRows(runtime, [{ how: 'edit', to, messageId, post: { card } }], { gameId: null, guildId });
    await store.transaction(async (tx) => {
      const vacant = key && (await findBoards(tx, [{ ownerId, key }])).length === 0;
      await recordReceipts(tx, [vacant ? { shown: [{ ownerId, key, channelId, messageId }] } : { added }]);
    });
  }
  if (page.length < HISTORY_PAGE) return;
  const message = { task: 'adopt-cards', to, after: page.at(-1)?.id };
  await rewriteOutbox(store, [{ id: row.id, data: writeStored({ marker: ownerId, message }) }]);
  throw new NotYet(0);
}
