import { expect, test } from 'vitest';
import { selectsOf, textOf } from '../../src/fake-discord/index.js';
import { openLobby, startEconomy, tableAt, underMore } from '../support/tables.js';
import { count, labels, latest, openWorld } from '../support/world.js';

test('unclear text and a name that fits two players get buttons, and are never guessed', async () => {
  const world = await openWorld();
  const people = ['Ana', 'Bo Li', 'Bo Ek', 'Cy', 'Di'].map((name) => world.person(name));
  const table = await startEconomy(world, people);
  const [ana] = people;
  expect(labels(await world.write(ana, 'hello?'))).toEqual(['My panel']);
  expect(labels(await world.write(ana, 'do not steal cy'))).toContain('Steal: Cy');
  const asked = await world.write(ana, 'steal bo');
  expect(labels(asked)).toEqual(['Steal: Bo Li', 'Steal: Bo Ek', 'My panel']);
  expect(textOf(await table.panel(ana))).not.toContain('Saved');
  expect((await world.click(ana, asked, 'Steal: Bo Ek')).text).toContain('Saved: **Steal from Bo Ek**');
  const essay = `${'It has been a long year. '.repeat(70)}Steal from Cy`;
  expect(textOf(await world.write(ana, essay))).toContain('Saved: **Steal from Cy**');
  expect(textOf(await world.write(world.person('Zed'), 'build'))).toContain('no move to make');
});

test('a round whose thread is deleted goes on in the channel, with one board and no pause', async () => {
  const world = await openWorld();
  await startEconomy(world, world.people(10), { economies: 2 });
  await world.down();
  world.channel.threads[0].delete();
  await world.restart(3_600_000);
  expect([count(world.channel, 'Choose your action'), count(world.channel, 'I can post here again')]).toEqual([1, 0]);
});

test('news of the clock and of the end is told once where the channel stands in for a thread', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(10), { economies: 2, rounds: 1 });
  world.channel.threads[0].delete();
  await world.command(table.people[0], 'host pause');
  await world.command(table.people[0], 'host resume');
  const told = (text: string) => [world.channel, world.channel.threads.at(-1)].map((place) => count(place, text));
  expect(told('resumed the game')).toEqual([1, 1]);
  await table.timeUp();
  expect(told(`<#${world.channel.id}>`)).toEqual([0, 1]);
});

test.each(['heard', 'unheard'])(
  'economies keep their threads through a loss of the channel that is %s',
  async (how) => {
    const world = await openWorld();
    const table = await startEconomy(world, world.people(10), { economies: 2 });
    const deadline = await table.deadline();
    if (how === 'unheard') await world.down();
    world.channel.denyBot('ViewChannel');
    await (how === 'unheard' ? world.up() : world.settle());
    world.jump(deadline - world.now() + 3_600_000);
    await world.bot.settle();
    world.channel.allowBot('ViewChannel');
    await world.settle();
    await world.pass(700_000);
    const places = [world.channel, ...world.channel.threads];
    expect(places.map((place) => count(place, 'Choose your action'))).toEqual([0, 1, 1]);
    expect(places.map((place) => count(place, 'I can post here again'))).toEqual([1, 1, 1]);
  },
);

test('a large economy picks its target from a menu', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(20));
  const [ana] = table.people;
  const { message } = await table.press(ana, 'Share');
  expect(selectsOf(message)[0].options).toHaveLength(19);
  expect((await world.select(ana, message, 'Choose a player', 'Tia')).text).toContain('Saved: **Share with Tia**');
});

test('ten play a year in two economies, each in its thread, across a restart, and get a debrief with charts', async () => {
  const world = await openWorld();
  const people = world.people(10);
  const [host] = people;
  const lobby = await openLobby(world, 'economy', people, { economies: 2, rounds: 2, round: '90s' });
  const settings = (await underMore(world, host, lobby, 'Settings')).message;
  await world.select(host, settings, 'Change a setting', 'Economy 2’s cards');
  await world.select(host, settings, 'Economy 2’s cards', 'Very Divided, Welfare state');
  await world.click(host, lobby, 'Start');
  const table = tableAt(world, people, world.channel);
  expect(Math.round(((await table.deadline()) - world.now()) / 10_000)).toBe(9);

  const threads = world.channel.threads.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(threads.map(({ name }) => name.replace(/ \(\w+\)$/, ''))).toEqual([
    'Economy 1: Equal',
    'Economy 2: Very Divided, Welfare state',
  ]);
  expect(threads.map(({ messages }) => messages[1].pings.length)).toEqual([5, 5]);

  await table.press(host, 'Selfless act');
  expect(textOf(host.dm.messages[0])).toContain('Saved: **Selfless act**');
  for (const round of [1, 2]) {
    const choose = (person) => person.click(latest(person.dm.messages, `Round ${round} of 2`), 'Good deed');
    await Promise.all(people.slice(0, 5).map(choose));
    if (round === 1) await world.restart();
    await world.after(Promise.all(people.slice(5).map(choose)));
  }
  for (const thread of threads) expect(count(thread, ' results')).toBe(2);
  expect(textOf(latest(world.channel.messages, 'The year is over'))).toContain('🏆');
  const { attachments } = latest(world.channel.messages, 'To talk over');
  expect(attachments.filter(({ contentType, description }) => contentType === 'image/png' && description)).toHaveLength(
    3,
  );
});

test('where threads and files are not allowed, every economy reports in the channel and the debrief has no charts', async () => {
  const world = await openWorld();
  world.channel.denyBot('CreatePublicThreads', 'AttachFiles');
  const table = await startEconomy(world, world.people(10), { preset: 'secrecy', rounds: 1 });
  await table.press(table.people[0], 'Good deed');
  await table.timeUp();
  expect(world.channel.threads).toEqual([]);
  expect(count(world.channel, 'Round 1 results · Economy 1: Equal\n')).toBe(1);
  expect(count(world.channel, 'Round 1 results · Economy 2: Equal, Anonymous\n')).toBe(1);
  expect(latest(world.channel.messages, 'To talk over').attachments).toEqual([]);
});
