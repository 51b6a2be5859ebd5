import { expect, test } from 'vitest';
import { selectsOf, textOf } from '../../src/fake-discord/index.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { openLobby, startCartel, startEconomy, underMore } from '../support/tables.js';
import { everything, labels, latest, openWorld } from '../support/world.js';

test('a lobby survives a restart, and only its host starts it, with enough players', async () => {
  const world = await openWorld();
  const [ana, bo, ...rest] = world.people(6);
  const lobby = await openLobby(world, 'cartel', [ana, bo]);
  expect((await world.click(ana, lobby, 'Start')).text).toContain('needs 6 players, so 4 more');
  await world.restart();
  for (const person of [bo, ...rest]) await world.click(person, lobby, 'Join');
  expect(textOf(lobby)).toContain('**Players: 6** (6 to 10)\nAna, Bo, Cy, Di, Ed, Flo\n');
  expect((await world.click(bo, lobby, 'Start')).text).toContain('Only the host (Ana)');
  await world.click(ana, lobby, 'Start');
  expect(everything(world.channel)).toContain('Night 1');
  expect(labels(lobby)).not.toContain('Start');
});

test('sixteen people go from /cartel to the deal of Inquiry, and its rematch is Inquiry too', async () => {
  const world = await openWorld();
  const people = world.people(16);
  const [ana, bo] = people;
  const lobby = await openLobby(world, 'cartel', people, { setup: 'inquiry' });
  expect(textOf(lobby)).toMatch(/\*\*Inquiry\*\*.* our own.*\*\*Players: 16\*\* \(6 to 16\)/s);
  expect((await world.click(bo, lobby, 'Rules')).text).toMatch(/Bank.*Whistleblower/s);

  const { message: settings } = await underMore(world, ana, lobby, 'Settings');
  expect(textOf(settings)).toContain('Opening: **Day first**');
  await world.select(ana, settings, 'Change a setting', 'Setup');
  await world.select(ana, settings, 'Setup', 'Classic');
  expect(textOf(settings)).toMatch(/seats only 10.*\*\*Kai\*\*.*would go to the top of the waiting list/s);
  await world.click(ana, settings, 'Change it anyway');
  expect(textOf(lobby)).toContain('**Waiting list:** Kai');
  expect((await world.click(bo, lobby, 'Switch to Inquiry')).text).toContain('Only the host');
  await world.click(ana, lobby, 'Switch to Inquiry');

  await world.click(ana, lobby, 'Start');
  expect(everything(world.channel)).toMatch(/Among the 16 of you.*Day 1/s);
  const told = (role: string) => people.filter(({ dm }) => everything(dm).includes(role)).length;
  expect(['the **Bank**', 'the **Whistleblower**', 'its **Ringleader**'].map(told)).toEqual([1, 1, 1]);

  await world.command(world.person('Mod', ['ManageGuild']), 'host end');
  await world.click(ana, latest(world.channel.messages, '[Rematch]'), 'Rematch');
  expect(textOf(latest(world.channel.messages, '[Join]'))).toContain('(6 to 16)');
});

test('Settings changes a length through a form, and is the host’s alone', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  const lobby = await openLobby(world, 'cartel', [ana, bo]);
  expect(labels((await bo.click(lobby, 'More')).message)).not.toContain('Settings');
  const { message } = await underMore(world, ana, lobby, 'Settings');
  await world.select(ana, message, 'Change a setting', 'Night length');
  expect((await world.fillIn(ana, message, 'Type a value', 'ages')).text).toContain('I can’t read “ages”');
  await world.fillIn(ana, message, 'Type a value', '1.5 hours');
  await world.select(ana, message, 'Change a setting', 'Causes at dawn');
  await world.select(ana, message, 'Causes at dawn', 'On');
  expect(textOf(lobby)).toContain('Night length: 1 hour 30 minutes.');
  expect(textOf(lobby)).toContain('Dawn says why each player left.');
  await world.command(ana, 'host transfer', { to: bo });
  expect((await world.select(ana, message, 'Change a setting', 'Pace')).text).toContain('Only the host');
});

test('settings that disagree are refused in a command, and asked about under Settings', async () => {
  const world = await openWorld();
  const [ana] = world.people(1);
  const { text } = await world.command(ana, 'economy', { anonymous: true, preset: 'secrecy' });
  expect(text).toMatch(/disagree.*\n- Preset: \*\*Open against Anonymous\*\*\n- Anonymous: \*\*On\*\*/);
  expect(world.channel.messages).toEqual([]);

  const lobby = await openLobby(world, 'economy', [ana], { preset: 'secrecy', economies: 2 });
  const { message } = await underMore(world, ana, lobby, 'Settings');
  await world.select(ana, message, 'Change a setting', 'Anonymous');
  await world.select(ana, message, 'Anonymous', 'On');
  expect(textOf(message)).toContain('Preset: **Open against Anonymous** → dropped');
  expect(textOf(lobby)).toContain('Economy 1: Equal\n');
  await world.click(ana, message, 'Change them too');
  expect(textOf(lobby)).toContain('Economies 1, 2: Equal, Anonymous\n');
});

test('a channel holds one game, even when two are opened at once', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  const answers = await world.after(
    Promise.all([ana.command(world.channel, 'cartel'), bo.command(world.channel, 'economy')]),
  );
  expect(answers.filter(({ text }) => text.includes('already has a game'))).toHaveLength(1);
  expect(world.channel.messages).toHaveLength(1);
});

