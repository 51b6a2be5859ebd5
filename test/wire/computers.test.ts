import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { SECOND } from '../../src/lib/time/units.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('one person fills a table, questions it by reply and by tapping, hands over, and gets the same table again', async () => {
  const world = await openWorld();
  const [[ana, bo], { channel }] = [world.people(2), world];
  await world.command(ana, 'cartel', { pace: 'live' });
  const lobby = latest(channel.messages, 'Fill and start');
  expect((await world.click(bo, lobby, 'Fill and start')).text).toContain('Only the host');
  await world.click(ana, lobby, 'Fill and start');
  await world.pass(7 * SECOND);
  const line = latest(channel.messages, '🤖:**');
  const [speaker] = /\*\*\w+ 🤖:\*\*/.exec(line.content);
  for (const ping of [true, false]) {
    const asked = ana.reply(line, 'why?', { ping });
    await world.settle();
    expect([channel.messages.at(-1).replyTo, channel.messages.at(-1).content]).toEqual([
      asked,
      expect.stringContaining(speaker),
    ]);
  }
  const before = channel.messages.length;
  ana.reply(bo.say(channel, `${speaker} it’s me`), 'why?', { ping: false });
  await world.settle();
  expect(channel.messages).toHaveLength(before + 2);

  const tap = async (message, label) => (await world.click(ana, message, label)).message;
  const cog = await tap(await tap(latest(channel.messages, 'Not voting'), 'Talk'), 'Cog 🤖');
  const second = await world.select(ana, cog, 'Ask them', '@Cog What do you think of …?');
  expect(textOf(await tap(second.message, 'Bolt 🤖'))).toContain('Your line is in the channel');
  expect(latest(channel.messages).content).toMatch(/^\*\*Ana:\*\* @Cog What do you think of Bolt\?\n\*\*Cog 🤖:.*Bolt/);

  await tap(await tap(ana.dm.messages[1], 'More'), 'Ask for a substitute');
  await world.click(ana, latest(channel.messages, 'Substitute wanted'), 'Seat a computer');
  expect(count(channel, '**Gizmo 🤖** takes over from Ana')).toBe(1);
  for (let step = 0; step < 40 && count(channel, '[Rematch]') === 0; step++) await world.pass(7 * SECOND);
  await world.click(ana, latest(channel.messages, '[Rematch]'), 'Rematch');
  expect(textOf(latest(channel.messages, '[Start]'))).toMatch(/opens with a day.*Players: 7/s);
});

test('Play alone starts a game in a thread with the chosen role, where Talk is heard, and it counts in no table', async () => {
  const world = await openWorld({ messageContent: true });
  const [ana] = world.people(1);
  const tap = async (message, label) => (await world.click(ana, message, label)).message;
  const pick = async (message, menu, choice) => (await world.select(ana, message, menu, choice)).message;
  const begin = async () => {
    const card = await tap((await world.command(ana, 'help')).message, 'Play alone');
    return tap(
      await pick(await pick(card, 'Your role: Random', 'Competition Council'), 'Difficulty: Normal', 'Hard'),
      'Start',
    );
  };
  const begun = await begin();
  const [thread] = world.channel.threads;
  expect(textOf(begun)).toContain(`begun in <#${thread.id}>`);
  expect(textOf(await begin())).toContain(`already playing alone in <#${thread.id}>`);
  expect([world.channel.threads.length, count(world.channel, 'Day 1')]).toEqual([1, 0]);
  const { db } = world.bot.runtime.store;
  const stored = async () => JSON.parse((await db.game.findFirst()).data);
  expect(await stored()).toMatchObject({ alone: { level: 'hard' }, values: { setup: 'inquiry' } });
  expect((await stored()).state.roles[0]).toBe('council');

  const opened = await tap(latest(thread.messages, 'Not voting'), 'Talk');
  await tap(await tap(opened, 'Bolt 🤖'), 'I suspect Bolt.');
  expect(latest(thread.messages).content).toMatch(/^\*\*Ana:\*\* I suspect Bolt\.\n\*\*Bolt 🤖:/);
  await world.write(ana, 'Cog is acting suspicious, says my aunt Xanthippe', thread);
  expect(latest(thread.messages).content).toMatch(/^\*\*Cog 🤖:/);
  expect(JSON.stringify([await stored(), world.logs])).not.toContain('Xanthippe');
  ana.reply(latest(thread.messages), 'qwerty uiop');
  await world.settle();
  const puzzled = latest(thread.messages);
  expect(labels(await tap(puzzled, 'Talk'))).toContain('I am honest.');

  await tap(await tap(await tap(await tap(begun, 'My panel'), 'More'), 'Quit'), 'Yes, quit');
  for (let step = 0; step < 40 && count(thread, '[Rematch]') === 0; step++) await world.pass(7 * SECOND);
  expect([labels(puzzled), textOf(puzzled)]).toEqual([[], expect.stringContaining('Cog 🤖:')]);
  expect(await db.result.findMany()).toMatchObject([{ ranked: false }]);
  expect(textOf(await tap(latest(thread.messages, '[Rematch]'), 'Rematch'))).toContain(
    'Your role: Competition Council',
  );
  expect(everything(thread)).not.toContain('Difficulty');
});
