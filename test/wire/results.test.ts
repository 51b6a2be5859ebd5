import { expect, test } from 'vitest';
import { type Channel, type Person, textOf } from '../../src/fake-discord/index.js';
import { join, start } from '../../src/match/play/lobby.js';
import { defaultServer } from '../../src/match/state/server.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { atRandom, crowd, play, rowsOf } from '../reports/games.js';
import { hide } from '../support/hidden.js';
import { startCartel, startEconomy, tableAt } from '../support/tables.js';
import { everything, labels, openWorld, type World } from '../support/world.js';

async function clubYear(world: World, people: Person[], channel: Channel, club: object, values = {}) {
  const venue = { guildId: world.guild.id, guildName: 'Club', channelId: channel.id, threads: false };
  const opening = { kind: 'economy', venue, server: defaultServer(), host: null, club };
  await world.after(
    openLobby(world.bot.runtime, opening, (draft) => {
      draft.match.values = { rounds: 1, ...values };
      for (const person of people) join(draft, person);
      start(draft);
    }),
  );
  return tableAt(world, people, channel);
}

test('the debrief, the spreadsheets, the record and the season table agree with the round reports', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const [ana, bo, cy] = people;
  const club = { id: 'term', home: world.channel.id, week: 1 };
  const table = await clubYear(world, people, world.channel, club, { rounds: 3, welfare: true, equality: 'divided' });
  for (let round = 1; round <= 3; round++) {
    await table.press(ana, 'Steal', 'Bo');
    await table.press(bo, 'Share', 'Cy');
    await table.press(cy, 'Good deed');
    for (const person of people.slice(3)) {
      const soFar = ['No game has finished', '1 round settled', '2 rounds settled'][round - 1];
      expect((await world.command(ana, 'results game')).text).toContain(soFar);
      await table.press(person, round === 2 ? 'Selfless act' : 'Build');
    }
  }
  const reports = everything(world.channel);
  const reported = [...reports.matchAll(/^(\w+) \*\*(\d+)\*\* \(([+−]\d+)\)/gm)].map(([, name, after, change], index) =>
    [Math.floor(index / 5) + 1, name, after, Number(change.replace('−', '-'))].join(),
  );
  expect(reported).toHaveLength(15);

  const game = await world.command(bo, 'results game');
  expect(game.private).toBe(true);
  expect(game.text).toMatch(/The year is over.*🏆.*Wealth by round.*Steal ×3.*To talk over/s);
  expect(game.message.attachments.map(({ contentType }) => contentType)).toEqual(Array(4).fill('image/png'));
  for (const { description } of game.message.attachments.slice(1)) expect(description).toContain('chart');
  expect(labels(game.message)).toEqual(['Spreadsheets', 'More']);
  expect(labels((await bo.click(game.message, 'More')).message)).toEqual(
    expect.arrayContaining(['Replay script', 'Seal']),
  );

  const { attachments } = (await world.click(bo, game.message, 'Spreadsheets')).message;
  const rounds = rowsOf(attachments, 'rounds.csv');
  expect(rounds.map(({ round, player, after, change }) => [round, player, after, change].join()).sort()).toEqual(
    reported.sort(),
  );
  for (const row of rounds) {
    const [before, own, gifts, tax, lost, payout] = ['before', 'own', 'gifts', 'tax', 'lost', 'payout'].map((key) =>
      Number(row[key]),
    );
    expect(before + own + gifts - tax - lost + payout).toBe(Number(row.after));
  }
  expect(
    rowsOf(attachments, 'treasury.csv').map(
      (row) => `Treasury ${row.held}: ${row.payout} each, ${row.carried} carried`,
    ),
  ).toEqual(reports.match(/Treasury \d+: \d+ each, \d+ carried/g));

  const season = (await world.command(bo, 'results season')).text;
  const standings = rowsOf(
    (await world.command(bo, 'results export', { season: 'term' })).message.attachments,
    'season.csv',
  );
  for (const [seat, { player, start, final, benchmark, points }] of rowsOf(attachments, 'players.csv').entries()) {
    expect(reports).toContain(`${player} **${final}** (${points} points, par ${benchmark}`);
    expect(game.text).toContain(`${player}: from ${start} to **${final}**`);
    expect(Number(points)).toBe(Math.round((100 * Number(final)) / Number(benchmark)));
    expect(season).toContain(`${player} **${points}**`);
    expect(standings).toContainEqual(expect.objectContaining({ player, total: points }));
    expect((await world.command(people[seat], 'results me')).text).toMatch(
      new RegExp(`${final} tokens .*, ${points} points`),
    );
  }
});

