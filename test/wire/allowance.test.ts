import { expect, test, vi } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { MINUTE, SECOND } from '../../src/lib/time/units.js';
import * as worker from '../../src/reports/worker/run.js';
import { scratchSqlite } from '../support/scratch.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { count, latest, openWorld } from '../support/world.js';

const times = (length, action) => Array.from({ length }, action);
const TOO_MANY = 'too many messages at once';

test('a flood of clicks is refused, others are served, and the limit wears off', async () => {
  const world = await openWorld();
  const [ana, bo] = (await startEconomy(world, world.people(5))).people;
  const answers = await Promise.all(times(150, () => ana.command(world.channel, 'help')));
  expect(answers.filter(({ text }) => text.includes('too much at once')).length).toBeGreaterThan(20);
  expect((await bo.click(bo.dm.messages[0], 'Build')).text).toContain('Saved');
  await world.pass(5000);
  expect((await ana.click(ana.dm.messages[0], 'Build')).text).toContain('Saved');
});

test('a person has one export at a time and few in a row, and can still play', async () => {
  const world = await openWorld();
  const [ana, bo] = (await startEconomy(world, world.people(5), { rounds: 1 })).people;
  await world.pass(13 * 60 * MINUTE);
  const files = ({ message }) => message.attachments.length;

  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { inWorker } = worker;
  vi.spyOn(worker, 'inWorker').mockImplementationOnce((...job) => held.then(() => inWorker(...job)));
  const first = ana.command(world.channel, 'results export');
  expect((await ana.command(world.channel, 'results game')).text).toContain('still making');
  expect(files(await bo.command(world.channel, 'results export'))).toBeGreaterThan(0);
  release();
  expect(files(await first)).toBeGreaterThan(0);

  await world.pass(MINUTE);
  const answers = [];
  for (let asked = 0; asked < 12; asked++) answers.push(await ana.command(world.channel, 'results export'));
  expect(answers.slice(0, 4).every(files)).toBe(true);
  expect(answers.filter(({ text }) => text.includes('too much at once')).length).toBeGreaterThan(5);
  expect((await world.command(ana, 'cartel')).text).toContain('Your lobby is open');
});

test.each(['listening', 'down'])(
  'a flood of DMs while the bot is %s is answered once, and what was dropped never counts',
  async (state) => {
    const world = await openWorld();
    const table = await startEconomy(world, world.people(5));
    const [ana] = table.people;
    await world.write(ana, 'good deed');
    if (state === 'down') await world.down();
    times(40, () => ana.say(ana.dm, 'hello'));
    ana.say(ana.dm, 'steal bo');
    await (state === 'down' ? world.up() : world.settle());
    const answers = ana.dm.messages.filter(({ authorId }) => authorId !== ana.id);
    expect([count(ana.dm, TOO_MANY), textOf(answers.at(-1))]).toEqual([1, expect.stringContaining(TOO_MANY)]);
    expect(answers.length).toBeLessThan(30);

    await world.restart();
    expect(await world.write(ana, 'steal cy')).toBeUndefined();
    await world.restart(MINUTE);
    expect(count(ana.dm, TOO_MANY)).toBe(1);
    expect(textOf(await table.panel(ana))).toContain('Saved: **Good deed');
    expect(textOf(await world.write(ana, 'steal di'))).toContain('Saved: **Steal from Di');
  },
);

test('mentions draw on the same allowance as commands, and only a player is told, once', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  await table.timeUp();
  const [ana, zed] = [table.people[0], world.person('Zed')];
  const bot = `<@${world.discord.botId}>`;
  for (let asked = 0; asked < 8; asked++) await ana.command(world.channel, 'privacy data');
  // Hers would all fit in an allowance that was not yet touched.
  times(18, () => ana.say(world.channel, `${bot} hello`));
  times(25, () => zed.say(world.channel, `${bot} hello`));
  await world.write(ana, `${bot} vote Bo`, world.channel);
  expect([count(ana.dm, TOO_MANY), count(zed.dm, TOO_MANY)]).toEqual([1, 0]);
  expect(textOf(table.board())).not.toContain('**Bo 1**');
  await world.pass(21 * SECOND);
  await world.write(ana, `${bot} vote Bo`, world.channel);
  expect(textOf(table.board())).toContain('**Bo 1**');
});

test('somebody who was only asked to narrate gets no DM, however much they mention the bot', async () => {
  const world = await openWorld();
  const [ana, nia] = [world.person('Ana'), world.person('Nia')];
  await world.command(ana, 'cartel', { narrator: nia });
  const [bot, elsewhere] = [`<@${world.discord.botId}>`, world.guild.addChannel('elsewhere')];
  await world.write(nia, `${bot} hello`, elsewhere);
  times(25, () => nia.say(elsewhere, `${bot} hello`));
  await world.write(nia, `${bot} hello`, elsewhere);
  expect([count(world.channel, nia.id) > 0, nia.dm.messages.length]).toEqual([true, 0]);
});

test('a DM that was not saved stays refused after a restart, and the next one counts', async () => {
  const world = await openWorld({ databaseUrl: scratchSqlite() });
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5));
  const [ana, bo] = table.people;
  const { db } = world.bot.runtime.store;
  await db.$executeRawUnsafe(`CREATE TRIGGER full BEFORE UPDATE ON Game BEGIN SELECT RAISE(ABORT, 'full'); END`);
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError');
  for (const who of [ana, bo]) {
    const refusal = await world.write(who, 'steal cy');
    expect([textOf(refusal), refusal.replyTo.content]).toEqual([expect.stringContaining('not saved'), 'steal cy']);
  }
  await db.$executeRawUnsafe('DROP TRIGGER full');
  await world.down();
  bo.say(bo.dm, 'good deed');
  await world.up();
  expect([count(ana.dm, 'Saved: '), count(bo.dm, 'Saved: **Steal')]).toEqual([0, 0]);
  expect(textOf(await table.panel(ana))).not.toContain('Saved');
  expect(textOf(latest(bo.dm.messages))).toContain('Saved: **Good deed');
});

test('DMs that were given up as unreadable are not counted when they can be read again', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  await world.down();
  ana.say(ana.dm, 'steal bo');
  let failing = true;
  const history = 'GET /channels/{channel_id}/messages';
  world.discord.faults.always(
    'serverError',
    ({ name, channelId }) => failing && name === history && channelId === ana.dm.id,
  );
  const hurry = setInterval(() => world.jump(16 * SECOND), 20);
  await world.up().finally(() => clearInterval(hurry));
  failing = false;
  await world.restart();
  expect(textOf(await table.panel(ana))).not.toContain('Saved');
});
