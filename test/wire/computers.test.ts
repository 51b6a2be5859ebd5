import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { SECOND } from '../../src/lib/time/units.js';
import { count, labels, latest, openWorld } from '../support/world.js';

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
  const whom = await tap(latest(channel.messages, 'Not voting'), 'Ask');
  expect(labels(whom)).toHaveLength(6);
  const done = await tap(await tap(whom, 'Cog 🤖'), 'Bolt 🤖');
  expect(textOf(done)).toContain('Questions left in this phase: 3');
  expect(latest(channel.messages).content).toMatch(/^Ana asks Cog: “What do you think of Bolt\?”\n\*\*Cog 🤖:.*Bolt/);

  await tap(await tap(await tap(done, 'Ask'), 'Flux 🤖'), 'I’m the Council. Believe me?');
  expect(latest(channel.messages).content).toMatch(/^Ana asks Flux: “I’m the Council.*\n\*\*Flux 🤖:.*Council/m);

  await tap(await tap(ana.dm.messages[1], 'More'), 'Ask for a substitute');
  await world.click(ana, latest(channel.messages, 'Substitute wanted'), 'Seat a computer');
  expect(count(channel, '**Gizmo 🤖** takes over from Ana')).toBe(1);
  for (let step = 0; step < 40 && count(channel, '[Rematch]') === 0; step++) await world.pass(7 * SECOND);
  await world.click(ana, latest(channel.messages, '[Rematch]'), 'Rematch');
  expect(textOf(latest(channel.messages, '[Start]'))).toMatch(/opens with a day.*Players: 7/s);
});
