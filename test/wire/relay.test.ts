import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { startCartel } from '../support/tables.js';
import { count, latest, openWorld } from '../support/world.js';

const CHAT = 'Write to the cartel';
const MEMBER = /^GET .*\/members\//;

async function atNight() {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  const [writer, partner] = table.members;
  const chat = async (text) => (await world.fillIn(writer, latest(writer.dm.messages, CHAT), CHAT, text)).text;
  return { world, table, writer, chat, heard: (text) => count(partner.dm, text) > 0 };
}

test('a member who is timed out can move by DM, but is not repeated until the timeout ends', async () => {
  const { world, table, writer, chat, heard } = await atNight();
  world.guild.timeOut(writer, world.now() + MINUTE);
  expect(await chat('Rude words')).toMatch(/You are timed out.*Rude words/s);
  await world.write(writer, `bankrupt ${table.council.name}`);
  expect(count(writer.dm, 'Saved')).toBeGreaterThan(0);
  await world.pass(MINUTE);
  await chat('Kind words');
  expect([heard('Rude words'), heard('Kind words')]).toEqual([false, true]);
});

test('nor is someone who has left the server, though one failed look-up stops nobody', async () => {
  const { world, writer, chat, heard } = await atNight();
  world.discord.faults.once(MEMBER, 'serverError');
  await chat('Still here');
  world.discord.faults.once(MEMBER, 'longRateLimit');
  expect(await chat('In doubt')).toMatch(/couldn’t check.*In doubt/s);
  await world.restart();
  world.guild.removeMember(writer);
  expect(await chat('From outside')).toContain('no longer in the server');
  expect(['Still here', 'In doubt', 'From outside'].map(heard)).toEqual([true, false, false]);
});

test('a line is acknowledged before Discord is asked about its writer', async () => {
  const { world, writer } = await atNight();
  const { text, deferred } = await world.fillIn(writer, latest(writer.dm.messages, CHAT), CHAT, 'Pick Ana');
  expect([text.includes('Pick Ana'), deferred]).toEqual([true, true]);
});

test('a narrator who is timed out cannot speak from the desk, or answer a question', async () => {
  const world = await openWorld();
  const narrator = world.person('Nia');
  const { people } = await startCartel(world, world.people(6), { narrator });
  const [ana] = people;
  await world.fillIn(ana, latest(ana.dm.messages, 'Ask the Narrator'), 'Ask the Narrator', 'May I?');
  world.guild.timeOut(narrator, world.now() + HOUR);
  for (const label of ['Say', 'Answer Ana']) {
    const answer = await world.fillIn(narrator, latest(narrator.dm.messages, `[${label}]`), label, 'Rude words');
    expect(answer.text).toContain('You are timed out');
  }
  expect([world.channel, ana.dm].map((channel) => count(channel, 'Rude words'))).toEqual([0, 0]);
});

test('/setup relay turns all of it off in running games, before anything is typed, and on again', async () => {
  const { world, table, writer, chat, heard } = await atNight();
  const mod = world.person('Mod', ['ManageGuild']);
  const copy = await table.panel(writer);
  const opened = await writer.click(copy, CHAT);
  expect((await world.command(mod, 'setup relay', { on: false })).text).toContain('Repeating people’s text: **off**');
  const refusals = [
    await world.after(writer.submit(opened, { text: 'Too late' })),
    await world.click(writer, copy, CHAT),
    await world.command(table.people[0], 'host say', { text: 'Too late' }),
    await world.command(table.people[0], 'host say'),
  ];
  for (const { text } of refusals) expect(text).toContain('This server has turned off');
  expect([heard('Too late'), count(world.channel, 'Too late')]).toEqual([false, 0]);

  await world.command(mod, 'setup relay', { on: true });
  await chat('Back again');
  expect(heard('Back again')).toBe(true);
});

test('a refusal to repeat somebody is the same whatever their role, and nobody else sees it', async () => {
  const world = await openWorld();
  const narrator = world.person('Nia');
  const table = await startCartel(world, world.people(6), { narrator });
  const label = 'Ask the Narrator';
  const answers = new Set();
  const before = world.channel.messages.length;
  for (const person of table.people) {
    world.guild.timeOut(person, world.now() + HOUR);
    answers.add((await world.fillIn(person, latest(person.dm.messages, label), label, 'May I?')).text);
  }
  expect([...answers]).toEqual([expect.stringContaining('You are timed out')]);
  expect([world.channel.messages.length, count(narrator.dm, 'May I?')]).toEqual([before, 0]);
});
