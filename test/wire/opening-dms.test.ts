import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { openLobby, startEconomy } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const OPEN_DM = 'POST /users/@me/channels';

const openings = (world) => world.discord.requests.filter(({ route }) => route === '/users/@me/channels');
const opened = (world) => openings(world).filter(({ status }) => status === 200);

test('a DM channel is opened, once and with no message, on joining, narrating, taking a seat and enrolling', async () => {
  const world = await openWorld();
  const [narrator, substitute, ...people] = world.people(7);
  const lobby = await openLobby(world, 'economy', people);
  expect(opened(world)).toHaveLength(5);
  expect(people.flatMap(({ dm }) => dm.messages)).toEqual([]);

  const second = world.guild.addChannel('second');
  await world.command(people[0], 'cartel', { narrator }, second);
  expect(opened(world)).toHaveLength(5);
  await world.click(narrator, latest(second.messages, '[Accept]'), 'Accept');
  expect(opened(world)).toHaveLength(6);
  await world.click(people[0], lobby, 'Start');
  const officer = world.person('Officer', ['ManageGuild', 'ManageEvents']);
  await world.command(officer, 'host replace', { player: people[1].name, with: substitute });
  expect(opened(world)).toHaveLength(7);

  const hall = world.guild.addChannel('hall');
  const { message } = await world.command(
    officer,
    'club start',
    { game: 'cartel', weekday: 'Monday', time: '19:00' },
    hall,
  );
  await world.after(officer.clickId(message, buttonsOf(message)[0].customId));
  await world.click(world.person('Member'), latest(hall.messages, '[Enrol]'), 'Enrol');
  expect(opened(world)).toHaveLength(8);
});

test('twelve are opened at once and then one every 3 s, across a restart, and the game waits for none', async () => {
  const world = await openWorld({ newDmsPerMinute: 20 });
  const table = await startEconomy(world, world.people(20), { economies: 2 });
  expect(count(world.channel, 'Financial Year begins')).toBe(1);
  expect(opened(world).length).toBeLessThan(20);
  await world.restart();
  for (let step = 0; step < 20; step++) await world.pass(2 * SECOND);

  const times = opened(world).map(({ at }) => at);
  expect(times).toHaveLength(20);
  for (const [index, at] of times.entries()) expect(at - times[0]).toBeGreaterThan((index - 11) * 3 * SECOND - 500);
  expect(table.people.map(({ dm }) => dm.messages.length)).toEqual(Array(20).fill(1));
});

test('someone who is waiting for their turn, and writes first, is answered at once', async () => {
  const world = await openWorld({ newDmsPerMinute: 1 });
  const last = (await startEconomy(world, world.people(5))).people.at(-1);
  expect(last.dm.messages).toEqual([]);
  await world.write(last, 'good deed');
  expect(textOf(latest(last.dm.messages))).toContain('Saved: **Good deed**');
});

/** The last player writes a choice while the bot is down for ten minutes, and before it has opened their channel. */
async function writtenBeforeTheirTurn() {
  const world = await openWorld({ newDmsPerMinute: 1 });
  const table = await startEconomy(world, world.people(5), { round: '3 days' });
  const last = table.people.at(-1);
  await world.down();
  last.say(last.dm, 'good deed');
  await world.restart(10 * MINUTE);
  expect(last.dm.messages).toHaveLength(1);
  return { world, last };
}

test('a choice that was written during downtime, before their turn, is saved when the turn comes', async () => {
  const { world, last } = await writtenBeforeTheirTurn();
  for (let step = 0; step < 5; step++) await world.pass(MINUTE);
  expect(count(last.dm, 'Saved: **Good deed**')).toBe(1);
});

test('or as soon as they write again', async () => {
  const { world, last } = await writtenBeforeTheirTurn();
  await world.write(last, 'did that count');
  expect(count(last.dm, 'Saved: **Good deed**')).toBe(1);
});

test('it is taken before their next choice, which therefore stands', async () => {
  const { world, last } = await writtenBeforeTheirTurn();
  // The first answer is edited away by the second, so each is noted as it comes.
  const saved = new Set();
  world.discord.onChange(({ message }) => {
    for (const [, choice] of message ? textOf(message).matchAll(/Saved: \*\*(.+?)\*\*/g) : []) saved.add(choice);
  });
  await world.write(last, 'selfless act');
  expect([...saved]).toEqual(['Good deed', 'Selfless act']);
  expect(textOf(latest(last.dm.messages))).toContain('Saved: **Selfless act**');
});

test('opening reads no history for those who have not written since they came to the game', async () => {
  const world = await openWorld();
  const people = world.people(5);
  await world.down();
  people[0].say(people[0].dm, 'good deed');
  await world.restart(HOUR);
  await startEconomy(world, people);
  const reads = world.discord.requests.filter(({ method, route }) => method === 'GET' && route.endsWith('/messages'));
  expect([reads.length, count(people[0].dm, 'Saved')]).toEqual([0, 0]);
});

test('when Discord says too fast, everyone waits, and twice as long the next time', async () => {
  const world = await openWorld({ newDmsPerMinute: 20 });
  world.discord.faults.once(OPEN_DM, 'dmsTooFast', 2);
  const table = await startEconomy(world, world.people(5));
  expect(openings(world)).toHaveLength(1);
  await world.passTo(openings(world)[0].at + 31 * SECOND);
  await world.pass(40 * SECOND);
  expect(openings(world)).toHaveLength(2);
  await world.pass(MINUTE);
  expect(table.people.map(({ dm }) => dm.messages.length)).toEqual(Array(5).fill(1));
});

test('in quarantine the operator is told once, the channel nothing, and play goes on through My panel', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  world.discord.faults.quarantined = true;
  const table = await startEconomy(world, world.people(5));
  for (const person of table.people) await table.press(person, 'Build');
  expect(count(world.channel, 'Round 1 results')).toBe(1);
  expect(everything(world.channel)).not.toMatch(/would not let me|keeps failing/);
  expect(openings(world)).toHaveLength(1);
  expect(world.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([
    expect.stringMatching(/quarantined.*appeal/),
  ]);

  world.discord.faults.clear();
  await world.pass(HOUR);
  await table.timeUp();
  expect(table.people.filter(({ dm }) => dm.messages.length === 0)).toEqual([]);
});
