import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { startCartel, startEconomy, without } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

const call = (world) => latest(world.channel.messages, '[Take the seat]');

/** Everyone else passes, which ends the day early, and the night runs out with the cartel taking `victim`, if any. */
async function dayWithout(table, absent, victim?) {
  const living = labels(table.board());
  const voters = without(table.people, absent).filter(({ name }) => living.includes(name));
  await table.votes(voters.slice(0, Math.floor(voters.length / 2 + 1.5)), 'Pass');
  if (victim) await table.press(table.members[0], victim.name);
  await table.timeUp();
}

test('a silent player keeps their seat by speaking up, and quits if nobody takes it', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(6));
  const [ana, bo, cy, di, ed, flo] = table.people;
  const round = async () => {
    for (const person of [ana, bo, cy]) await table.press(person, 'Build');
    await table.timeUp();
  };
  await round();
  await round();
  expect(textOf(call(world))).toContain('**Di**, **Ed**, **Flo**');
  await world.click(di, call(world), 'I’m still here');
  await table.press(ed, 'Build');
  expect(textOf(call(world))).toContain('from **Flo**?');
  await round();
  await round();
  expect(everything(world.channel).match(/\w+(?=\*\* has quit)/g)).toEqual([flo.name]);
});

test('talking by day is a sign of life, in the game’s own channel, and keeps a seat that is on offer', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(10), { night: '10s' });
  const [talker, owl, stray, latecomer] = table.entrepreneurs;
  const elsewhere = world.guild.addChannel('general');
  const day = async (victim) => {
    await table.press(table.members[0], victim.name);
    await world.write(owl, 'Good night', world.channel);
    await table.timeUp();
    const living = labels(table.board());
    const voters = without(table.people, talker, owl, stray, latecomer).filter(({ name }) => living.includes(name));
    for (const person of voters) await world.click(person, table.board(), person === table.council ? 'Pass' : owl.name);
    await world.write(talker, 'I have my doubts about Ana', world.channel);
    await world.write(stray, 'Lovely weather', elsewhere);
    await table.timeUp();
  };
  await day(table.entrepreneurs[4]);
  const prod = latest(world.channel.messages, 'didn’t hear from you');
  expect(prod.pings).toEqual([owl, stray, latecomer].map(({ id }) => id));

  await day(table.entrepreneurs[5]);
  expect(textOf(call(world))).toContain(`**${latecomer.name}**`);
  await table.timeUp();
  await world.write(latecomer, 'Sorry, I was away', world.channel);
  expect(textOf(call(world))).toContain(`from **${owl.name}**, **${stray.name}**?`);
});

test('in an Anonymous economy the prod is private, and a seat is offered only on departure', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { anonymous: true });
  const [ana, bo] = table.people;
  for (const _ of [1, 2, 3]) await table.timeUp();
  expect(count(ana.dm, 'You made no choice in')).toBe(2);
  expect(everything(world.channel)).not.toMatch(/didn’t hear|Substitute/);
  world.guild.removeMember(bo);
  await table.timeUp();
  expect(textOf(call(world))).toContain('from **Bo**?');
});

test('an error from Discord is no departure', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  world.discord.faults.once(/GET .*members/, 'serverError', 5);
  await table.timeUp();
  await world.pass(MINUTE);
  expect(
    world.discord.requests.filter(({ route, status }) => route.includes('members') && status === 200),
  ).toHaveLength(5);
  expect(everything(world.channel)).not.toContain('Substitute');
});

test('whoever stands to lose a seat is told by ping, DM and panel, and a night move does not keep it', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(8), { early: false });
  const { council } = table;
  await table.press(table.members[0], table.entrepreneurs[0].name);
  for (const _day of [1, 2]) {
    await table.timeUp();
    await table.votes(without(table.people, council, table.entrepreneurs[0]), 'Pass');
    await table.timeUp();
  }
  expect(call(world).pings).toEqual([council.id]);
  expect(labels(latest(council.dm.messages))).toEqual(['I’m still here']);
  const { text, message } = await table.press(council, table.entrepreneurs[1].name);
  expect(text).toMatch(/Your seat is on offer.*Saved/s);
  await world.click(council, message, 'I’m still here');
  await table.timeUp();
  await world.pass(13 * HOUR);
  expect(everything(world.channel)).not.toContain('has quit');
});

test('a silent player who asks for a substitute keeps the seat until one comes, and a pause stops the offer’s clock', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { round: '3 days' });
  const [ana, ...others] = table.people;
  for (const _round of [1, 2]) {
    for (const person of others) await table.press(person, 'Build');
    await table.timeUp();
  }
  await world.command(ana, 'host pause');
  expect(textOf(call(world))).toContain('does not run out while the game is paused');
  await world.command(ana, 'host resume');
  await world.click(ana, (await table.press(ana, 'More')).message, 'Ask for a substitute');
  await world.pass(2 * DAY);
  expect(everything(world.channel)).not.toContain('has quit');
});

test('silence adds up over days that end early, but one quick day is not held against anyone', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(10));
  const [absent, ...victims] = table.entrepreneurs;
  await table.timeUp();
  await dayWithout(table, absent, victims[0]);
  expect(everything(world.channel)).not.toContain('didn’t hear');
  await dayWithout(table, absent, victims[1]);
  expect(latest(world.channel.messages, 'didn’t hear').pings).toContain(absent.id);
});

test('a departure is noticed after a day that ends early', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(8));
  world.guild.removeMember(table.council);
  await table.timeUp();
  await dayWithout(table, table.council);
  expect(textOf(call(world))).toContain(`from **${table.council.name}**?`);
});

test.each(['cartel', 'economy'])('a %s table that nobody plays ends with no winner and no scores', async (kind) => {
  const world = await openWorld();
  const table = await (kind === 'cartel' ? startCartel : startEconomy)(world, world.people(6));
  for (let half = 0; half < 9; half++) await world.pass(12 * HOUR + MINUTE);
  expect(table.last()).toMatch(/ended early\nNobody has come back/);
  expect(everything(world.channel)).not.toMatch(/🏆|has quit/);
  expect((await world.command(table.people[0], 'results me')).text).toContain('You have not played a game to its end');
});
