import { expect } from 'vitest';
import { createLog } from '../../src/bot/log.js';
import { cardsDeleted, changeClub } from '../../src/clubs/change.js';
import { readClub } from '../../src/clubs/club.js';
import { nextStepAt } from '../../src/clubs/draft.js';
import { step } from '../../src/clubs/loop.js';
import { wakeUntil } from '../../src/match/play/downtime.js';
import { runDue } from '../../src/match/play/timers.js';
import { readMatch } from '../../src/match/state/read.js';
import { Refusal } from '../../src/match/state/refusal.js';
import { defaultServer } from '../../src/match/state/server.js';
import { deliver } from '../../src/runtime/outbox/deliver.js';
import { collectDeliveries, vacanciesBeside } from '../../src/runtime/outbox/deliveries.js';
import { Undeliverable } from '../../src/runtime/outbox/sender.js';
import { Queue } from '../../src/runtime/queue.js';
import { toStored } from '../../src/runtime/servers.js';
import { Strikes } from '../../src/runtime/strikes.js';
import { dueClubs, findClub } from '../../src/store/clubs.js';
import { creditDowntime } from '../../src/store/downtime.js';
import { dueGames } from '../../src/store/games.js';
import { openStore } from '../../src/store/opening/open.js';
import { recordReceipts } from '../../src/store/outbox.js';
import { ensureServer } from '../../src/store/servers.js';
import { recordAlive } from '../../src/store/shards.js';
import { cardText } from '../support/match.js';
import { scratchSqlite } from '../support/scratch.js';

export const CLUB = 'c1ab';
export const venue = { guildId: '1', guildName: 'Club', channelId: '10', threads: true };

/**
 * A club on the real database, queue and outbox, with no Discord and no waiting: each loop's work is done by hand.
 * The club's own messages land in `messages`. What its games send is dropped.
 */
export async function openRig(start: number, random) {
  let now = start;
  const shards = { ids: [0], count: 1 };
  const store = await openStore(scratchSqlite(), shards);
  const warnings: string[] = [];
  const log = createLog('warn', { write: (line) => warnings.push(line) });
  const services = { store, log, now: () => now, random, shards, gatherMs: 0 };
  const queue = new Queue(services, () => {});
  const runtime = { ...services, queue, wakeOutbox() {}, finishSending: async () => false };
  await ensureServer(store, venue.guildId, toStored(defaultServer()));
  await creditDowntime(store, { id: 0, count: 1 }, now, () => 0);

  const messages = new Map<string, string>();
  const departed = new Set<string>();
  let sent = 0;
  const sender = {
    openThread: async (_, name) => name,
    async send(_, { card, text }) {
      messages.set(`${++sent}`, card ? cardText(card) : text);
      return `${sent}`;
    },
    async edit(_, id, { card }) {
      if (!messages.has(id)) throw new Undeliverable('no-message');
      messages.set(id, cardText(card));
    },
    find: async () => null,
    isMember: async (_, id) => !departed.has(id),
  };
  const strikes = new Strikes(() => true);

  /** The round that each digest in the club's channel was about. */
  const digests: number[] = [];

  async function send() {
    for (const { data } of await store.db.outbox.findMany({
      where: { data: { contains: 'After round' } },
      orderBy: { id: 'asc' },
    })) {
      const { to, post } = JSON.parse(data).message;
      if (to.channelId === venue.channelId && !to.thread)
        digests.push(Number(/After round (\d+)/.exec(post.card.title)[1]));
    }
    await store.db.$executeRaw`DELETE FROM "Letter"
      WHERE "lane" LIKE '@%' OR ("clubId" IS NULL AND "data" NOT LIKE '%"task":"opened"%')`;
    const deliveries = await store.transaction((tx) => collectDeliveries(runtime, tx, vacanciesBeside([], 50)));
    for (const delivery of deliveries) {
      const receipt = await deliver({ runtime, sender, strikes, delivery });
      await store.transaction((tx) => recordReceipts(tx, [receipt]));
    }
    return deliveries.length > 0;
  }

  async function settle() {
    for (let turn = 0; turn < 100; turn++) {
      const [games, clubs] = [await dueGames(store, [0], now, 20), await dueClubs(store, [0], now)];
      for (const id of games) await queue.change(id, runDue);
      for (const id of clubs) await step(runtime, sender, id);
      if (!(await send()) && games.length + clubs.length === 0) return expect(warnings).toEqual([]);
    }
    throw new Error('The club never came to rest');
  }

  async function club() {
    const row = await findClub(store, CLUB);
    return row && readClub(row.data);
  }

  return {
    runtime,
    messages,
    digests,
    sender,
    departed,
    settle,
    club,
    now: () => now,
    games: async () => (await store.db.game.findMany({ orderBy: { id: 'asc' } })).map(({ data }) => readMatch(data)),
    /** Returns the private answer, with ⚠️ before a refusal. */
    async ask(work) {
      const answer = await changeClub(runtime, CLUB, work).then(
        (card) => (card ? cardText(card) : ''),
        (error) => (error instanceof Refusal ? `⚠️ ${error.message}` : Promise.reject(error)),
      );
      await settle();
      return answer;
    },
    /** Stops at each deadline, check-in and meeting on the way. */
    async passTo(time: number) {
      while (now < time) {
        const [held, { _min }] = [await club(), await store.db.game.aggregate({ _min: { dueAt: true } })];
        now = Math.min(time, ...[held && nextStepAt(held), _min.dueAt].filter((at) => at > now));
        await settle();
      }
    },
    async downFor(length: number) {
      await recordAlive(store, [0], now);
      now += length;
      await creditDowntime(store, { id: 0, count: 1 }, now, (lost) => wakeUntil(now, lost));
      await settle();
    },
    /** Unless it is `heard`, as when the bot is down, only a failed edit tells the club. */
    async deleteMessage(id: string, heard = true) {
      messages.delete(id);
      if (heard) await cardsDeleted(runtime, [id]);
      await settle();
    },
  };
}
