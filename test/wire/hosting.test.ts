import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { cartelAt, narrated, openLobby, startCartel, startEconomy } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('a narrated live game of ten: a pause, an extension, a held dawn, a substitution, and one advance at the bell', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 10, { pace: 'live' });
  const { members, council, entrepreneurs } = table;
  const left = async () => (await table.deadline()) - world.now();

  await world.click(narrator, desk(), 'Pause');
  await world.pass(14 * MINUTE);
  expect((await table.press(members[0], entrepreneurs[0].name)).text).toContain('Saved');
  await world.click(narrator, desk(), 'Resume');
  const before = await left();
  expect(before).toBeGreaterThan(30_000);
  await world.click(narrator, desk(), 'Extend');
  expect(Math.round(((await left()) - before) / 10_000)).toBe(3);

  await table.press(council, members[0].name);
  await table.timeUp();
  expect(textOf(desk())).toContain(`The cartel bankrupted ${entrepreneurs[0].name}.`);
  expect(textOf(desk())).toMatch(/To read aloud:\*\*\n> The sun comes up over the market\. .* have left the market\./);
  expect(everything(world.channel) + everything(council.dm)).not.toMatch(/Dawn|was in the cartel/);
  expect((await world.write(council, `inspect ${members[1].name}`)).embeds[0].description).toContain(
    'Night 1 has closed',
  );
  await world.restart();
  await world.click(narrator, desk(), 'Reveal');
  expect(count(world.channel, 'Dawn 1')).toBe(1);

  const sub = world.person('Sub');
  await world.command(narrator, 'host replace', { player: members[1].name, with: sub });
  expect(textOf(sub.dm.messages[0])).toContain('You are in the **cartel**');
  await world.fillIn(narrator, desk(), 'Say', 'Order, @everyone');
  expect(table.last()).toContain('**Nora** says:\n> Order, @\u200beveryone');

  const advance = buttonsOf(desk()).find(({ label }) => label === 'Advance').customId;
  world.jump((await left()) + 1000);
  await Promise.all([narrator.clickId(desk(), advance), world.bot.settle()]);
  expect((await narrator.clickId(desk(), advance)).text).toContain('That was for Day 1');
  await world.settle();
  expect(await table.status()).toMatch(/Night 2.*⏳ Deadline/s);

  await table.press(council, 'Sub');
  await world.click(narrator, desk(), 'Advance');
  await world.click(narrator, desk(), 'Reveal');
  await table.votes([council, ...entrepreneurs.slice(1, 4)], members[2]);
  expect(table.last()).toContain('The market wins');
  expect(table.last()).toMatch(
    /host’s log.*paused.*resumed.*extended the phase by 30 seconds.*substitute.*spoke.*Night 2: \*\*Nora\*\* moved the game on/s,
  );
});

test('Advance just after the timer does not end the next phase, or let a held dawn out', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 6, { pace: 'live' });
  const first = desk();
  const advance = buttonsOf(first)[0].customId;
  await table.timeUp();
  expect(labels(first)).not.toContain('Advance');
  expect((await world.after(narrator.clickId(first, advance))).text).toContain('Night 1 had already ended');
  expect(count(world.channel, 'Dawn 1')).toBe(0);
  await world.click(narrator, desk(), 'Reveal');
  await table.timeUp();
  expect((await world.command(narrator, 'host advance')).text).toContain('The game moved on by itself');
  expect(await table.status()).toMatch(/Night 2.*⏳ Deadline/s);
});

test('an Accountant deals one round and vanishes, and the year still ends', async () => {
  const world = await openWorld();
  const accountant = world.person('Abe');
  const table = await startEconomy(world, world.people(5), { anonymous: true, rounds: 3, accountant });
  const [ana, ...others] = table.people;
  const choose = async () => {
    await table.press(ana, 'Steal', 'Bo');
    for (const person of others) await table.press(person, 'Build');
  };
  await choose();
  expect(textOf(latest(accountant.dm.messages))).toContain('Ana **16** (+6) stole 6 from Bo');
  expect(textOf(await table.panel(ana))).toMatch(/You have \*\*10 tokens.*The Accountant has the result/s);
  await world.click(accountant, latest(accountant.dm.messages), 'Deal');
  await world.command(accountant, 'host pause');
  world.guild.removeMember(accountant);

  await choose();
  await world.pass(48 * HOUR + MINUTE);
  expect(table.last()).toContain('The pause has run out');
  await world.pass(2 * HOUR + MINUTE);
  await choose();
  await world.pass(2 * HOUR + MINUTE);
  expect(table.last()).toContain('🏆 **Ana** wins');
  expect(everything(world.channel)).not.toContain('stole');
});