test('older games are found by autocomplete, but only this server’s', async () => {
  const world = await openWorld();
  const people = world.people(6);
  const [ana] = people;
  await (await startEconomy(world, people, { rounds: 1 })).timeUp();
  const den = world.guild.addChannel('den');
  await startCartel(world, people, {}, den);
  const moderator = world.person('Mo', ['ManageGuild']);
  await world.command(moderator, 'host end', {}, den);

  const offered = await ana.autocomplete(world.channel, 'results game', {}, 'game');
  expect(offered.map(({ name }) => name.slice(13))).toEqual([
    'Cartel · 6 players · #den',
    'Financial Year · 6 players · #games',
  ]);
  const [cartel, year] = offered.map(({ value }) => value);
  expect(await ana.autocomplete(world.channel, 'results game', { game: 'games YEAR' }, 'game')).toEqual([offered[1]]);
  for (const path of ['results game', 'results export']) {
    expect((await world.command(ana, path, {}, den)).text).toContain('cut short');
    expect((await world.command(ana, path)).text).toContain(`Played in <#${world.channel.id}>`);
  }
  // So many reports in a row have used up her allowance.
  await world.pass(60_000);
  expect((await world.command(ana, 'results game', { game: year })).text).toContain('To talk over');
  expect((await world.command(ana, 'results export', { game: cartel })).text).toContain('cut short');
  expect(
    (await world.command(ana, 'results export', { format: 'semicolons' })).message.attachments[0].data.toString(),
  ).toContain('game;ended');
  expect((await world.command(ana, 'results me')).text).not.toContain('Cartel');
  expect((await world.command(ana, 'results season')).text).toContain('No club');

  await world.pass(60_000);
  const abroad = world.discord.addGuild('Abroad');
  const elsewhere = abroad.addChannel('games');
  abroad.addMember(ana);
  await world.settle();
  expect(await ana.autocomplete(elsewhere, 'results game', {}, 'game')).toEqual([]);
  for (const path of ['results game', 'results export']) {
    expect((await world.command(ana, path, { game: year }, elsewhere)).text).toContain('I can’t find that');
  }
  expect((await world.command(ana, 'results me', {}, elsewhere)).text).toContain('not played');
});

test('a game and a season stay hidden from someone who cannot see their channel', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const staff = world.guild.addChannel('staff');
  await (await clubYear(world, people, staff, { id: 'term', home: staff.id, week: 1 })).timeUp();
  const outsider = world.person('Zed');
  const [{ value: game }] = await outsider.autocomplete(world.channel, 'results game', {}, 'game');
  const { message } = await world.command(outsider, 'results game');

  hide(staff, outsider);

  for (const option of ['game', 'season']) {
    expect(await outsider.autocomplete(world.channel, 'results export', {}, option)).toEqual([]);
    expect(await people[0].autocomplete(world.channel, 'results export', {}, option)).toHaveLength(1);
  }
  const asks = [
    ['results game', {}],
    ['results game', { game }],
    ['results season', {}],
    ['results season', { season: 'term' }],
    ['results export', { game }],
    ['results export', { season: 'term' }],
  ];
  for (const [path, values] of asks)
    expect((await world.command(outsider, path, values)).text).toContain('you can see');
  expect((await world.click(outsider, message, 'Spreadsheets')).message.attachments).toEqual([]);
});

test('a game whose channel was deleted stays open to its players alone', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const den = world.guild.addChannel('den');
  await (await startEconomy(world, people, { rounds: 1 }, den)).timeUp();
  den.delete();
  await world.settle();
  expect((await world.command(people[0], 'results game')).text).toContain('The year is over');
  expect((await world.command(world.person('Zed'), 'results game')).text).toContain('No game has finished');
});

test('the season shown is this channel’s, or its parent’s, or else the latest', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const [older, newer] = ['monday', 'friday'].map((name) => world.guild.addChannel(name));
  for (const home of [older, newer]) {
    await (await clubYear(world, people, home, { id: home.name, home: home.id, week: 1 })).timeUp();
  }
  const thread = older.addThread('chat');
  await world.settle();
  for (const [from, shown] of [
    [older, older],
    [thread, older],
    [world.channel, newer],
  ]) {
    expect((await world.command(people[0], 'results season', {}, from)).text).toContain(`<#${shown.id}>`);
  }
});

test.each([8, 40])('200 players in %i economies fit every limit', async (economies) => {
  const world = await openWorld();
  const names = crowd(200, (index) => `${'*_'.repeat(14)}${index + 100}`);
  const club = { id: 'term', home: world.channel.id, week: 1 };
  const values = { economies, preset: 'random', reveal: true, rounds: 30 };
  const venue = { guildId: world.guild.id, channelId: world.channel.id };
  await play(world.bot.runtime, { names, values, club, venue, choose: atRandom(1) });
  const reader = world.person('Zed');
  const game = await world.command(reader, 'results game');
  expect(game.message.attachments).toHaveLength(4);
  expect(reader.sees(world.channel).map(textOf).join()).toContain('prove nothing');
  expect((await world.command(reader, 'results season')).text).toContain('Scoring');
  const { attachments } = (await world.command(reader, 'results export', { season: 'term' })).message;
  expect(rowsOf(attachments, 'rounds.csv')).toHaveLength(6000);
});
