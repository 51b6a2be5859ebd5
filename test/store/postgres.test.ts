import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { postgresDiff } from '../../scripts/schema-diff.mjs';
import { startBot } from '../../src/bot/bot.js';
import { createLog } from '../../src/bot/log.js';
import { startStandIn, textOf } from '../../src/fake-discord/index.js';
import { creditDowntime, creditServer } from '../../src/store/downtime.js';
import { Prisma } from '../../src/store/generated/sqlite/client.js';
import { examineStore } from '../../src/store/opening/examine.js';
import { openStore } from '../../src/store/opening/open.js';
import { connect } from '../../src/store/postgres/connect.js';
import { tableNames } from '../../src/store/postgres/copy.js';
import { shardOf } from '../../src/store/shards.js';
import { POSTGRES, scratchDatabase, scratchSqlite } from '../support/scratch.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { run } from '../support/terminal.js';
import { count, latest, openWorld } from '../support/world.js';

async function opened(url, ids, shardCount) {
  const store = await openStore(url, { ids, count: shardCount });
  onTestFinished(() => store.close());
  return store;
}

test('the copy covers every table', () => {
  expect(tableNames.toSorted()).toEqual(
    Object.keys(Prisma.ModelName)
      .map((name) => name[0].toLowerCase() + name.slice(1))
      .sort(),
  );
});

test('SQLite refuses to serve only some of the shards', async () => {
  await expect(openStore(scratchSqlite(), { ids: [0], count: 2 })).rejects.toThrow('SQLite serves one process');
});

test('when the number of shards changes, games go to the shard that hears their server', async () => {
  const world = await openWorld();
  await startEconomy(world, world.people(5));
  await world.down();
  const { db } = await opened(world.databaseUrl, [0, 1, 2, 3, 4, 5, 6], 7);
  expect(await db.game.findFirst()).toMatchObject({ shard: shardOf(world.guild.id, 7) });
  expect(await db.shard.count({ where: { count: 7 } })).toBe(7);
});

