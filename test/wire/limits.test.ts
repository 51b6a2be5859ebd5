import { expect, test } from 'vitest';
import { limits } from '../../src/match/state/limits.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { defaultServer } from '../../src/match/state/server.js';
import { startCartel } from '../support/tables.js';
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

test('a server can have 200 games open', async () => {
  const world = await openWorld();
  const open = (index) => {
    const venue = {
      guildId: world.guild.id,
      guildName: 'Club',
      channelId: world.guild.addChannel(`c${index}`).id,
      threads: true,
    };
    return world.bot.runtime.queue.create(
      newLobby({ kind: 'economy', venue, server: defaultServer(), host: null }, world.now()),
      () => {},
    );
  };
  const command = async (name) =>
    (await world.command(world.person(name), 'economy', {}, world.guild.addChannel(name))).text;
  await world.command(world.person('Ana'), 'economy');
  await Promise.all(Array.from({ length: limits.gamesPerServer - 2 }, (_, index) => open(index)));
  expect(await command('last')).toContain('Your lobby is open');
  expect(await command('more')).toContain('limit of 200 open games');
});
