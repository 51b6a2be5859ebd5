import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { changeServer } from '../../src/runtime/servers.js';
import { narrated, openLobby, startCartel, startEconomy, startSeveral, underMore } from '../support/tables.js';
import { count, labels, latest, openWorld } from '../support/world.js';

test('More shows each person what they may use, from the lobby to the ending', async () => {
  const world = await openWorld();
  const [people, zed] = [world.people(4), world.person('Zed', ['ManageGuild'])];
  const [ana, bo] = people;
  const more = async (who, message) => (await who.click(message, 'More')).message;
  const lobby = await openLobby(world, 'cartel', people);
  expect(labels(lobby)).toEqual(['Join', 'Leave', 'Start', 'Fill and start', 'Rules', 'More']);
  expect(labels(await more(bo, lobby))).toEqual(['Notify me']);
  await underMore(world, bo, lobby, 'Notify me');
  expect(labels(await more(bo, lobby))).toEqual(['Stop notifying me']);

  const hosts = await more(ana, lobby);
  expect(labels(hosts)).toEqual(['Settings', 'Add computer player', 'Notify me']);
  for (const _ of [5, 6, 7]) await world.click(ana, hosts, 'Add computer player');
  expect(textOf(hosts)).toContain('as player 7');
  expect(labels(lobby)).not.toContain('Fill and start');
  await world.click(ana, lobby, 'Start');

  const first = latest(world.channel.messages, 'Cartel begins');
  expect(labels(await more(zed, first))).toEqual(['Follow', 'Host’s panel', 'Seal', 'Notify me']);
  expect(labels(await more(bo, first))).toEqual([
    'Role card',
    'Turn reminders off',
    'Ask for a substitute',
    'Quit',
    'Seal',
    'Back',
  ]);
  await world.command(zed, 'host end');
  const ending = latest(world.channel.messages, '[Rematch]');
  expect(labels(await more(ana, ending))).toEqual(['History', 'Seal', 'Replay script', 'Notify me']);
  expect((await underMore(world, zed, ending, 'Seal')).text).toContain('The line that was sealed');
});

test('Start asks a host of twelve whether to seat them at several tables or at one', async () => {
  const world = await openWorld();
  const people = world.people(12);
  const lobby = await openLobby(world, 'cartel', people);
  expect((await world.click(people[1], lobby, 'Start')).text).toContain('Only the host');
  const { message: question } = await world.click(people[0], lobby, 'Start');
  expect(labels(question)).toEqual(['Start several tables', 'Start as Inquiry', 'Start one table']);
  await world.click(people[0], question, 'Start one table');
  expect([labels(question), count(world.channel, 'Cartel begins')]).toEqual([['My panel'], 1]);

  const hall = world.guild.addChannel('hall');
  await startSeveral(world, people[0], await openLobby(world, 'cartel', people, {}, hall));
  expect(count(hall, 'Cartel at 2 tables')).toBe(1);
});

test('Start asks a host of eleven too, and can seat them all as Inquiry', async () => {
  const world = await openWorld();
  const people = world.people(11);
  const lobby = await openLobby(world, 'cartel', people);
  const { message: question } = await world.click(people[0], lobby, 'Start');
  expect(textOf(question)).toContain('seats 10, and leaves 1 waiting');
  await world.click(people[0], question, 'Start as Inquiry');
  expect(textOf(latest(world.channel.messages, 'Cartel begins'))).toContain('11\u00a0Kai');
});

test('Sums finds its own round and economy', async () => {
  const world = await openWorld();
  const people = world.people(10);
  const table = await startEconomy(world, people, { economies: 2, rounds: 2 });
  for (const _round of [1, 2]) await table.timeUp();
  const reports = world.channel.threads.flatMap(({ messages }) =>
    messages.filter((each) => labels(each).includes('Sums')),
  );
  expect(reports).toHaveLength(4);
  const told = (text) => text.match(/^.*(results|built).*$/gm);
  for (const report of reports) {
    const { text } = await people[0].click(report, 'Sums');
    expect([told(text), text.match(/^-# \d+ \+ \d made = \d+$/gm).length]).toEqual([told(textOf(report)), 5]);
  }
});

test('no private reply in the narrator’s DMs is a copy of the desk', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 9);
  const live = desk();
  const ask = async (power) => (await world.click(narrator, live, power)).message;
  const [ending, replacing, removing] = [await ask('End'), await ask('Replace'), await ask('Remove')];
  await world.click(narrator, ending, 'Back');
  await world.select(narrator, replacing, 'Replace', table.entrepreneurs[0].name);
  await world.select(narrator, removing, 'Remove', table.entrepreneurs[1].name);
  await world.click(narrator, removing, 'Yes, remove');
  expect([ending, replacing, removing].map((each) => [textOf(each), labels(each)])).toEqual([
    [expect.stringMatching(/^Your panel in this chat is up to date\.$/), []],
    [expect.stringMatching(/^✅ .*substitute.*$/), []],
    [expect.stringMatching(/^✅ .*removed.*$/), []],
  ]);
  await world.click(narrator, live, 'Pause');
  expect(textOf(live)).toMatch(/Yet to act \(8\).*Paused.*\[Resume]/s);

  const advance = buttonsOf(live).find(({ label }) => label === 'Advance').customId;
  await world.click(narrator, live, 'Advance');
  expect((await world.after(narrator.clickId(live, advance))).text).toBe(
    'Night 1 had already ended, so nothing changed.',
  );
});

test('/setup relay redraws a running game, and a game that missed it catches up at the first refusal', async () => {
  const world = await openWorld();
  const [member] = (await startCartel(world, world.people(6))).members;
  const [mod, panel] = [world.person('Mod', ['ManageGuild']), latest(member.dm.messages, '[Write to the cartel]')];
  const offered = () => labels(panel).includes('Write to the cartel');
  for (const on of [false, true]) {
    await world.command(mod, 'setup relay', { on });
    expect(offered()).toBe(on);
  }
  await changeServer(world.bot.runtime.store, world.guild.id, { relay: false });
  expect((await world.click(member, panel, 'Write to the cartel')).text).toContain('turned off');
  expect(offered()).toBe(false);
});
