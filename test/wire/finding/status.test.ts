import { expect, test } from 'vitest';
import { SECOND } from '../../../src/lib/time/units.js';
import { hide } from '../../support/hidden.js';
import { openLobby, startEconomy, underMore } from '../../support/tables.js';
import { openWorld, undated } from '../../support/world.js';

test('with no game in the channel, /status lists the server’s, with links and free seats', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const status = async () => undated((await world.command(people[0], 'status')).text);
  expect(await status()).toContain('Open one with `/cartel`');

  const [den, market] = ['den', 'market'].map((name) => world.guild.addChannel(name));
  const table = await startEconomy(world, people, {}, market);
  const lobby = await openLobby(world, 'cartel', people.slice(0, 2), { pace: 'live' }, den);
  await underMore(world, people[0], lobby, 'Add computer player');
  const link = `https://discord.com/channels/${world.guild.id}`;
  const before = await status();
  expect(before).toContain(
    `[Cartel](${link}/${den.id}/${lobby.id}) <#${den.id}> · Played live · 2 joined · 8 seats free`,
  );
  expect(before).toMatch(
    new RegExp(`Lobbies.*Cartel.*Under way.*${link}/${market.id}\\) \\S+ · Round 1\\n+-# As of`, 's'),
  );

  await table.press(people[1], 'Steal', 'Ana');
  await world.pass(SECOND);
  expect(await status()).toBe(before);
  await world.click(people[1], (await table.press(people[1], 'More')).message, 'Ask for a substitute');
  expect(await status()).toContain('Round 1 · 1 seat free');
});

test('games in a hidden channel, its threads, a private thread or another server leave no trace', async () => {
  const world = await openWorld();
  const [ana, outsider] = world.people(2);
  const status = async (who) => undated((await world.command(who, 'status')).text);
  await openLobby(world, 'cartel', [ana], {}, world.guild.addChannel('open'));
  const before = await status(outsider);

  const staff = world.guild.addChannel('staff');
  const secret = world.channel.addThread('secret', { variant: 'private' });
  const abroad = world.discord.addGuild('Abroad');
  for (const person of [ana, outsider]) abroad.addMember(person);
  ana.say(secret, `<@${world.discord.botId}>`);
  await world.settle();
  for (const channel of [staff, staff.addThread('side'), secret, abroad.addChannel('games')]) {
    await openLobby(world, 'economy', [ana], {}, channel);
  }
  hide(staff, outsider);
  await world.pass(SECOND);
  expect(await status(outsider)).toBe(before);
  expect((await status(ana)).match(/Financial Year/g)).toHaveLength(3);
});
