import { expect, test } from 'vitest';
import { limits } from '../../src/match/state/limits.js';
import { openLobby, startCartel, startEconomy } from '../support/tables.js';
import { openWorld } from '../support/world.js';

test('a person can have five lobbies open', async () => {
  const world = await openWorld();
  const ana = world.person('Ana');
  const answers = [];
  for (let lobby = 0; lobby <= 5; lobby++)
    answers.push((await world.command(ana, 'cartel', {}, world.guild.addChannel(`c${lobby}`))).text);
  expect(answers.map((text) => text.includes('You have 5 lobbies open'))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

test('a server can have 200 games open', async () => {
  const world = await openWorld();
  const open = (index) => world.person(`Host ${index}`).command(world.guild.addChannel(`c${index}`), 'economy');
  for (let game = 0; game < limits.gamesPerServer; game += 10)
    await Promise.all(Array.from({ length: 10 }, (_, index) => open(game + index)));
  expect((await open('more')).text).toContain('limit of 200 open games');
});

test('a waiting list holds 50', async () => {
  const world = await openWorld();
  const lobby = await openLobby(world, 'cartel', world.people(60));
  expect((await world.click(world.person('Zed'), lobby, 'Join')).text).toContain('so is its waiting list of 50');
});

test('a flood of clicks is refused, others are served, and the limit wears off', async () => {
  const world = await openWorld();
  const { people } = await startEconomy(world, world.people(5));
  const [ana, bo] = people;
  const answers = await Promise.all(Array.from({ length: 120 }, () => ana.command(world.channel, 'help')));
  expect(answers.filter(({ text }) => text.includes('more than 10 clicks a second')).length).toBeGreaterThan(20);
  expect((await bo.click(bo.dm.messages[0], 'Build')).text).toContain('Saved');
  await world.pass(5000);
  expect((await ana.click(ana.dm.messages[0], 'Build')).text).toContain('Saved');
});

test('the logs hold no token, name, role or move', async () => {
  const world = await openWorld();
  const people = ['Zebedee', 'Yolanda', 'Xerxes', 'Wanda', 'Valdis', 'Ulrika'].map((name) => world.person(name));
  const table = await startCartel(world, people);
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 2);
  await table.press(table.members[0], table.council.name);
  await table.timeUp();
  await world.pass(1000);
  const logged = world.logs.join().replace(/"at":\[[^\]]*\]/g, '');
  expect(logged).toContain('a delivery failed');
  expect(logged).not.toMatch(
    new RegExp(
      [world.discord.token, 'cartel', 'council', 'bankrupt', ...people.map(({ name }) => name)].join('|'),
      'i',
    ),
  );
});
