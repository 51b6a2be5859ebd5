import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR } from '../../src/lib/time/units.js';
import { openLobby, startCartel, startEconomy, underMore } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const call = (world) => latest(world.channel.messages, '[Take the seat]');

test('those who have yet to move are reminded once, unless they said no', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [acted, optedOut] = table.entrepreneurs;
  const reminded = (phase) => table.people.map((person) => count(person.dm, `${phase} is still open`));
  const allBut = (...spared) => table.people.map((person) => Number(!spared.includes(person)));
  await table.press(acted, 'Ready');
  await world.click(optedOut, (await table.press(optedOut, 'More')).message, 'Turn reminders off');
  for (const _ of [1, 2]) await world.pass(5 * HOUR);
  await world.restart();
  expect(reminded('Night 1')).toEqual(allBut(optedOut, acted));
  await table.timeUp();
  await table.votes([acted], 'Pass');
  await world.pass(19 * HOUR);
  expect(reminded('Day 1')).toEqual(allBut(optedOut, acted));
});

test('someone on the waiting list finds it under /me, and can leave it', async () => {
  const world = await openWorld();
  await startCartel(world, world.people(6));
  const wanda = world.person('Wanda');
  await world.click(wanda, latest(world.channel.messages, 'This game has started'), 'Join the waiting list');
  const { text, message } = await world.command(wanda, 'me');
  expect(text).toContain('You are on the waiting list');
  await world.click(wanda, message, 'Leave');
  expect((await world.command(wanda, 'me')).text).toContain('You are not in any game');
});

test('a live cartel talks through its panels with no new DM, and a substitute gets the role and the chat', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  const [first, second] = table.members;
  const [, oldPanel] = second.dm.messages;
  const oldButton = buttonsOf(oldPanel)[0].customId;
  await world.fillIn(first, first.dm.messages[1], 'Write to the cartel', 'Raise **prices**');
  await world.write(first, 'this is not for forwarding');
  expect(second.dm.messages.map(textOf)).toEqual([
    expect.stringContaining('Your secret role'),
    expect.stringContaining(`> **${first.name}:** Raise \\*\\*prices\\*\\*`),
  ]);

  await world.click(second, (await table.press(second, 'More')).message, 'Ask for a substitute');
  const sub = world.person('Sub');
  sub.closeDms();
  await world.click(sub, call(world), 'Take the seat');
  await world.fillIn(first, await table.panel(first), 'Write to the cartel', 'Welcome aboard');
  expect(textOf(await table.panel(sub))).toMatch(/You are in the \*\*cartel.*Raise.*Welcome aboard/s);
  expect(JSON.stringify(second.received.map(({ snapshot }) => snapshot))).not.toMatch(
    /Welcome aboard|not for forwarding/,
  );
  expect((await second.clickId(oldPanel, oldButton)).text).toContain('went to a substitute');
});

test('/privacy sends a person their own data, and forgets them while the game stays whole', async () => {
  const world = await openWorld();
  const people = ['Zebedee', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => world.person(name));
  const table = await startEconomy(world, people, { rounds: 1 });
  const [zebedee, bo] = people;
  await table.press(zebedee, 'Steal', 'Bo');
  await table.press(bo, 'Good deed');
  await world.command(zebedee, 'host extend');
  const { message } = await world.command(zebedee, 'privacy data', {}, zebedee.dm);
  expect(JSON.parse(message.attachments[0].data).games).toMatchObject([
    { name: 'Zebedee', host: true, moves: [{ do: 'steal', target: 'Bo' }] },
  ]);
  await table.timeUp();

  await world.click(zebedee, (await world.command(zebedee, 'privacy forget')).message, 'Forget me');
  const { db } = world.bot.runtime.store;
  const tables = await Promise.all(
    [db.game, db.member, db.event, db.person, db.board, db.outbox].map((model) => model.findMany()),
  );
  expect(JSON.stringify(tables)).not.toMatch(new RegExp(`Zebedee|${zebedee.id}|${zebedee.dm.id}`));
  const script = await underMore(world, bo, latest(world.channel.messages, '[Rematch]'), 'Replay script');
  expect(JSON.parse(script.message.attachments[0].data).moves[0]).toEqual({
    by: 'Former player',
    do: 'steal',
    target: 'Bo',
  });
});

test('old games are purged after the server’s limit, and a server 30 days after it removes the bot', async () => {
  const world = await openWorld();
  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'setup history', { days: 90 });
  await startEconomy(world, world.people(5));
  await world.click(mod, (await world.command(mod, 'host end')).message, 'Yes, end it');
  const stored = async (days) => {
    await world.restart(days * DAY);
    await world.restart();
    const { db } = world.bot.runtime.store;
    return Promise.all([db.server, db.game, db.person].map((model) => model.count()));
  };
  expect(await stored(89)).toEqual([1, 1, 5]);
  expect(await stored(2)).toEqual([1, 0, 0]);
  world.guild.removeBot();
  await world.settle();
  expect(await stored(29)).toEqual([1, 0, 0]);
  expect(await stored(2)).toEqual([0, 0, 0]);
});

test('closed DMs keep nobody from playing, and a DM finds the right one of two games', async () => {
  const world = await openWorld();
  const people = world.people(6);
  for (const person of people) person.closeDms();
  const table = await startCartel(world, people);
  const [busy] = table.entrepreneurs;
  busy.openDms();
  const friends = ['V', 'W', 'X', 'Y'].map((name) => world.person(name));
  await startEconomy(world, [busy, ...friends], { round: '14 days' }, world.guild.addChannel('economy'));
  expect((await table.press(table.council, busy.name)).text).toContain('Saved');
  expect(textOf(await world.write(busy, 'ready'))).toContain('Saved: **Ready**');
  expect(textOf(await world.write(busy, 'good deed'))).toContain('Saved: **Good deed**');
  await table.timeUp();
  expect(table.council.dm.messages).toEqual([]);
  expect(everything(world.channel)).not.toMatch(/You are|Saved|picked|inspected|bankrupted|role: /);
});

test('a server’s time zone and quiet hours reach its lobbies', async () => {
  const world = await openWorld({ start: Date.parse('2030-03-30T14:00+02:00') });
  const mod = world.person('Mod', ['ManageGuild']);
  expect((await world.command(mod, 'setup timezone', { zone: 'Atlantis' })).text).toContain(
    'I don’t know the time zone',
  );
  await world.command(mod, 'setup timezone', { zone: 'riga' });
  expect((await world.command(mod, 'setup quiet', { hours: '10pm – 8am' })).text).toContain('22:00 to 08:00');
  const lobby = await openLobby(world, 'cartel', [mod]);
  expect(textOf(lobby)).toContain(`- Night 1: <t:${Date.parse('2030-03-31T08:00+03:00') / 1000}:f>`);
});