test('with no clock the narrator advances by hand, long after any token has died; abandoned, it ends by itself', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 6, { clock: false });
  await world.pass(13 * DAY);
  expect(await table.status()).toMatch(/Night 1.*Open until the Narrator moves on/s);
  await world.click(narrator, desk(), 'Advance');
  await world.click(narrator, desk(), 'Reveal');
  await world.pass(13 * DAY);
  expect(await table.status()).toContain('Day 1');
  await world.pass(DAY + MINUTE);
  expect(table.last()).toContain('Nobody has come back to this game');
});

test('the narrator’s panel can peek, offer a seat, remove, move, transfer and end', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 9);
  const [offered, removed, heir] = table.entrepreneurs;
  const choose = async (power, choice) => {
    const panel = desk();
    await world.click(narrator, panel, power);
    return world.select(narrator, panel, power, choice);
  };
  expect((await world.click(narrator, desk(), 'Peek')).text).toContain(
    `**${table.council.name}**: Competition Council`,
  );
  expect(table.last()).toContain('**Nora** looked at the secrets.');
  await choose('Replace', offered.name);
  expect((await world.click(narrator, latest(world.channel.messages), 'Take the seat')).text).toContain(
    'has seen this game’s secrets',
  );
  await choose('Remove', removed.name);
  table.channel = world.guild.addChannel('annex');
  await choose('Move', '#annex');
  expect(everything(table.channel)).toMatch(/Night 1.*Take the seat/s);
  await choose('Transfer', heir.name);
  expect((await world.command(narrator, 'host pause', {}, table.channel)).text).toContain('Only this game’s host');

  const mod = world.person('Mod', ['ManageGuild']);
  const { message } = await world.command(mod, 'host panel', {}, table.channel);
  await world.click(mod, message, 'End');
  await world.click(mod, message, 'Yes, end it');
  expect(table.last()).toMatch(
    /Cartel ended early.*looked.*substitute.*removed.*moved the game to.*the host.*\*\*Mod\*\* ended the game/s,
  );
});

function everyPower(someone) {
  return Object.entries({
    panel: {},
    pause: {},
    resume: {},
    extend: {},
    advance: {},
    say: { text: 'Hello' },
    replace: { player: 'Bo' },
    remove: { player: 'Bo' },
    peek: {},
    move: {},
    transfer: { to: someone },
    end: {},
  });
}

test('every power is refused to a bystander, a mere player and another server’s moderator', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [host, , player] = table.people;
  const [{ value: game }] = await host.autocomplete(world.channel, 'host end', { game: '' }, 'game');
  const abroad = world.discord.addGuild('Abroad');
  const theirs = abroad.addChannel('theirs');
  const foreigner = world.person('Foreigner', ['ManageGuild'], abroad);
  world.guild.addMember(foreigner);
  const spare = world.guild.addChannel('spare');
  const before = everything(world.channel);

  for (const person of [world.person('Bystander'), player, foreigner]) {
    for (const [power, options] of everyPower(person)) {
      const answer = await (power === 'move'
        ? world.command(person, 'host move', { game }, spare)
        : world.command(person, `host ${power}`, options));
      expect([power, answer.private, answer.text]).toEqual([
        power,
        true,
        expect.stringContaining('Only this game’s host'),
      ]);
    }
    expect(await person.autocomplete(world.channel, 'host end', { game: '' }, 'game')).toEqual([]);
  }
  for (const power of ['panel', 'move', 'end']) {
    expect((await world.command(foreigner, `host ${power}`, { game }, theirs)).text).toContain('Only this game’s host');
  }
  expect([everything(world.channel), theirs.messages, spare.messages]).toEqual([before, [], []]);
});

test.each([
  ['host', []],
  ['moderator', ['ManageGuild']],
])('a %s who plays cannot peek, and gets one pause and one extension a phase', async (_who, permissions) => {
  const world = await openWorld();
  const ana = world.person('Ana', permissions);
  const table = await startCartel(world, [ana, ...world.people(6).slice(1)]);
  const use = async (power, options?) => (await world.command(ana, `host ${power}`, options)).text;
  expect(await use('peek')).toContain('can’t look at its secrets');
  expect(await use('panel')).not.toContain('[Peek]');
  expect(await use('extend', { length: '2 days' })).toContain('by its own length at most');
  for (const power of ['extend', 'pause', 'resume']) expect(await use(power)).toContain('✅ **Ana**');
  expect(await use('extend')).toContain('one extension a phase');
  expect(await use('pause')).toContain('one pause a phase');
  await table.timeUp();
  expect(await use('extend')).toContain('✅ **Ana**');
  await table.quit(ana);
  expect(await use('peek')).toContain('can’t look at its secrets');
});

