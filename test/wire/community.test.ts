import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { cartelAt, openLobby, startCartel, startEconomy, without } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

const call = (world) => latest(world.channel.messages, '[Take the seat]');

test('a week of eight: closed DMs, a silent player replaced, a member gone, a second game and an outage', async () => {
  const world = await openWorld({ seed: 3 });
  const people = world.people(8);
  const [waiting, passerBy] = ['Wanda', 'Pat'].map((name) => world.person(name));
  for (const person of people) person.closeDms();
  const table = await startCartel(world, people, { early: false });
  const { council } = table;
  const [boss, deserter] = table.members;
  const [silent, busy, ...victims] = table.entrepreneurs;
  for (const person of without(people, council)) person.openDms();
  await world.click(waiting, latest(world.channel.messages, 'This game has started'), 'Join the waiting list');
  const friends = ['V', 'W', 'X', 'Y'].map((name) => world.person(name));
  await startEconomy(world, [busy, ...friends], { round: '14 days' }, world.guild.addChannel('economy'));
  const began = world.now();

  // Night and Day 1. The silent player is prodded.
  await table.press(boss, victims[0].name);
  await table.press(council, busy.name);
  expect(textOf(await world.write(busy, 'ready'))).toContain('Saved: **Ready**');
  expect(textOf(await world.write(busy, 'good deed'))).toContain('Saved: **Good deed**');
  await table.timeUp();
  await table.votes(without(people, silent, victims[0]), 'Pass');
  await table.timeUp();
  expect(latest(world.channel.messages, 'didn’t hear from you').pings).toEqual([silent.id]);

  // Night 2 would end while the bot is down.
  await table.press(boss, victims[1].name);
  await world.restart(30 * HOUR);
  expect(await table.status()).toContain('Night 2');
  expect(table.last()).toContain('I was away for 1 day 6 hours');
  await table.timeUp();

  // Day 2. One member leaves the server, and the silent player stays silent.
  world.guild.removeMember(deserter);
  await table.votes([boss, council, busy, victims[2]], 'Pass');
  table.people = without(people, deserter);
  await world.pass(DAY + MINUTE);
  const calls = world.channel.messages.filter((message) => labels(message).includes('Take the seat'));
  expect(calls.map((message) => /from \*\*(\w+)/.exec(textOf(message))[1])).toEqual([silent.name, deserter.name]);
  expect(calls[0].pings).toEqual([waiting.id, silent.id]);
  expect((await world.click(passerBy, calls[0], 'Take the seat')).text).toContain('The waiting list has first call');
  expect((await world.click(victims[0], calls[1], 'Take the seat')).text).toContain('can’t take another');
  expect((await world.click(waiting, calls[0], 'Take the seat')).text).toContain('You are an **entrepreneur**');
  expect((await world.command(silent, 'vote', { player: boss.name })).text).toContain('went to a substitute');

  // Night and Day 3. Nobody takes the member's seat, so it quits, and the other is voted out.
  await table.press(waiting, 'Ready');
  await world.pass(12 * HOUR + MINUTE);
  await world.pass(12 * HOUR + MINUTE);
  expect(everything(world.channel)).toContain(`**${deserter.name}** has quit, role unshown`);
  await table.votes([council, busy, waiting], boss);
  const beforeTheEnd = everything(world.channel);
  await world.pass(12 * HOUR + MINUTE);

  expect(table.last()).toContain('The market wins');
  expect(
    /🏆 (.*)/
      .exec(table.last())[1]
      .match(/(?<=\*\*)\w+(?=\*\*)/g)
      .sort(),
  ).toEqual([council, busy, waiting, ...victims].map(({ name }) => name).sort());
  expect(world.now() - began).toBeGreaterThan(5.5 * DAY);
  expect(council.dm.messages).toEqual([]);
  expect(beforeTheEnd).not.toMatch(/You are|Saved|picked|inspected|bankrupted|role: /);
  for (const person of [busy, waiting, ...victims])
    expect(everything(person.dm)).not.toMatch(/With you in the cartel|picked|not\*\* in the cartel/);
});

test('at night everyone is reminded alike, by day only those who have not voted, and never those who said no', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [acted, optedOut] = table.entrepreneurs;
  const reminded = (phase) => table.people.map((person) => count(person.dm, `⏰ ${phase} is nearly over`));
  const allBut = (...spared) => table.people.map((person) => Number(!spared.includes(person)));
  await table.press(acted, 'Ready');
  await world.click(optedOut, (await table.press(optedOut, 'More')).message, 'Turn reminders off');
  for (const _ of [1, 2]) await world.pass(5 * HOUR);
  await world.restart();
  expect(reminded('Night 1')).toEqual(allBut(optedOut));
  await table.timeUp();
  await table.votes([acted], 'Pass');
  await world.pass(19 * HOUR);
  expect(reminded('Day 1')).toEqual(allBut(optedOut, acted));
});

