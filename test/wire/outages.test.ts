import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { textsIn } from '../../src/fake-discord/limits/layout.js';
import { economy } from '../../src/games/economy/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { join } from '../../src/match/play/lobby.js';
import { LONG_NAMES } from '../support/names.js';
import { scratchSqlite } from '../support/scratch.js';
import { openLobby, startCartel, startEconomy, underMore, without } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('ten moves in the same instant are all stored', async () => {
  const world = await openWorld();
  const { people, ...table } = await startEconomy(world, world.people(10), { early: false });
  const answers = await Promise.all(people.map((person) => person.click(person.dm.messages[0], 'Selfless act')));
  expect(answers.filter(({ text }) => text.includes('Saved: **Selfless act**'))).toHaveLength(10);
  await world.restart();
  await table.timeUp();
  expect(textOf(latest(world.channel.messages, 'results'))).toContain('Treasury 80: 8 each');
});

test('two deciding votes at once resolve the day once, and the later is told so', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  const [suspect] = table.members;
  const voters = without(table.people, suspect);
  await table.timeUp();
  await table.votes(voters.slice(0, 3), suspect);
  const board = table.board();
  const answers = await world.after(Promise.all(voters.slice(3, 5).map((voter) => voter.click(board, suspect.name))));
  expect(answers.map(({ text }) => /Saved: your vote|That was for Day 1/.exec(text)?.[0]).sort()).toEqual([
    'Saved: your vote',
    'That was for Day 1',
  ]);
  expect([count(world.channel, 'was voted out with 4 votes'), count(world.channel, 'Night 2')]).toEqual([1, 1]);
});

test.each([0, 1, 2, 3])('the last choice landing on the deadline resolves the round once (race %i)', async (race) => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [last, ...others] = table.people;
  for (const person of others) await table.press(person, 'Build');
  world.jump((await table.deadline()) + 1000 - world.now());
  const click = last.click(last.dm.messages[0], 'Selfless act');
  for (let turn = 0; turn < race * 2; turn++) await nextTurn();
  const [answer] = await Promise.all([click, world.bot.settle()]);
  await world.settle();
  expect([count(world.channel, 'Round 1 results'), count(world.channel, 'Round 2 results')]).toEqual([1, 0]);
  expect(everything(world.channel).includes('made 8 for the Treasury')).toBe(answer.text.includes('Saved'));
});

test('a double tap changes nothing', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana, bo] = table.people;
  await table.timeUp();
  await world.after(Promise.all([1, 2].map(() => ana.click(table.board(), bo.name))));
  expect(textOf(table.board())).toContain('**Bo 1**: Ana');
});

test.each([50007, 50278])('a Council with closed DMs (%i) plays the whole game with no public sign', async (code) => {
  const publicRecord = async (closed) => {
    const world = await openWorld({ seed: 4 });
    const people = world.people(6);
    if (closed !== null) people[closed].closeDms(code);
    const table = await startCartel(world, people);
    const { members, council, entrepreneurs } = table;
    for (const [night, member] of members.entries()) {
      await table.press(council, member.name);
      await table.timeUp();
      if (night > 0) break;
      expect(textOf(await table.panel(council))).toContain(`${member.name} **was in the cartel**`);
      await table.votes([council, ...entrepreneurs.slice(0, 2)], 'Pass');
    }
    expect(table.last()).toContain('The market wins');
    expect(council.dm.messages.length > 0).toBe(closed === null);
    const shown = world.channel.messages.map((message) => [
      // The salt is tried first, as it can begin with as many digits as a time has.
      textOf(message).replace(/[0-9a-f]{32,}|\d{9,}/g, ''),
      message.pings.length,
    ]);
    return { shown, councilSeat: people.indexOf(council) };
  };
  const open = await publicRecord(null);
  expect((await publicRecord(open.councilSeat)).shown).toEqual(open.shown);
});

test('one person in two games is asked which, unless only one could take the move', async () => {
  const world = await openWorld();
  const people = world.people(6);
  const [ana] = people;
  const first = await startEconomy(world, people.slice(0, 5));
  const second = await startEconomy(world, without(people, people[1]), {}, world.guild.addChannel('second'));
  await world.write(ana, 'good deed');
  const questions = ana.dm.messages.slice(-2);
  expect(questions.map(textOf)).toEqual(Array(2).fill(expect.stringContaining('more than one game')));
  await world.click(
    ana,
    questions.find((question) => textOf(question).includes(second.channel.id)),
    'Good deed',
  );
  expect(textOf(await first.panel(ana))).not.toContain('Saved');
  expect(
    (await world.command(ana, 'me', {}, ana.dm)).text.match(/waiting for you|nothing for you to do/g).sort(),
  ).toEqual(['nothing for you to do', 'waiting for you']);

  expect(textOf(await world.write(ana, 'steal bo'))).toContain(first.channel.id);
  expect(textOf(await first.panel(ana))).toContain('Saved: **Steal from Bo**');
  expect(textOf(await second.panel(ana))).toContain('Saved: **Good deed**');
});

