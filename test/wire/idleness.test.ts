import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const call = (world) => latest(world.channel.messages, '[Take the seat]');

test('talk is a sign of life only in the game’s own channel, and so is “I’m still here”', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6), { night: '10s' });
  const [ana, bo, ...quiet] = table.people;
  await table.timeUp();
  await table.votes([ana], 'Pass');
  quiet[0].say(world.guild.addChannel('general'), 'Lovely weather');
  await world.write(bo, 'I have my doubts about Ana', world.channel);
  await table.timeUp();
  expect(textOf(latest(world.channel.messages, 'didn’t hear from you'))).toMatch(/^Cy, Di, Ed, Flo:/);

  await table.timeUp();
  await table.timeUp();
  expect(textOf(call(world))).toContain('**Cy**, **Di**, **Ed**, **Flo**');
  await world.click(quiet[0], call(world), 'I’m still here');
  expect(textOf(call(world))).toContain('from **Di**, **Ed**, **Flo**?');
});

test('an error from Discord is no departure, but an unknown member is', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { anonymous: true });
  world.discord.faults.once(/GET .*members/, 'serverError', 5);
  await table.timeUp();
  await world.pass(MINUTE);
  expect(
    world.discord.requests.filter(({ route, status }) => route.includes('members') && status === 200),
    // Each was also looked up at the deal.
  ).toHaveLength(10);
  expect(everything(world.channel)).not.toContain('Substitute');
  world.guild.removeMember(table.people[1]);
  await table.timeUp();
  expect(textOf(call(world))).toContain('from **Bo**?');
});

test('a table of either game that nobody plays gives no scores', async () => {
  const world = await openWorld();
  const people = world.people(6);
  const tables = [await startCartel(world, people), await startEconomy(world, people, {}, world.guild.addChannel('b'))];
  for (let half = 0; half < 9; half++) await world.pass(12 * HOUR + MINUTE);
  for (const { channel } of tables) expect(count(channel, 'Nobody has come back')).toBe(1);
  expect((await world.command(people[0], 'results me')).text).toContain('You have not played a game to its end');
});
