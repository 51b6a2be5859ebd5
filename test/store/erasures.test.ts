import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, MINUTE } from '../../src/lib/time/units.js';
import {
  beginErasure,
  expireErasures,
  finishErasure,
  lastErasedAt,
  recordErasure,
  reopenErasures,
  unfinishedErasures,
} from '../../src/store/erasures/erasures.js';
import { ErasureRecord, recordName } from '../../src/store/erasures/record.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { examineStore } from '../../src/store/opening/examine.js';
import { tableNames } from '../../src/store/postgres/copy.js';
import { backUp, dailyName } from '../../src/store/sqlite/backup.js';
import { openSqlite } from '../../src/store/sqlite/open.js';
import { restore } from '../../src/store/sqlite/restore.js';
import { isPostgres } from '../../src/store/store.js';
import { filesHolding } from '../support/bytes.js';
import { POSTGRES, scratchDatabase, scratchFolder, scratchSqlite } from '../support/scratch.js';
import { openLobby, startCartel, startEconomy } from '../support/tables.js';
import { run } from '../support/terminal.js';
import { openWorld } from '../support/world.js';

async function withZebedee(databaseUrl = scratchSqlite()) {
  const world = await openWorld({ databaseUrl });
  const [zebedee, file] = [world.person('Zebedee'), sqliteFile(databaseUrl)];
  // The first backup must be made before anyone plays, or it would rightly hold them.
  if (!isPostgres(databaseUrl)) await world.discord.until(() => existsSync(dailyName(file, world.now())));
  const channels = () => [...world.guild.channels, ...world.discord.people.map(({ dm }) => dm)];
  const messages = () => channels().flatMap((channel) => channel.messages);
  return {
    world,
    zebedee,
    file,
    messages,
    people: [...world.people(5), zebedee],
    forget: async () => world.click(zebedee, (await world.command(zebedee, 'privacy forget')).message, 'Forget me'),
    async isNamed() {
      const { db } = world.bot.runtime.store;
      return JSON.stringify(await Promise.all(tableNames.map((name) => db[name].findMany()))).includes('Zebedee');
    },
    async backUp() {
      const copy = join(scratchFolder(), 'copy.db');
      await backUp(file, copy);
      return copy;
    },
    async restore(copy) {
      await world.down();
      restore(file, copy, world.now());
      // The backup knows nothing of what was sent after it.
      for (const message of messages()) world.beyondReach.add(message);
    },
  };
}

test('within a minute, no file holds an ended game’s chat, a forgotten person or a purged game', async () => {
  const { world, zebedee, people, file, forget } = await withZebedee();
  const holding = (...texts) => filesHolding(dirname(file), ...texts);
  const table = await startCartel(world, people);
  await world.fillIn(table.members[0], await table.panel(table.members[0]), 'Write to the cartel', 'Meet at the mill');
  expect(holding('Meet at the mill')).not.toEqual([]);
  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'host end');
  await world.pass(MINUTE);
  expect([holding('Meet at the mill'), holding('Zebedee')]).toEqual([[], ['test.db']]);

  await forget();
  await world.pass(MINUTE);
  const plainHash = createHash('sha256').update(zebedee.id).digest('hex');
  expect(holding('Zebedee', zebedee.id, zebedee.dm.id, plainHash)).toEqual([]);

  await world.restart(16 * DAY);
  await world.down();
  expect(holding('Zebedee', zebedee.id, 'Meet at the mill')).toEqual([]);
  expect(holding(people[0].id)).toEqual(['backups/test-daily-2030-01-23.db', 'test.db']);
  await world.restart(400 * DAY);
  await world.down();
  expect(holding(people[0].id)).toEqual(['backups/test-daily-2030-01-23.db']);
});

test('a restore brings nobody back, and nothing is sent to them or with their name', async () => {
  const rig = await withZebedee();
  const { world, zebedee, people, file } = rig;
  const table = await startEconomy(world, people);
  const deadline = await table.deadline();
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 50);
  await people[0].command(world.guild.addChannel('next'), 'economy');
  await zebedee.command(world.guild.addChannel('another'), 'cartel');
  const copy = await rig.backUp();
  world.discord.faults.clear();
  await world.pass(MINUTE);
  await rig.forget();

  await rig.restore(copy);
  expect(filesHolding(dirname(file), 'Zebedee')).toEqual(['test.db']);
  const before = new Map(rig.messages().map((message) => [message, textOf(message)]));
  await world.restart(DAY);
  const sent = rig.messages().filter((message) => before.get(message) !== textOf(message));
  expect(sent.length).toBeGreaterThan(0);
  expect(sent.filter((message) => message.channel === zebedee.dm || textOf(message).includes('Zebedee'))).toEqual([]);
  expect(await table.status()).toContain('Round 1');
  expect((await table.deadline()) - deadline - DAY).toBeLessThan(2 * MINUTE);
  await world.down();
  expect(filesHolding(dirname(file), 'Zebedee')).toEqual([]);
});