test('a deleted board is posted again, and when the channel goes too the game pauses and can move', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [host, bo, cy] = table.people;
  await table.timeUp();
  await table.votes([bo], cy);
  world.channel.deleteMessage(table.board());
  await world.settle();
  expect(textOf(table.board())).toContain('**Cy 1**: Bo');

  const left = (await table.deadline()) - world.now();
  world.channel.delete();
  await world.settle();
  expect(textOf(latest(host.dm.messages))).toContain(
    'channel was deleted, so it is paused. You or any player can run `/host move`',
  );
  await world.pass(3 * DAY);
  table.channel = world.guild.addChannel('new-home');
  await world.command(host, 'host move', {}, table.channel);
  expect(textOf(table.board())).toContain('**Cy 1**: Bo');
  expect(Math.abs((await table.deadline()) - world.now() - left)).toBeLessThan(MINUTE);
  await table.votes(without(table.people, bo, cy).slice(0, 3), cy);
  expect(everything(table.channel)).toContain('**Cy** was voted out');
});

test('a board deleted while the bot was down comes back with the next vote', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  await table.timeUp();
  await world.down();
  world.channel.deleteMessage(table.board());
  await world.up();
  await world.command(table.people[0], 'vote', { player: 'Bo' });
  expect(textOf(table.board())).toContain('**Bo 1**: Ana');
});

test.each(['SendMessages', 'ReadMessageHistory'])(
  'losing %s unheard pauses the game at its next message, and getting it back resumes it with nothing missing',
  async (permission) => {
    const world = await openWorld();
    const table = await startEconomy(world, world.people(5));
    await world.down();
    world.channel.denyBot(permission);
    await world.up();
    await table.timeUp();
    expect(textOf(latest(table.people[0].dm.messages))).toContain('I can’t post in your game’s channel');
    await world.pass(2 * DAY);
    world.channel.allowBot(permission);
    await world.settle();
    await world.pass(10 * MINUTE);
    expect([count(world.channel, 'Round 1 results'), count(world.channel, 'Round 2 results')]).toEqual([1, 0]);
    expect(table.last()).toContain('I can post here again');
    expect(count(world.channel, 'that time back')).toBe(0);
    expect((await table.deadline()) - world.now()).toBeGreaterThan(11 * HOUR);
  },
);

test('a game pauses while the bot is out of the server, even if that happened while it was down', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  await world.down();
  world.guild.removeBot();
  await world.up();
  await world.pass(5 * DAY);
  world.guild.addBot();
  await world.settle();
  expect(await table.status()).toMatch(/Round 1 of 10\n⏳ Deadline/);
});

test('a game’s thread is unarchived', async () => {
  const world = await openWorld();
  const thread = world.channel.addThread('table');
  const table = await startCartel(world, world.people(6), {}, thread);
  await table.timeUp();
  thread.archive();
  await world.settle();
  await table.votes([table.people[0]], table.people[1]);
  expect(textOf(table.board())).toContain('**Bo 1**');
});

test('when the disk is full nothing is called saved, and play goes on once there is room', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5), { early: false });
  const [ana, bo] = table.people;
  await table.press(ana, 'Selfless act');
  const { db } = world.bot.runtime.store;
  // A real SQLITE_FULL: the file may not grow, and a trigger makes every move need another page.
  await db.$executeRawUnsafe('CREATE TABLE Ballast (weight BLOB)');
  await db.$executeRawUnsafe(
    'CREATE TRIGGER grow AFTER UPDATE ON Game BEGIN INSERT INTO Ballast VALUES (zeroblob(1000000)); END',
  );
  await db.$queryRawUnsafe('PRAGMA max_page_count = 1');

  expect((await bo.click(bo.dm.messages[0], 'Good deed')).text).toContain('That was not saved');
  expect(textOf(await world.write(bo, 'good deed'))).toContain('That was not saved');
  expect(textOf(await table.panel(bo))).not.toContain('Saved');
  expect(world.logs.join()).toContain('NotSaved');

  await db.$queryRawUnsafe('PRAGMA max_page_count = 100000');
  expect((await table.press(bo, 'Selfless act')).text).toContain('Saved: **Selfless act**');
  await table.timeUp();
  expect(textOf(latest(world.channel.messages, 'results'))).toContain('Treasury 16');
});

test('a game that throws is paused alone, and resumes where it was', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const broken = await startEconomy(world, world.people(5));
  const sound = await startCartel(world, world.people(6), {}, world.guild.addChannel('sound'));
  await broken.press(broken.people[0], 'Selfless act');
  const fault = vi.spyOn(economy.rules, 'close').mockImplementation(() => {
    throw new Error('Ana chose a secret thing');
  });
  await world.pass(12 * HOUR + MINUTE);
  fault.mockRestore();
  expect(broken.last()).toContain('hit a fault and is paused');
  expect(await sound.status()).toContain('Day 1');
  expect(world.logs.join()).not.toContain('secret thing');

  await world.command(broken.people[0], 'host resume');
  expect(textOf(latest(world.channel.messages, 'results'))).toContain('made 8 for the Treasury');
});

