import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MOST_MESSAGES } from '../../src/bot/messages/missed-talk.js';
import { textOf } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { scratchSqlite } from '../support/scratch.js';
import { startCartel } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const HISTORY = 'GET /channels/{channel_id}/messages';
const MAY_BE_MISSING = 'a vote from that time may be missing';

const voteLines = (channel) => everything(channel).match(/\w+ (votes|moves from \w+ to) \*\*\w+\*\*/g) ?? [];

async function openDay(options = {}) {
  const world = await openWorld(options);
  const table = await startCartel(world, world.people(8));
  await table.timeUp();
  const { channel, discord } = world;
  const write = (who, text, where = channel) => who.say(where, `<@${discord.botId}> ${text}`);
  /** Until the returned function is called, Discord fails to give the channel's history. */
  const hideHistory = () => {
    let failing = true;
    discord.faults.always(
      'serverError',
      ({ name, channelId }) => failing && name === HISTORY && channelId === channel.id,
    );
    return () => {
      failing = false;
    };
  };
  return { world, table, channel, write, hideHistory };
}

test('votes from a gap count once and in order, from threads too, and an edited one does not', async () => {
  const { world, table, channel, write } = await openDay();
  const [ana, bo, cy, di] = table.people;
  const thread = channel.addThread('aside');
  write(ana, 'vote Gus');
  await world.settle();
  await world.down();
  write(bo, 'vote Gus');
  write(cy, 'vote Flo', thread);
  write(bo, 'vote Flo');
  di.edit(write(di, 'vote Ed'), `<@${world.discord.botId}> vote Flo`);
  const before = ana.dm.messages.length;
  await world.up();
  await world.restart();
  expect(voteLines(channel)).toEqual([
    'Ana votes **Gus**',
    'Bo votes **Gus**',
    'Cy votes **Flo**',
    'Bo moves from Gus to **Flo**',
  ]);
  expect([ana.dm.messages.length - before, count(di.dm, 'Edits do not count')]).toEqual([0, 1]);
});

test('a day that looks decided waits for the history, where a later click still beats a written vote', async () => {
  const { world, table, channel, write, hideHistory } = await openDay();
  const [ana, bo, cy, di, ed, flo, gus, hal] = table.people;
  await table.votes([ana, bo, cy, di], hal);
  await world.down();
  write(ana, 'vote Gus');
  write(ed, 'vote Gus');
  const showHistory = hideHistory();
  const starting = world.up();
  await world.discord.until(() => world.discord.requests.some(({ fault }) => fault));
  await ed.click(table.board(), 'Hal');
  write(flo, 'vote Gus');
  write(gus, 'pass');
  showHistory();
  await starting;
  await world.settle();
  expect(textOf(table.board())).toContain('**Hal 4**: Bo, Cy, Di, Ed');
  expect(textOf(table.board())).toContain('**Gus 2**: Ana, Flo');
  expect(count(channel, 'Flo votes')).toBe(1);
});

test('a vote that was written before its phase opened does not count in it', async () => {
  const world = await openWorld({ messageContent: true });
  const table = await startCartel(world, world.people(8));
  await world.passTo((await table.deadline()) - 5 * SECOND);
  table.people[0].say(world.channel, 'vote Gus');
  await world.settle();
  await table.timeUp();
  await world.restart();
  expect([textOf(table.board()), voteLines(world.channel)]).toEqual([expect.stringContaining('Day 1'), []]);
});

test('with a full disk a written vote is told so and never counts, and talk is not answered', async () => {
  const { world, table, channel, write } = await openDay({ databaseUrl: scratchSqlite(), messageContent: true });
  world.errorsExpected = true;
  const [ana, bo, cy] = table.people;
  const { db } = world.bot.runtime.store;
  await db.$executeRawUnsafe(`CREATE TRIGGER full BEFORE UPDATE ON Game BEGIN SELECT RAISE(ABORT, 'full'); END`);
  const votes = [write(ana, 'vote Gus'), bo.say(channel, 'vote Gus')];
  await world.write(cy, 'I would vote Gus', channel);
  const refusals = channel.messages.filter((message) => textOf(message).includes('not saved'));
  expect(refusals.map(({ replyTo }) => replyTo)).toEqual(votes);
  await db.$executeRawUnsafe('DROP TRIGGER full');
  await world.down();
  cy.say(channel, 'vote Flo');
  await world.up();
  expect(voteLines(channel)).toEqual(['Cy votes **Flo**']);
});

test.each(['listening', 'down'])('what a flood lost while the bot was %s is never counted', async (state) => {
  const { world, table, channel, write } = await openDay();
  const [ana] = table.people;
  if (state === 'down') await world.down();
  for (const _ of range(30)) write(ana, 'hello');
  write(ana, 'vote Gus');
  await (state === 'down' ? world.up() : world.settle());
  await world.down();
  write(ana, 'vote Flo');
  world.jump(MINUTE);
  write(ana, 'vote Ed');
  await world.up();
  expect([voteLines(channel), count(ana.dm, 'too many messages')]).toEqual([['Ana votes **Ed**'], 1]);
});

test.each(['is too long', 'cannot be read'])(
  'a history that %s is given up for good, and the channel is told',
  async (why) => {
    const { world, table, channel, write, hideHistory } = await openDay();
    world.errorsExpected = why === 'cannot be read';
    const [ana, bo] = table.people;
    await world.down();
    const showHistory = why === 'cannot be read' ? hideHistory() : () => {};
    for (const _ of range(why === 'is too long' ? MOST_MESSAGES + 500 : 0)) bo.say(channel, 'la');
    write(ana, 'vote Gus');
    world.jump(SECOND);
    const before = world.discord.requests.length;
    const hurry = setInterval(() => world.errorsExpected && world.jump(16 * SECOND), 20);
    await world.up().finally(() => clearInterval(hurry));
    const reads = world.discord.requests.slice(before).filter(({ method, route }) => `${method} ${route}` === HISTORY);
    expect(reads.length).toBeLessThanOrEqual(MOST_MESSAGES / 100 + 1 + table.people.length);
    showHistory();
    await world.restart();
    expect([voteLines(channel), count(channel, MAY_BE_MISSING)]).toEqual([[], 1]);
  },
);

test('after a backup is restored, votes from a later day do not count in the restored one', async () => {
  const { world, table, channel, write } = await openDay({ databaseUrl: scratchSqlite() });
  const file = sqliteFile(world.databaseUrl);
  const [ana, bo] = table.people;
  await world.down();
  copyFileSync(file, `${file}.then`);
  await world.up();
  const kept = new Set([...channel.messages, ...table.people.flatMap(({ dm }) => dm.messages)]);
  for (const _ of range(10)) bo.say(channel, 'la');
  await world.settle();
  write(ana, 'vote Gus');
  await world.settle();
  await table.timeUp();
  await table.timeUp();
  write(bo, 'vote Flo');
  await world.settle();
  expect(textOf(latest(channel.messages, '[Withdraw]'))).toMatch(/Day 2.*\*\*Flo 1\*\*/s);

  await world.down();
  for (const message of [...channel.messages, ...table.people.flatMap(({ dm }) => dm.messages)])
    if (!kept.has(message)) world.beyondReach.add(message);
  copyFileSync(`${file}.then`, file);
  await world.restart(HOUR);
  const status = await table.status();
  expect([/Day 1.*\*\*Gus 1\*\*: Ana/s.test(status), status.includes('**Flo 1**')]).toEqual([true, false]);
});