test.each([
  ['advance', {}, 'Dawn 1'],
  ['replace', { player: 'Gus' }, 'Substitute wanted'],
  ['remove', { player: 'Gus' }, '**Gus** has quit'],
  ['end', {}, 'The table ended the game'],
])('a host who plays needs most living players to %s', async (power, options, effect) => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  const [ana, bo, cy, di] = table.people;
  expect((await world.command(ana, `host ${power}`, options)).text).toContain('I have asked the table');
  const petition = latest(world.channel.messages, '[Agree]');
  expect((await world.click(world.person('Zed'), petition, 'Agree')).text).toContain('You don’t have a seat');
  for (const person of [bo, bo, cy]) await world.click(person, petition, 'Agree');
  expect(everything(world.channel)).not.toContain(effect);
  await world.click(di, petition, 'Agree');
  expect(everything(world.channel)).toContain(effect);
  expect(labels(petition)).not.toContain('Agree');
});

test('a host who plays cannot get more power by handing the game to a friend', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const friend = world.person('Friend');
  await world.command(table.people[0], 'host transfer', { to: friend });
  expect((await world.command(friend, 'host peek')).text).toContain('can’t look');
  expect((await world.command(friend, 'host end')).text).toContain('I have asked the table');
});

test('a narrator cannot join, and /host end closes a lobby', async () => {
  const world = await openWorld();
  const [ana, nora, ...rest] = world.people(4);
  const lobby = await openLobby(world, 'cartel', [ana, ...rest], { narrator: nora });
  expect((await world.click(nora, lobby, 'Join')).text).toContain('can’t also play');
  await world.command(ana, 'host end');
  expect([textOf(lobby), labels(lobby)]).toEqual([expect.stringContaining('Ana closed this lobby.'), []]);
});

test('a quit while a dawn is held takes effect after it, and cannot change it', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 8);
  const [victim, quitter] = table.entrepreneurs;
  await table.press(table.members[0], victim.name);
  await table.press(table.council, table.members[1].name);
  await table.timeUp();
  for (const person of [table.council, quitter]) await table.quit(person);
  expect(everything(world.channel)).not.toContain('has quit');
  await world.click(narrator, desk(), 'Reveal');
  expect(everything(world.channel)).toMatch(/and \S+ have left the market.*has quit.*has quit/s);
  expect(await table.status()).toMatch(/Day 1.*In the market \(4\)/s);
});

test('a typed Advance just after a deciding vote does not skip the night', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const mod = world.person('Mod', ['ManageGuild']);
  await table.timeUp();
  await table.votes(table.people.slice(0, 4), 'Pass');
  expect((await world.command(mod, 'host advance')).text).toContain('Night 2 has just opened');
});

test('the table is told when the narrator’s chair changes hands, and /me tells a narrator with no clock to move', async () => {
  const world = await openWorld();
  const { table } = await narrated(world, 6, { clock: false });
  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'host transfer', { to: mod });
  expect(table.last()).toContain('**Mod** is now the Narrator, and sees the secrets.');
  await world.command(mod, 'economy', {}, world.guild.addChannel('other'));
  expect((await world.command(mod, 'me', {}, mod.dm)).text).toContain('Night 1: **waiting for you**');
});

test('a moderator’s pause is ended neither by a host who plays nor by a permission that comes back', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  await world.command(world.person('Mod', ['ManageGuild']), 'host pause');
  expect((await world.command(table.people[0], 'host resume')).text).toContain('can’t resume');
  world.channel.denyBot('SendMessages');
  await world.settle();
  world.channel.allowBot('SendMessages');
  await world.settle();
  await world.pass(HOUR);
  expect(await table.status()).toContain('The pause runs out');
  await world.pass(2 * DAY);
  expect(await table.status()).toContain('⏳ Deadline');
});

test('a question to the table is carried when a quit makes its backers enough', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(6));
  const [ana, bo, cy, , , flo] = table.people;
  await world.command(ana, 'host end');
  const petition = latest(world.channel.messages, '[Agree]');
  for (const person of [bo, cy]) await world.click(person, petition, 'Agree');
  await table.quit(flo);
  expect(everything(world.channel)).toContain('The table ended the game');
});

test('the boards that a move leaves behind lose their buttons and say where to go', async () => {
  const world = await openWorld();
  const people = world.people(7);
  const [annex, attic] = ['annex', 'attic'].map((name) => world.guild.addChannel(name));
  const lobby = await openLobby(world, 'cartel', people);
  await world.command(people[0], 'host remove', { player: 'Gus' });
  expect(latest(world.channel.messages, 'removed Gus').pings).toEqual([people[6].id]);
  await world.command(people[0], 'host move', {}, annex);
  await world.click(people[0], latest(annex.messages, '[Join]'), 'Start');
  const table = await cartelAt(world, people.slice(0, 6), annex);
  await table.timeUp();
  const board = table.board();
  await world.command(people[0], 'host move', {}, attic);
  expect([lobby, board].map(labels)).toEqual([[], []]);
  expect([textOf(lobby), textOf(board)]).toEqual(
    [annex, attic].map(({ id }) => expect.stringContaining(`moved to <#${id}>`)),
  );
  expect(count(attic, '[Withdraw]')).toBe(1);
});
