import { afterEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { startEconomy } from '../support/tables.js';
import { count, everything, openWorld } from '../support/world.js';

afterEach(() => vi.restoreAllMocks());

const left = async (world, table) => (await table.deadline()) - world.now();

/** Nothing has closed, nobody is blamed, the channel was told once, and the round has most of its time again. */
async function expectTimeBack(world, table, round = 1) {
  await world.discord.until(() => count(world.channel, 'that time back') > 0, 'the notice');
  await world.settle();
  expect([count(world.channel, ' results'), count(world.channel, 'that time back')]).toEqual([round - 1, 1]);
  expect(await left(world, table)).toBeGreaterThan(MINUTE);
  await table.timeUp();
  expect(count(world.channel, `in Round ${round}.`)).toBe(0);
}

test.each([
  ['HTTP fails while the gateway is up', (faults) => Object.assign(faults, { httpDown: true })],
  ['the network goes silent', (faults) => faults.silence('network')],
  ['only the gateway goes silent', (faults) => faults.silence('gateway')],
])('no round closes while %s, and health fails', async (_, begin) => {
  const world = await openWorld({ patienceMs: 1500 });
  const table = await startEconomy(world, world.people(5), { pace: 'live' });
  // A heartbeat answered within the last second still counts.
  const realNow = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => realNow() + SECOND);
  await world.settle();
  begin(world.discord.faults);
  world.jump(20 * MINUTE);
  await world.discord.until(() => !world.bot.isServing(), 'the bot to notice');
  world.discord.faults.clear();
  await expectTimeBack(world, table);
});

test('an outage of a few seconds just before a deadline is noticed, and blames nobody', async () => {
  const world = await openWorld({ patienceMs: 1500 });
  const table = await startEconomy(world, world.people(5), { pace: 'live' });
  const deadline = await table.deadline();
  await world.passTo(deadline - 9 * SECOND);
  world.discord.faults.httpDown = true;
  world.jump(3 * SECOND);
  await world.discord.until(() => !world.bot.isServing(), 'the bot to notice');
  expect(world.now()).toBeLessThan(deadline);
  world.jump(4 * SECOND);
  world.discord.faults.clear();
  await world.settle();
  await table.timeUp();
  expect([count(world.channel, 'Round 1 results'), count(world.channel, 'in Round 1.')]).toEqual([1, 0]);
});

test.each([
  ['', () => {}],
  [', across a restart', (world) => world.restart(10 * MINUTE)],
])('nor while its server is unavailable%s, though other servers play on', async (_, meanwhile) => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { pace: 'live' });
  const abroad = world.discord.addGuild('Abroad');
  const theirs = abroad.addChannel('theirs');
  await startEconomy(
    world,
    'ABCDE'.split('').map((name) => world.person(name, [], abroad)),
    { pace: 'live' },
    theirs,
  );
  world.guild.setAvailable(false);
  await world.settle();
  await meanwhile(world);
  await world.pass(3 * MINUTE);
  expect(count(theirs, 'Round 1 results')).toBe(1);
  world.guild.setAvailable(true);
  await expectTimeBack(world, table);
  expect(await left(world, table)).toBeLessThanOrEqual(2 * MINUTE);
});

test('a round whose opening waits behind other messages starts when it arrives', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { pace: 'live' });
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 1000);
  await world.command(table.people[0], 'host say', { text: 'Hold on' });
  for (let minutes = 0; minutes < 10; minutes += 2) await world.pass(2 * MINUTE);
  world.discord.faults.clear();
  await world.pass(20 * SECOND);
  await expectTimeBack(world, table, 2);
});

test('closed DMs hold up no clock', async () => {
  const world = await openWorld();
  const people = world.people(5);
  world.discord.faults.once('POST /users/@me/channels', 'serverError', 1000);
  const table = await startEconomy(world, people, { pace: 'live' });
  await table.timeUp();
  expect(everything(world.channel)).toContain('Round 1 results');
});

test.each([
  ['years ahead', Date.now() - 1000 * DAY, 0],
  ['years behind', Date.now() + 1000 * DAY, 0],
  ['right, and jumps an hour', Date.now(), HOUR],
  ['right, and jumps by years', Date.now(), 1000 * DAY],
])('a machine whose clock is %s skips no phase and purges no history', async (_, start, jump) => {
  const world = await openWorld({ start, ownClock: true });
  const people = world.people(5);
  const played = await startEconomy(world, people, { rounds: 1 }, world.guild.addChannel('played'));
  for (const person of people) await played.press(person, 'Build');
  const table = await startEconomy(world, people, { round: '30m' });

  const { now } = Date;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + jump);
  await world.settle();
  await world.restart();
  await world.settle();
  expect(Math.abs((await left(world, table)) - 30 * MINUTE)).toBeLessThan(MINUTE);
  expect(count(world.channel, ' results')).toBe(0);
  expect((await world.command(people[0], 'results game')).text).toContain('share the win');
});