describe.runIf(POSTGRES)('on PostgreSQL', () => {
  test('two processes can migrate at once, and the migrations add up to the schema', async () => {
    const url = await scratchDatabase();
    await Promise.all([opened(url, [0], 2), opened(url, [1], 2)]);
    expect(await postgresDiff(url)).toBe('');
    expect(await examineStore(url)).toBe('PostgreSQL answers.');
  });

  test('a shard is served by one process, and all agree on how many there are', async () => {
    const url = await scratchDatabase();
    await opened(url, [0], 2);
    await expect(opened(url, [0, 1], 2)).rejects.toThrow('Another copy of the bot is serving shard 0');
    await expect(opened(url, [2], 3)).rejects.toThrow('Another process runs with SHARD_COUNT=2');
  });

  test('a new copy waits for the old one to stop', async () => {
    const [url, shards] = [await scratchDatabase(), { ids: [0], count: 1 }];
    const old = await openStore(url, shards);
    const waited = [];
    const next = await openStore(url, shards, (shard) => {
      waited.push(shard);
      void old.close();
    });
    onTestFinished(() => next.close());
    expect(waited).toEqual([0]);
    expect(await next.db.game.count()).toBe(0);
  });

  test.each([
    ['shard', null, (store) => creditDowntime(store, { id: 0, count: 1 }, 5000, () => 0)],
    ['server', 1000, (store) => creditServer(store, 'school', 5000, () => 0)],
  ])('giving a %s its downtime back does not deadlock with a batch of moves', async (_, unavailableAt, credit) => {
    const url = await scratchDatabase();
    const store = await opened(url, [0], 1);
    await store.db.shard.upsert({ where: { id: 0 }, update: {}, create: { id: 0, count: 1, aliveAt: 1000 } });
    await store.db.server.create({ data: { id: 'school', data: '', keepDays: 1, unavailableAt } });
    const game = { kind: 'cartel', status: 'running', guildId: 'school', shard: 0, data: '' };
    await store.db.game.createMany({ data: ['b', 'a'].map((id, dueAt) => ({ ...game, id, dueAt })) });
    const batch = await connect(url);
    onTestFinished(() => batch.end());
    const lock = (id) => batch.query('SELECT 1 FROM "Game" WHERE id = $1 FOR NO KEY UPDATE NOWAIT', [id]);

    await batch.query('BEGIN');
    await lock('a');
    const credited = credit(store);
    const heldUp = 'SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';
    await vi.waitUntil(async () => (await batch.query(heldUp)).rowCount, { timeout: 20_000 });
    await lock('b');
    await batch.query('COMMIT');
    await credited;
    expect(await store.db.game.count({ where: { owedMs: 4000 } })).toBe(2);
  });

  test('a database that cannot hold emoji, or a user who cannot make tables, is refused with the cure', async () => {
    const url = new URL(await scratchDatabase());
    const name = `${url.pathname.slice(1)}_other`;
    const admin = await connect(url.href);
    await admin.query(`CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
    await admin.query(`CREATE ROLE ${name} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
    await admin.end();
    for (const [change, cure] of [
      [{ pathname: name }, 'createdb -E UTF8'],
      [{ username: name }, 'make it the owner'],
    ] as const) {
      const { href } = Object.assign(new URL(url), change);
      await expect(examineStore(href)).rejects.toThrow(cure);
      await expect(opened(href, [0], 1)).rejects.toThrow(cure);
    }
  });

  test('a process learns when its claim has lapsed', async () => {
    const url = await scratchDatabase();
    const store = await opened(url, [0], 1);
    const admin = await connect(url);
    await admin.query(
      "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
    );
    await admin.end();
    expect((await store.lost).message).toContain('PostgreSQL cannot be used');
  });

  test('a wrong address gets one sentence, without the password', async () => {
    const url = new URL('absent', POSTGRES);
    url.password = 'hunter2';
    const failure = await openStore(url.href, { ids: [0], count: 1 }).catch((error) => error);
    expect(failure.message).toMatch(/^PostgreSQL has no database of the name that ends DATABASE_URL/);
    expect(failure.message).not.toContain('hunter2');
  });

  test('DM clicks on shard 0 and channel clicks on shard 1 all land in one game', async () => {
    const discord = await startStandIn({ shards: 2, speed: 100 });
    const databaseUrl = await scratchDatabase();
    const guild = ['A', 'B'].map((name) => discord.addGuild(name)).find(({ id }) => shardOf(id, 2) === 1);
    const channel = guild.addChannel('games');
    const people = Array.from({ length: 20 }, (_, index) => discord.addPerson(`P${index}`));
    for (const person of people) guild.addMember(person);
    const { token, apiUrl } = discord;
    const bots = await Promise.all(
      [0, 1].map((id) =>
        startBot({
          token,
          apiUrl,
          databaseUrl,
          log: createLog('error'),
          requestsPerSecond: 5000,
          newDmsPerMinute: 2000,
          gatherMs: 0,
          shards: { ids: [id], count: 2 },
        }),
      ),
    );
    onTestFinished(async () => {
      await Promise.all(bots.map((bot) => bot.stop()));
      await discord.close();
    });
    const shown = (where, text) =>
      discord.until(() => where.messages.find((message) => textOf(message).includes(text)), text, 30_000);

    await people[0].command(channel, 'economy', { rounds: 2, chart: 'flat' });
    const lobby = await shown(channel, '[Join]');
    for (const person of people.slice(1)) await person.click(lobby, 'Join');
    await people[0].click(lobby, 'Start');
    for (const round of [1, 2]) {
      const opening = await shown(channel, `Round ${round} of 2`);
      const panels = await Promise.all(
        people.map(async (person, seat) =>
          seat % 2 ? shown(person.dm, `Round ${round} of 2`) : (await person.click(opening, 'My panel')).message,
        ),
      );
      await Promise.all(people.map((person, seat) => person.click(panels[seat], 'Selfless act')));
      expect(textOf(await shown(channel, `Round ${round} results`))).toContain('Treasury 160: 8 each');
    }
    await shown(channel, 'The year is over');
    expect([count(channel, ' results'), discord.violations]).toEqual([2, []]);
  });

  test('copy-to-postgres carries running games and unsent messages over, and refuses to do it twice', async () => {
    const world = await openWorld({ databaseUrl: scratchSqlite() });
    const cartel = await startCartel(world, world.people(6));
    const economy = await startEconomy(world, world.people(5), { rounds: 1 }, world.guild.addChannel('economy'));
    await cartel.press(cartel.council, cartel.members[0].name);
    await economy.press(economy.people[0], 'Steal', 'Bo');
    const target = await scratchDatabase();
    const copy = () => run(['copy-to-postgres', target], { DATABASE_URL: world.databaseUrl });
    expect((await copy()).stderr).toContain('Another copy of the bot is using');
    world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 50);
    await economy.people[0].command(economy.channel, 'host say', { text: 'Moving house' });
    await world.down();
    world.discord.faults.clear();

    expect((await copy()).stdout).toContain('games: 2');
    expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('already in use') });
    world.databaseUrl = target;
    await world.up();
    await world.pass(13 * 3_600_000);
    expect(count(economy.channel, 'Moving house')).toBe(1);
    expect(economy.last()).toContain('🏆 **Ana** wins with 16 tokens');
    expect(textOf(latest(cartel.council.dm.messages))).toContain('was in the cartel');
  });
});