test('games in two servers do not touch each other', async () => {
  const world = await openWorld();
  const other = world.discord.addGuild('Other');
  const strangers = ['V', 'W', 'X', 'Y', 'Z'].map((name) => world.person(name, [], other));
  const here = await startCartel(world, world.people(6), { pace: 'live' });
  const there = await startEconomy(world, strangers, {}, other.addChannel('theirs'));
  await here.timeUp();
  expect(await here.status()).toContain('Day 1');
  expect(await there.status()).toContain('Round 1 of 10');
  expect(textOf(strangers[0].dm.messages[0])).toContain('Financial Year in Other');
});

test('a channel where the bot lacks a permission is refused, and /setup check says where to click', async () => {
  const world = await openWorld();
  const owner = world.person('Ana', ['ManageGuild']);
  world.channel.denyBot('ReadMessageHistory', 'AttachFiles');
  expect((await world.command(owner, 'cartel')).text).toContain('I need **Read Message History**');
  expect((await world.command(owner, 'setup check')).text).toMatch(
    /❌ \*\*Read Message History.*⚠️ \*\*Attach Files.*Edit Channel/s,
  );
  world.channel.allowBot('ReadMessageHistory', 'AttachFiles');
  expect((await world.command(owner, 'setup check')).text).toContain('I can run games in this channel');
});

test('a server can keep hosting to one role', async () => {
  const world = await openWorld();
  const role = world.guild.roles.find(({ permission }) => permission === 'ManageEvents');
  await world.command(world.person('Mod', ['ManageGuild']), 'setup hosts', { role });
  expect((await world.command(world.person('Ana'), 'cartel')).text).toContain(`only <@&${role.id}>`);
  expect((await world.command(world.person('Bo', ['ManageEvents']), 'cartel')).text).toContain('Your lobby is open');
});

test('every page of /help opens, in a DM too', async () => {
  const world = await openWorld();
  const ana = world.person('Ana');
  const { message } = await world.command(ana, 'help', {}, ana.dm);
  const topics = selectsOf(message)[0].options.map(({ label }) => label);
  expect(topics).toEqual(
    expect.arrayContaining(['Cartel', 'Financial Year', 'Our rulings', 'Why cartels hurt', 'Privacy']),
  );
  for (const topic of topics)
    expect((await world.select(ana, message, 'Read about…', topic)).text.split('\n')[0]).toBe(topic);
});

test('an option that cannot be read is refused with its cause, and opens nothing', async () => {
  const world = await openWorld();
  const ana = world.person('Ana');
  for (const [options, cause] of [
    [{ night: 'soon' }, 'Night length: I can’t read “soon”'],
    [{ night: '90' }, 'Give a number and a unit'],
    [{ day: '5s' }, 'Day length must be from 10 seconds to 14 days'],
    [{ day: '3 weeks' }, 'Day length must be from 10 seconds to 14 days'],
    [{ start: 'whenever' }, 'Start: I can’t read “whenever”'],
  ])
    expect((await world.command(ana, 'cartel', options)).text).toContain(cause);
  expect(world.channel.messages).toEqual([]);
});

test('a host who leaves is told that they still host, and the estimate is in whole minutes', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  const lobby = await openLobby(world, 'economy', [ana, bo], { pace: 'live', round: '90s', rounds: 3 });
  expect(textOf(lobby)).toContain('Allow about 5 minutes.');
  expect((await world.click(ana, lobby, 'Leave')).text).toContain('You are still the host');
  expect((await world.click(bo, lobby, 'Leave')).text).toBe('You have left.');
});

test('/setup says whether a change reaches games that have started', async () => {
  const world = await openWorld();
  const mod = world.person('Mod', ['ManageGuild']);
  expect((await world.command(mod, 'setup relay', { on: false })).text).toContain('already started too');
  expect((await world.command(mod, 'setup timezone', { zone: 'UTC' })).text).toContain('opened from now on');
});

test('a lobby that expires frees its channel', async () => {
  const world = await openWorld();
  const ana = world.person('Ana');
  const lobby = await openLobby(world, 'cartel', [ana], { pace: 'live' });
  await world.pass(30 * MINUTE);
  expect(textOf(lobby)).toContain('has expired');
  expect((await world.command(ana, 'economy')).text).toContain('Your lobby is open');
});

test('a rematch keeps the settings and the computer players, and calls the others', async () => {
  const world = await openWorld();
  const people = world.people(4);
  const lobby = await openLobby(world, 'cartel', people, { pace: 'live', start: '7pm' });
  for (const _ of [1, 2]) await underMore(world, people[0], lobby, 'Add computer player');
  expect(textOf(lobby)).toContain('Abacus 🤖, Bolt 🤖');
  await world.passTo(Date.UTC(2030, 0, 7, 19));
  await world.command(world.person('Mod', ['ManageGuild']), 'host end');

  await world.click(people[1], latest(world.channel.messages, '[Rematch]'), 'Rematch');
  expect(textOf(latest(world.channel.messages, '[Join]'))).toMatch(/Played live.*Bo, Abacus 🤖, Bolt 🤖/s);
  expect(latest(world.channel.messages, 'wants a rematch').pings).toHaveLength(3);
});
