import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/bot/log.js';
import { range } from '../../src/lib/lists.js';
import { collectDeliveries, vacanciesBeside } from '../../src/runtime/outbox/deliveries.js';
import { Outbox } from '../../src/runtime/outbox/outbox.js';
import { toRows } from '../../src/runtime/outbox/rows.js';
import { forget } from '../../src/runtime/privacy.js';
import { Strikes } from '../../src/runtime/strikes.js';
import { openStore } from '../../src/store/opening/open.js';
import { addToOutbox } from '../../src/store/outbox.js';
import { shardOf } from '../../src/store/shards.js';
import { scratchDatabase } from '../support/scratch.js';

/** What the outbox would send first, after each of these commits. */
async function firstDeliveries(lanes: number, ...commits) {
  const shards = { ids: [0], count: 1 };
  const store = await openStore(await scratchDatabase(), shards);
  onTestFinished(() => store.close());
  for (const outgoing of commits)
    await addToOutbox(store, toRows({ shards, now: () => 0, gatherMs: 0 }, outgoing, { gameId: null, guildId: null }));
  const services = { store, shards, now: Date.now, log: createLog('silent') };
  return store.transaction((tx) => collectDeliveries(services, tx, { ...vacanciesBeside([], 0), lanes }));
}

const firstLanes = async (lanes: number, ...commits) =>
  (await firstDeliveries(lanes, ...commits)).map(({ row }) => row.lane);

const post = { card: { lines: ['Hello'] } };
const dm = (userId, priority?) => ({ how: 'send', priority, to: { userId }, post });

test('announcements go before DMs, and DMs before reminders', async () => {
  const announcement = { how: 'send', to: { channelId: 'channel' }, post };
  expect(await firstLanes(3, [dm('reminded', 'later')], [dm('player')], [announcement])).toEqual([
    'channel',
    '@player',
    '@reminded',
  ]);
});

test('retiring a DM comes after even a reminder', async () => {
  const retired = { ...dm('retired', 'last'), how: 'edit' };
  expect(await firstLanes(2, [retired], [dm('reminded', 'later')])).toEqual(['@reminded', '@retired']);
});

test('all of a person’s DMs belong to one shard, whichever server they come from', () => {
  const id = (shard) => String((4_000_000_000n + BigInt(shard)) << 22n);
  const outgoing = [dm(id(1)), { how: 'send', to: { channelId: '1' }, post }];
  const shardsFrom = (guildId) =>
    toRows({ shards: { count: 4 }, now: () => 0 }, outgoing, { gameId: null, guildId }).map(({ shard }) => shard);
  expect([shardsFrom(id(2)), shardsFrom(id(3)), shardsFrom(null)[0]]).toEqual([[1, 2], [1, 3], 1]);
});

test('a game of 200 takes turns with a game of 5 that came after it', async () => {
  const game = (name, players) => range(players).map((seat) => dm(`${name}${seat}`));
  const lanes = await firstLanes(10, game('large', 200), game('small', 5));
  expect(lanes.filter((lane) => lane.includes('small'))).toHaveLength(5);
});

test('DMs never take every lane', async () => {
  const replies = range(60).map((person) => dm(`person${person}`, 'first'));
  const lanes = await firstLanes(48, replies, [{ how: 'send', to: { channelId: 'channel' }, post }]);
  expect([lanes.length, lanes.includes('channel')]).toEqual([41, true]);
});

test('a bot that may make more requests a second sends in more lanes at once, up to a limit', () => {
  expect([12.5, 50, 120, 5000].map((perSecond) => vacanciesBeside([], perSecond).lanes)).toEqual([48, 50, 120, 192]);
  expect(vacanciesBeside(['@ana', '@bo', 'channel'], 50)).toMatchObject({ lanes: 47, dms: 40 });
});

test('what is relayed for somebody waits behind a vote that came after it', async () => {
  const to = { channelId: 'channel' };
  const said = range(20).map(() => ({ how: 'send', to, post, author: 'host' }));
  const [{ message }] = await firstDeliveries(1, said, [{ how: 'line', to, post: { text: 'Ana votes Bo' } }]);
  expect(message.post.text).toBe('Ana votes Bo');
});

async function expectSentThenForgotten(outbox, store, happened) {
  outbox.start();
  await expect.poll(() => happened, { timeout: 10_000 }).toHaveLength(2);
  await outbox.stop();
  expect(happened).toEqual(['sent', 'forgotten']);
  const { person, lane, outbox: unsent } = store.db;
  expect(await Promise.all([person.count(), lane.count(), unsent.count()])).toEqual([0, 0, 0]);
}

test('somebody is not forgotten until a DM in flight has arrived, and its receipt leaves nothing of them', async () => {
  const [shards, userId, happened] = [{ ids: [0], count: 1 }, '100000000000000001', []];
  const store = await openStore(await scratchDatabase(), shards);
  let reached = () => {};
  const reachesTheWait = new Promise<void>((resolve) => {
    reached = resolve;
  });
  const finishSending = (id) => {
    reached();
    return outbox.finishSending(id);
  };
  const runtime = { store, shards, now: Date.now, gatherMs: 0, log: createLog('silent'), finishSending };
  let forgetting: Promise<unknown> | undefined;
  const sender = {
    async openDm() {
      forgetting = forget(runtime, userId).then(() => happened.push('forgotten'));
      await Promise.race([forgetting, reachesTheWait.then(() => nextTurn())]);
      return { id: 'dm' };
    },
    send: async () => String(happened.push('sent')),
  };
  const outbox = new Outbox(runtime, sender, new Strikes(() => true), 50);
  onTestFinished(() => store.close());
  await addToOutbox(store, toRows(runtime, [dm(userId), dm(userId)], { gameId: null, guildId: null }));
  await expectSentThenForgotten(outbox, store, happened);
});

test('the same holds when another process is sending that DM', async () => {
  const [userId, happened] = ['100000000000000001', []];
  const store = await openStore(await scratchDatabase(), { ids: [0, 1], count: 2 });
  onTestFinished(() => store.close());
  const services = { store, now: Date.now, gatherMs: 0, log: createLog('silent') };
  const process = (shard) => ({ ...services, shards: { ids: [shard], count: 2 }, finishSending: async () => false });
  const [sending, asked] = [process(shardOf(userId, 2)), process(1 - shardOf(userId, 2))];
  const sender = {
    async openDm() {
      void forget(asked, userId).then(() => happened.push('forgotten'));
      const barriers = () => store.db.outbox.count({ where: { data: { contains: 'barrier' } } });
      while (happened.length === 0 && (await barriers()) === 0) await nextTurn();
      return { id: 'dm' };
    },
    send: async () => String(happened.push('sent')),
  };
  const outbox = new Outbox(sending, sender, new Strikes(() => true), 50);
  await addToOutbox(store, toRows(sending, [dm(userId), dm(userId)], { gameId: null, guildId: null }));
  await expectSentThenForgotten(outbox, store, happened);
});