test('a game from a newer release is refused, and left as it is', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5));
  const { db } = world.bot.runtime.store;
  const data = JSON.stringify({ version: 999 });
  await db.game.updateMany({ data: { data } });
  expect(await table.status()).toContain('stored by a newer release');
  await world.pass(DAY);
  expect(await db.game.findFirst()).toMatchObject({ data });
});

test('a slow answer is deferred privately, and arrives', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana, bo] = table.people;
  const { queue } = world.bot.runtime;
  const acknowledged = () => world.discord.requests.filter(({ route }) => route.endsWith('/callback')).length;
  const before = acknowledged();
  const bothDeferred = world.discord.until(() => acknowledged() === before + 2);
  for (const method of ['change', 'read']) {
    const real = queue[method].bind(queue);
    vi.spyOn(queue, method).mockImplementationOnce((...args) => bothDeferred.then(() => real(...args)));
  }
  const answers = await Promise.all([
    ana.click(ana.dm.messages[0], 'Build'),
    bo.click(latest(world.channel.messages), 'My panel'),
  ]);
  expect(answers).toMatchObject([
    { acknowledged: true, deferred: true, private: true, text: expect.stringContaining('Saved: **Build**') },
    { acknowledged: true, deferred: true, private: true, text: expect.stringContaining('You have **10 tokens**') },
  ]);
});

test('stopping finishes the move that is in flight', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  const { queue } = world.bot.runtime;
  const real = queue.change.bind(queue);
  let stopped: Promise<void> | undefined;
  vi.spyOn(queue, 'change').mockImplementationOnce((...args) => {
    stopped = world.down();
    return real(...args);
  });
  await ana.click(ana.dm.messages[0], 'Good deed');
  await stopped;
  expect(textOf(ana.dm.messages[0])).toContain('Saved: **Good deed**');
  await world.up();
  expect(textOf(await table.panel(ana))).toContain('Saved: **Good deed**');
});

test('names stay text, never ping, and are told apart by seat', async () => {
  const world = await openWorld();
  const people = ['@everyone', '`x` **y**', 'Bo', 'Bo', '<@1> [a](http://b.c)', 'Cy'].map((name) => world.person(name));
  const table = await startCartel(world, people);
  await table.timeUp();
  expect(labels(table.board()).slice(0, 4)).toEqual(['@everyone', '`x` **y**', 'Bo #3', 'Bo #4']);
  await table.votes([people[1]], people[0]);
  await world.click(people[2], table.board(), 'Bo #4');
  expect(textOf(table.board())).toContain('**@\u200beveryone 1**: \\`x\\` \\*\\*y\\*\\*\n**Bo \\#4 1**: Bo \\#3');
  expect(labels(await world.write(people[5], 'vote bo'))).toEqual(['Vote: Bo #3', 'Vote: Bo #4', 'Pass', 'My panel']);
  const ids = people.map(({ id }) => id);
  for (const message of world.channel.messages) {
    expect(ids).toEqual(expect.arrayContaining([...message.pings]));
    expect([message.content, ...textsIn(message.components)].join('\n')).not.toMatch(/@everyone|<@1>|http:\/\//);
  }
});

// The rounds of such a game are played in test/match/sizes.test.ts.
test('200 players in 40 economies are dealt in, and private answers about them fit', async () => {
  const world = await openWorld();
  const people = LONG_NAMES.map((name) => world.person(name));
  const [host, accountant] = [people[0], world.person('Accountant')];
  const lobby = await openLobby(world, 'economy', [host], { economies: 40, rounds: 3, welfare: true, accountant });
  const { queue, store } = world.bot.runtime;
  await queue.change((await store.db.game.findFirst()).id, (draft) => {
    for (const person of people.slice(1, -1)) join(draft, person);
  });
  await world.click(people.at(-1), lobby, 'Join');
  await underMore(world, host, lobby, 'Settings');
  await world.click(host, lobby, 'Start');
  expect(world.channel.threads).toHaveLength(40);
  expect(people.filter(({ dm }) => dm.messages.length === 0)).toEqual([]);

  const [panel] = host.dm.messages;
  await host.click(panel, 'Vandalise');
  await host.click(panel, labels(panel)[0]);
  expect(textOf(panel)).toContain('Saved: **Vandalise');
  await world.command(accountant, 'host peek');
  await world.command(host, 'status');
  await world.click(accountant, latest(accountant.dm.messages), 'Remove');
  expect(world.discord.violations).toEqual([]);
});