test('someone who came back stays through a restart and a later backup, until they ask again', async () => {
  const rig = await withZebedee();
  const { world, zebedee, people } = rig;
  const lobby = await openLobby(world, 'economy', [people[0], zebedee]);
  const earlier = await rig.backUp();
  await rig.forget();
  await world.click(zebedee, lobby, 'Join');
  const later = await rig.backUp();
  const namedAfterRestoring = async (copy) => {
    await rig.restore(copy);
    await world.up();
    return rig.isNamed();
  };

  await world.restart();
  expect(await rig.isNamed()).toBe(true);
  expect([await namedAfterRestoring(earlier), await namedAfterRestoring(later)]).toEqual([false, true]);
  await rig.forget();
  expect([await namedAfterRestoring(earlier), await namedAfterRestoring(later)]).toEqual([false, false]);
  await world.click(zebedee, lobby, 'Join');
  await world.restart();
  expect(await rig.isNamed()).toBe(true);
});

test('an erasure that a crash interrupted is finished at the next start', async () => {
  const { world, zebedee, people, isNamed } = await withZebedee(await scratchDatabase());
  await startEconomy(world, people);
  for (const message of zebedee.dm.messages) world.beyondReach.add(message);
  await beginErasure(world.bot.runtime.store, zebedee.id, world.now());
  await world.restart();
  const { store } = world.bot.runtime;
  expect([await isNamed(), await unfinishedErasures(store)]).toEqual([false, []]);
  expect(lastErasedAt(store, zebedee.id)).toEqual(POSTGRES ? null : expect.any(Number));
});

test('no erasure begins until it is in the record, and one that failed is finished without a restart', async () => {
  const { world, zebedee, people, file, forget, isNamed } = await withZebedee();
  world.errorsExpected = true;
  const lobby = await openLobby(world, 'economy', [people[0], zebedee]);
  const obstacle = `${recordName(file)}.partial`;
  mkdirSync(obstacle);
  expect((await forget()).text).not.toContain('You are forgotten');
  expect(await isNamed()).toBe(true);
  rmSync(obstacle, { recursive: true });
  await world.pass(2 * MINUTE);
  await world.discord.until(() => !textOf(lobby).includes('Zebedee'));
  await world.down();
  expect(filesHolding(dirname(file), 'Zebedee', zebedee.id)).toEqual([]);
});

test('a record that cannot be read stops a start, and doctor says so', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite(), down: true });
  const record = recordName(sqliteFile(world.databaseUrl));
  writeFileSync(record, '{"version":1,"ke');
  for (const attempt of [world.up, () => examineStore(world.databaseUrl)])
    await expect(attempt()).rejects.toThrow(`${record} cannot be read`);
});

const idOf = (number) => `${10n ** 17n + BigInt(number)}`;

function emptyStore() {
  const store = openSqlite(scratchSqlite());
  onTestFinished(() => store.close());
  return store;
}

test('a recorded person is found wherever the database holds their id', async () => {
  const store = emptyStore();
  const { db } = store;
  const letter = { shard: 0, priority: 0, turn: 0, writtenAt: 0 };
  await db.server.create({ data: { id: '1', data: '', keepDays: 1 } });
  await db.person.createMany({ data: [0, 9].map((number) => ({ id: idOf(number), createdAt: 0 })) });
  await db.subscription.create({ data: { guildId: '1', kind: 'cartel', userId: idOf(1) } });
  await db.club.create({ data: { id: 'c', guildId: '1', channelId: '2', shard: 0, dueAt: 0, data: `["${idOf(2)}"]` } });
  await db.outbox.create({ data: { ...letter, lane: `@${idOf(3)}`, data: `"<@${idOf(4)}>"` } });
  for (const number of [0, 1, 2, 3, 4, 5]) recordErasure(store, { id: `${number}`, at: number, userId: idOf(number) });
  await reopenErasures(store);
  expect((await unfinishedErasures(store)).map(({ userId }) => userId)).toEqual([0, 1, 2, 3, 4].map(idOf));
});

test('the record holds a person once, for a year, and an old copy of it erases nobody again', async () => {
  const store = emptyStore();
  for (const [day, number] of [1, 1, 1, 2].entries()) {
    const erasure = await beginErasure(store, idOf(number), day * DAY);
    recordErasure(store, erasure);
    await finishErasure(store, erasure);
  }
  expect(new ErasureRecord(store.file).entries).toHaveLength(2);
  const old = readFileSync(recordName(store.file));
  await expireErasures(store, 367.5 * DAY);
  expect([1, 2].map((number) => lastErasedAt(store, idOf(number)))).toEqual([null, 3 * DAY]);

  await store.db.person.create({ data: { id: idOf(1), createdAt: 0 } });
  writeFileSync(recordName(store.file), old);
  await reopenErasures(store);
  expect(await unfinishedErasures(store)).toEqual([]);
  await expireErasures(store, 800 * DAY);
  expect(await store.db.erasure.count()).toBe(0);
});

test.runIf(POSTGRES)('a restored database that is copied to PostgreSQL brings nobody back there', async () => {
  const rig = await withZebedee();
  const { world } = rig;
  await startEconomy(world, rig.people);
  const copy = await rig.backUp();
  await rig.forget();
  await rig.restore(copy);
  const target = await scratchDatabase();
  expect((await run(['copy-to-postgres', target], { DATABASE_URL: world.databaseUrl })).code).toBe(0);
  world.databaseUrl = target;
  await world.up();
  expect(await rig.isNamed()).toBe(false);
});
