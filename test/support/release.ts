import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { REST, Routes } from 'discord.js';
import type { Message, Person } from '../../src/fake-discord/index.js';
import { loadMigrations } from '../../src/store/migrations.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { connect } from '../../src/store/postgres/connect.js';
import { POSTGRES, scratchDatabase, scratchSqlite } from './scratch.js';
import { openWorld, type World } from './world.js';

const PRISMA_HISTORY = `CREATE TABLE _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ, migration_name VARCHAR(255) NOT NULL,
  logs TEXT, rolled_back_at TIMESTAMPTZ, started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

/** Applies only the migrations that the file has had, and copies its rows as they are. The rest is the bot's to do. */
async function copyToPostgres(file: string, url: string) {
  const source = new Database(file);
  const target = await connect(url);
  const column = (sql: string) => source.prepare(sql).pluck().all();
  try {
    await target.query(PRISMA_HISTORY);
    const applied = column('SELECT migration_name FROM _prisma_migrations');
    for (const { name, sql, checksum } of loadMigrations('postgresql').filter(({ name }) => applied.includes(name))) {
      await target.query(sql);
      await target.query('INSERT INTO _prisma_migrations VALUES ($1, $2, now(), $3)', [randomUUID(), checksum, name]);
    }
    // In the order of their making, which puts a table after those it refers to.
    for (const table of column(`SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*'`)) {
      await target.query(`INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`, [
        JSON.stringify(source.prepare(`SELECT * FROM "${table}"`).all()),
      ]);
    }
    await target.query(`SELECT setval(pg_get_serial_sequence('"Letter"', 'id'), max(id)) FROM "Letter"`);
  } finally {
    source.close();
    await target.end();
  }
}

async function restoreDatabase(file: string) {
  const copy = scratchSqlite();
  copyFileSync(file, sqliteFile(copy));
  if (!POSTGRES) return copy;
  const url = await scratchDatabase();
  await copyToPostgres(sqliteFile(copy), url);
  return url;
}

function restoreChannel(world: World, guild, { name, id, deleted, threads = [], host, people, roles = {} }) {
  const { discord } = world;
  const restorePerson = (line: string) => {
    const [called, ...ids] = line.split(' ');
    discord.reuseIds(...ids);
    return world.person(called, [], guild);
  };
  discord.reuseIds(id);
  const channel = guild.addChannel(name);
  for (const thread of threads) channel.addThread(thread.name, { id: thread.id, ownerId: discord.botId });
  if (deleted) channel.delete();
  const players: Person[] = people.map(restorePerson);
  const named = (names = '') => players.filter((person) => names.split(' ').includes(person.name));
  return {
    channel,
    host: host && restorePerson(host),
    people: players,
    members: named(roles.members),
    council: named(roles.council)[0],
    entrepreneurs: named(roles.entrepreneurs),
  };
}

/** Posted with no nonce, as if those had expired, so that only its marker shows a message to have been sent. */
async function restoreMessages({ discord }: World, file: string) {
  const rest = new REST({ api: discord.apiUrl, globalRequestsPerSecond: 5000, offset: 0 }).setToken(discord.token);
  const posted: Message[] = [];
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const { id, channel, ...contents } = JSON.parse(line);
    discord.reuseIds(id);
    await rest.post(Routes.channelMessages(channel), { body: { ...contents, allowed_mentions: { parse: [] } } });
    const message = discord.message(id);
    if (!message) throw new Error(`The message ${id} was not restored`);
    posted.push(message);
  }
  return posted;
}

/** The database and the Discord server as a release left them, with the bot not yet started. */
export async function restoreRelease(folder: string) {
  const server = JSON.parse(readFileSync(`${folder}/server.json`, 'utf8'));
  const databaseUrl = await restoreDatabase(`${folder}/bot.db`);
  const world = await openWorld({ databaseUrl, start: server.at, down: true });
  world.discord.reuseIds(server.guild);
  const guild = world.discord.addGuild('Club');
  const games = Object.fromEntries(server.channels.map((each) => [each.name, restoreChannel(world, guild, each)]));
  return { world, guild, games, posted: await restoreMessages(world, `${folder}/messages.jsonl`) };
}
