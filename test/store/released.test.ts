import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR } from '../../src/lib/time/units.js';
import { FORMAT_VERSION } from '../../src/match/state/stored.js';
import { loadMigrations } from '../../src/store/migrations.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { backUp } from '../../src/store/sqlite/backup.js';
import { scratchSqlite } from '../support/scratch.js';
import { cartelAt, openLobby, startCartel, startEconomy, tableAt, without } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

/*
 * test/fixtures holds a database as each release wrote it, beside the ids of the server that it was played in. They
 * are never rewritten. After changing the schema or the format, add one with: WRITE_FIXTURE=1 npm test -- released
 */
const CURRENT = `test/fixtures/format-${FORMAT_VERSION}-schema-${loadMigrations('sqlite').length}`;
const CHANNELS = ['cartel', 'economy', 'cartel-over', 'economy-over', 'lobby', 'club'];

test.runIf(process.env.WRITE_FIXTURE && !existsSync(`${CURRENT}.db`))('write this release’s fixture', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  const people = world.people(10);
  const officer = world.person('Olga', ['ManageEvents', 'ManageGuild']);
  const [cartel, economy, cartelOver, economyOver, lobby, club] = CHANNELS.map((name) => world.guild.addChannel(name));
  await world.command(officer, 'setup timezone', { zone: 'Riga' });

  const won = await startCartel(world, people.slice(0, 6), { pace: 'live' }, cartelOver);
  await won.press(won.council, won.members[0].name);
  await won.timeUp();
  await won.votes(won.entrepreneurs, won.members[1]);
  const year = await startEconomy(world, people.slice(0, 5), { pace: 'live', rounds: 1 }, economyOver);
  await year.press(people[0], 'Steal', 'Bo');
  await year.timeUp();

  const running = await startCartel(world, people.slice(0, 7), {}, cartel);
  await running.press(running.council, running.members[0].name);
  await world.fillIn(running.members[0], await running.panel(running.members[0]), 'Write to the cartel', 'Stay calm');
  const books = await startEconomy(world, people, { rounds: 2, preset: 'secrecy', chart: 'flat' }, economy);
  for (const person of people) await books.press(person, 'Build');
  await books.press(people[1], 'Selfless act');
  await openLobby(world, 'cartel', people.slice(0, 3), {}, lobby);
  const preview = await world.command(officer, 'club start', { game: 'economy', weekday: 'fri', time: '19:00' }, club);
  await world.click(officer, preview.message, 'One round each week');
  for (const person of people) await world.click(person, latest(club.messages), 'Enrol');

  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 50);
  await people[0].command(cartel, 'host say', { text: 'Not sent yet' });
  await world.down();
  await backUp(sqliteFile(world.databaseUrl), `${CURRENT}.db`);
  const ids = {
    at: world.now(),
    guild: world.guild.id,
    channels: world.guild.channels.slice(1).map(({ id }) => id),
    people: people.map(({ name, id, dm }) => [name, id, dm.id].join(' ')),
  };
  writeFileSync(`${CURRENT}.json`, `${JSON.stringify(ids, null, 2)}\n`);
  expect(everything(cartel)).not.toContain('Not sent yet');
});

test('this release has a fixture', () => {
  expect(existsSync(`${CURRENT}.db`)).toBe(true);
});

const fixtures = readdirSync('test/fixtures').filter((name) => name.endsWith('.db'));

test.each(fixtures)('%s opens whole, and its running games are played to the end', async (name) => {
  const ids = JSON.parse(readFileSync(`test/fixtures/${name.replace(/db$/, 'json')}`, 'utf8'));
  const databaseUrl = scratchSqlite();
  copyFileSync(`test/fixtures/${name}`, sqliteFile(databaseUrl));
  const world = await openWorld({ databaseUrl, start: ids.at + HOUR, down: true });
  const { discord } = world;
  discord.reuseIds(ids.guild);
  const guild = discord.addGuild('Club');
  discord.reuseIds(...ids.channels);
  const [cartel, economy, cartelOver, , lobby, club] = CHANNELS.map((each) => guild.addChannel(each));
  const people = ids.people.map((line) => {
    const [called, ...own] = line.split(' ');
    discord.reuseIds(...own);
    return world.person(called, [], guild);
  });
  const [ana] = people;
  await world.up();

  expect(count(cartel, 'Not sent yet')).toBe(1);
  expect((await world.command(ana, 'status', {}, lobby)).text).toContain('Ana, Bo, Cy');
  const recaps = [];
  for (const { value } of await ana.autocomplete(cartelOver, 'results game', { game: '' }, 'game')) {
    recaps.push((await world.command(ana, 'results game', { game: value }, cartelOver)).text);
  }
  expect(recaps).toEqual([
    expect.stringContaining('After round 1 of 2'),
    // A finished game keeps the points that its release gave it.
    expect.stringMatching(
      RegExp(`\\*\\*Ana\\*\\* wins with 16 tokens.*Bo \\*\\*7\\*\\* \\(${name < 'format-3' ? 54 : 55} points`, 's'),
    ),
    expect.stringContaining('The market wins'),
  ]);

  const table = await cartelAt(world, people.slice(0, 7), cartel);
  expect(textOf(await table.panel(table.members[1]))).toContain('Stay calm');
  await table.timeUp();
  await table.votes(without(table.people, ...table.members).slice(0, 4), table.members[1]);
  expect(table.last()).toContain('The market wins');

  await world.pass(HOUR);
  // Bo gave 8 to a Treasury of five instead of building: 13 + 1, against 17 for those beside him and 16 elsewhere.
  expect(
    textOf(latest(economy.messages, 'The year is over'))
      .match(/\d+(?=\*\* \(\d+ points)/g)
      .sort()
      .join(),
  ).toBe('14,16,16,16,16,16,17,17,17,17');
  await world.pass(4 * DAY);
  expect(await tableAt(world, people, club).status()).toContain('Round 1 of 10');
});