test('no deadline or reminder falls in quiet hours, across a change of the clocks, and the lobby previews it', async () => {
  const world = await openWorld({ start: Date.parse('2030-03-30T14:00+02:00') });
  const mod = world.person('Mod', ['ManageGuild']);
  expect((await world.command(mod, 'setup timezone', { zone: 'Atlantis' })).text).toContain(
    'I don’t know the time zone',
  );
  await world.command(mod, 'setup timezone', { zone: 'riga' });
  expect((await world.command(mod, 'setup quiet', { hours: '10pm – 8am' })).text).toContain('22:00 to 08:00');
  const people = world.people(6);
  const lobby = await openLobby(world, 'cartel', people);
  const morning = Date.parse('2030-03-31T08:00+03:00');
  expect(textOf(lobby)).toContain(`- Night 1: <t:${morning / 1000}:f>`);

  await world.click(people[0], lobby, 'Start');
  const table = await cartelAt(world, people);
  expect(await table.deadline()).toBe(morning);
  await world.passTo(Date.parse('2030-03-30T21:59+02:00'));
  expect(count(people[0].dm, '⏰')).toBe(1);
  await world.restart(15 * HOUR);
  expect(await table.deadline()).toBe(Date.parse('2030-04-01T08:00+03:00'));
});

test('a phase that opens in quiet hours is reminded of as they end', async () => {
  const world = await openWorld({ start: Date.UTC(2030, 0, 7, 22, 30) });
  await world.command(world.person('Mod', ['ManageGuild']), 'setup quiet', { hours: '22:00-08:00' });
  const [, bo] = (await startEconomy(world, world.people(5))).people;
  await world.passTo(Date.UTC(2030, 0, 8, 7, 55));
  expect(count(bo.dm, '⏰')).toBe(0);
  await world.passTo(Date.UTC(2030, 0, 8, 8));
  expect(count(bo.dm, '⏰')).toBe(1);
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

test('a lobby whose host is forgotten passes to its first player', async () => {
  const world = await openWorld();
  const [ana, ...others] = world.people(7);
  const lobby = await openLobby(world, 'cartel', [ana, ...others]);
  await world.click(ana, (await world.command(ana, 'privacy forget')).message, 'Forget me');
  expect(textOf(lobby)).toContain('Bo presses **Start**');
  expect((await world.click(others[0], lobby, 'Start')).text).toContain('The game is on');
});

test('the cartel talks through its panels with no new DM, and a substitute gets the role and the chat', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [first, second] = table.members;
  const [oldPanel] = second.dm.messages;
  const oldButton = buttonsOf(oldPanel)[0].customId;
  await world.fillIn(first, first.dm.messages[0], 'Write to the cartel', 'Raise **prices**');
  await world.write(first, 'this is not for forwarding');
  expect(second.dm.messages.map(textOf)).toEqual([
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

test('a line typed for the cartel never lands in the lounge, which shows no roles', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(9));
  const {
    members: [caught, partner],
    council,
    entrepreneurs: [victim],
  } = table;
  await table.press(council, caught.name);
  await table.press(partner, victim.name);
  const form = await caught.click(caught.dm.messages[0], 'Write to the cartel');
  await world.command(world.person('Mod', ['ManageGuild']), 'host advance');
  expect((await caught.submit(form, { text: 'We are the cartel' })).text).toContain('That chat is closed to you now');
  await world.fillIn(caught, await table.panel(caught), 'Write in the lounge', 'Bad luck');
  expect(textOf(victim.dm.messages[0])).toContain(`> **${caught.name}:** Bad luck`);
  expect(everything(victim.dm)).not.toMatch(/We are the cartel|in the \*\*cartel/);
  expect(everything(partner.dm)).not.toContain('Bad luck');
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
  const script = await world.click(bo, latest(world.channel.messages, '[Rematch]'), 'Replay script');
  expect(JSON.parse(script.message.attachments[0].data).moves[0]).toEqual({
    by: 'Former player',
    do: 'steal',
    target: 'Bo',
  });
});

test('being forgotten in a running game offers the seat, and is no way to take another', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const bo = table.people[1];
  await world.click(bo, (await world.command(bo, 'privacy forget')).message, 'Forget me');
  expect(textOf(call(world))).toContain('Former player');
  expect((await world.click(bo, call(world), 'Take the seat')).text).toContain('can’t take another');
});

test('old games are purged after the server’s limit, and a server 30 days after it removes the bot', async () => {
  const world = await openWorld();
  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'setup history', { days: 90 });
  await startEconomy(world, world.people(5));
  await world.command(mod, 'host end');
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
