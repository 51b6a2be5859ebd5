import { afterEach, expect, test, vi } from 'vitest';
import { DiscordSender } from '../../src/discord/sender.js';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { personalData } from '../../src/runtime/privacy.js';
import { rowsOf } from '../reports/games.js';
import { cartelAt, openLobby, startSeveral, tableAt } from '../support/tables.js';
import { count, everything, labels, latest, openWorld, type World } from '../support/world.js';

afterEach(() => vi.restoreAllMocks());

const START = 'Start several tables';

/** The teacher opens the lobby, and leaves it unless they are one of the `pupils`. */
async function gather(world: World, teacher, pupils, options = {}) {
  const lobby = await openLobby(world, 'cartel', [...new Set([teacher, ...pupils])], { pace: 'live', ...options });
  if (!pupils.includes(teacher)) await world.click(teacher, lobby, 'Leave');
  return lobby;
}

const overviewIn = ({ channel }: World) => latest(channel.messages, 'Cartel at');
const threadsOf = ({ channel }: World) => channel.threads.toSorted((a, b) => a.name.localeCompare(b.name));

/** Whom a thread's first night pinged, which is what brings them into it. */
function seatedIn(thread, people) {
  return people.filter(({ id }) => thread.threadMembers.has(id));
}

async function twoTables(plays = false) {
  const world = await openWorld();
  const pupils = world.people(12);
  const teacher = plays ? pupils[0] : world.person('Teacher');
  const lobby = await gather(world, teacher, pupils);
  return { world, pupils, teacher, lobby, start: () => startSeveral(world, teacher, lobby) };
}

test('28 pupils, some with closed DMs, play at three tables through a pause of all to a joint summary', async () => {
  const world = await openWorld();
  const [teacher, pupils] = [world.person('Teacher'), world.people(28)];
  for (const pupil of pupils.filter((_, place) => place % 5 === 0)) pupil.closeDms();
  const lobby = await gather(world, teacher, pupils, { day: '10m' });
  expect((await world.click(pupils[3], lobby, 'Start')).text).toContain('Only the host');
  const { message: question } = await world.click(teacher, lobby, 'Start');
  await Promise.all([teacher.click(question, START), world.click(teacher, question, START)]);

  const [overview, threads] = [overviewIn(world), threadsOf(world)];
  const seating = threads.map((thread) => seatedIn(thread, pupils));
  expect(seating.map(({ length }) => length)).toEqual([10, 9, 9]);
  expect(new Set(seating.flat()).size).toBe(28);
  expect(labels(lobby)).toEqual([]);

  const [closed] = pupils;
  const own = (await closed.click(overview, 'My table')).message;
  expect(textOf(own)).toContain(`<#${threads[seating.findIndex((table) => table.includes(closed))].id}>`);
  expect((await closed.click(own, 'My panel')).text).toContain('You are');
  expect((await closed.command(world.channel, 'me')).text).toContain('Night 1');
  expect((await closed.command(world.channel, 'vote', { player: 'Bo' })).text).toContain('its own thread');
  expect((await closed.click(overview, 'Pause all')).text).toContain('Only this game’s host');

  await world.click(teacher, overview, 'Pause all');
  await world.pass(10 * MINUTE);
  expect(textOf(overview).match(/Night 1, \d+ still in\n⏸️/g)).toHaveLength(3);
  expect(labels(overview)).toEqual(['My table', 'Rules', 'Resume all', 'Extend all']);
  await world.click(teacher, overview, 'Resume all');
  await world.click(teacher, overview, 'Extend all');
  await world.pass(MINUTE + 10_000);
  expect(threads.map((thread) => count(thread, 'Dawn 1'))).toEqual([0, 0, 0]);
  await world.pass(MINUTE / 2);
  expect((await closed.command(world.channel, 'status')).text.match(/Day 1, \d+ still in/g)).toHaveLength(3);

  // Every table votes its cartel out, a member a day.
  const tables = await Promise.all(threads.map((thread, index) => cartelAt(world, seating[index], thread)));
  for (const day of [0, 1, 2]) {
    for (const [index, { people, members, board }] of tables.entries()) {
      expect(count(world.channel, 'how the tables ended')).toBe(0);
      const voters = people.filter((person) => !members.includes(person));
      const needed = Math.floor((seating[index].length - day) / 2) + 1;
      await world.after(Promise.all(voters.slice(0, needed).map((voter) => voter.click(board(), members[day].name))));
    }
    if (day < 2) await world.pass(MINUTE + 1000);
  }
  const summary = latest(world.channel.messages, 'how the tables ended');
  expect(textOf(summary)).toContain('**The market wins:** 3 of 3');
  expect(textOf(summary)).toContain(tables[2].council.name);
  expect(labels(overview)).toEqual([]);

  const debrief = await world.click(teacher, summary, 'Debrief 2');
  expect(debrief.text).toContain('In all, **14 of 14** hit');
  expect(debrief.text).toContain('Debrief · Table 2');
  await world.click(teacher, debrief.message, labels(debrief.message)[0]);
  expect(threads.map((thread) => count(thread, 'To talk over'))).toEqual([0, 1, 0]);

  const exported = await world.command(teacher, 'results export');
  for (const { id } of threads) expect(exported.text).toContain(`Played in <#${id}>`);
  expect(rowsOf(exported.message.attachments, 'cartel-players.csv')).toHaveLength(28);

  await world.click(teacher, summary, 'Rematch');
  expect(textOf(latest(world.channel.messages, '[Join]'))).toMatch(/Day length: 10 min.*Nobody yet/s);
  expect(latest(world.channel.messages, 'rematch').pings).toHaveLength(28);
});

test('a restart in the middle of starting seats everybody once', async () => {
  const world = await openWorld();
  const pupils = world.people(21);
  const lobby = await gather(world, pupils[0], pupils);
  // The first table opens, the second gets its thread but never hears so, and the third gets nothing.
  const { openThread } = DiscordSender.prototype;
  const asked = vi.spyOn(DiscordSender.prototype, 'openThread').mockImplementation(async function (channelId, name) {
    const id = name.startsWith('Table 3') ? null : await openThread.call(this, channelId, name);
    if (!name.startsWith('Table 1')) throw new Error('No answer');
    return id;
  });
  await pupils[0].click((await pupils[0].click(lobby, 'Start')).message, START);
  await vi.waitUntil(() => asked.mock.calls.length >= 3, 10_000);
  await world.down();
  expect(world.channel.threads).toHaveLength(2);

  asked.mockRestore();
  await world.restart(MINUTE);
  const threads = threadsOf(world);
  expect(threads.map((thread) => count(thread, 'Cartel begins'))).toEqual([1, 1, 1]);
  expect(threads.flatMap((thread) => seatedIn(thread, pupils).map(({ id }) => id)).sort()).toEqual(
    pupils.map(({ id }) => id).sort(),
  );
  expect(textOf(overviewIn(world)).match(/Night 1, 7 still in/g)).toHaveLength(3);
  expect(count(world.channel, 'Cartel at')).toBe(1);
});

test('a host who plays is held to their own table’s rules, and to no other’s', async () => {
  const { world, pupils, teacher, start } = await twoTables(true);
  await start();
  const threads = threadsOf(world);
  const own = threads.findIndex((thread) => seatedIn(thread, pupils).includes(teacher));
  const answers = async (power) => (await world.command(teacher, `host ${power}`)).text.split('\n');
  await answers('extend');
  const again = await answers('extend');
  expect([again[own], again[1 - own]]).toEqual([
    expect.stringContaining('one extension a phase'),
    expect.stringContaining('extended the phase'),
  ]);
  expect(await answers('peek')).toEqual([expect.stringContaining('for one table')]);

  const { message: asked } = await world.command(teacher, 'host end');
  expect(threads.map((thread) => count(thread, 'Cartel ended early'))).toEqual([0, 0]);
  await world.click(teacher, asked, 'Yes, end them all');
  expect([own, 1 - own].map((table) => count(threads[table], 'Cartel ended early'))).toEqual([0, 1]);
  expect(count(threads[own], 'End the game?')).toBe(1);
  const strayed = await world.command(teacher, 'host pause', {}, threads[1 - own]);
  expect(strayed.text).toContain('This thread has no game');
  expect((await world.command(teacher, 'host panel')).text).toContain('[Pause all]');
});

test('without threads the host is told the cure, and a table whose thread is refused starts once it is not', async () => {
  const { world, start } = await twoTables();
  world.channel.denyBot('CreatePublicThreads');
  expect((await start()).text).toContain('Give me Create Public Threads');
  world.channel.allowBot('CreatePublicThreads');

  const { openThread } = DiscordSender.prototype;
  vi.spyOn(DiscordSender.prototype, 'openThread')
    .mockImplementationOnce(openThread)
    .mockImplementationOnce(function (...request) {
      world.channel.denyBot('CreatePublicThreads');
      return openThread.apply(this, request);
    });
  await start();
  expect(textOf(overviewIn(world))).toMatch(/Night 1, 6 still in.*Table 2\*\*\n⚠️ I can’t make this table’s thread/s);
  world.channel.allowBot('CreatePublicThreads');
  await world.settle();
  await world.pass(MINUTE / 2);
  expect(textOf(overviewIn(world)).match(/Night 1, 6 still in/g)).toHaveLength(2);
});

test('the overview outlives its own deletion and a thread’s, forgets whoever asks, and is purged', async () => {
  const { world, pupils, teacher, start } = await twoTables();
  await start();
  const [thread] = threadsOf(world);
  const seated = seatedIn(thread, pupils);
  world.channel.deleteMessage(overviewIn(world));
  thread.delete();
  await world.settle();
  expect(textOf(overviewIn(world))).toContain('out of my reach');
  const annex = world.guild.addChannel('annex');
  await world.settle();
  await world.command(seated[0], 'host move', {}, annex);
  expect(textOf(overviewIn(world))).toContain(`**Table 1** <#${annex.id}>\nNight 1`);

  const [, leaver] = seated;
  expect((await personalData(world.bot.runtime, leaver.id)).games).toHaveLength(2);
  // Forgetting someone includes where their DMs are.
  for (const message of leaver.dm.messages) world.beyondReach.add(message);
  const sure = await world.command(leaver, 'privacy forget');
  await world.click(leaver, sure.message, labels(sure.message)[0]);
  expect(textOf(overviewIn(world))).not.toMatch(new RegExp(`\\b${leaver.name}\\b`));
  // Their own table keeps a bare id until it ends, so that they cannot take another seat at it.
  expect((await personalData(world.bot.runtime, leaver.id)).games).toMatchObject([{ status: 'running', name: null }]);

  await world.click(teacher, (await world.command(teacher, 'host end')).message, 'Yes, end them all');
  expect((await personalData(world.bot.runtime, leaver.id)).games).toEqual([]);
  expect(tableAt(world, seated, annex).last()).toContain('Cartel ended early');
  expect(textOf(latest(world.channel.messages, 'how the tables ended')).match(/Ended early/g)).toHaveLength(2);
  await world.restart(30 * DAY + HOUR);
  await expect.poll(() => world.bot.runtime.store.db.game.count()).toBe(2);
});

test('someone forgotten while the tables are being opened is not seated, named or sent a role', async () => {
  const { world, pupils, start } = await twoTables();
  const [gone] = pupils;
  const warning = (await world.command(gone, 'privacy forget')).message;
  const { openThread } = DiscordSender.prototype;
  vi.spyOn(DiscordSender.prototype, 'openThread').mockImplementationOnce(async function (...given) {
    await gone.click(warning, 'Forget me');
    await vi.waitUntil(() => textOf(warning).includes('You are forgotten'));
    return openThread.apply(this, given);
  });
  await start();
  expect(threadsOf(world).map(everything).join()).not.toContain(gone.name);
  expect(gone.dm.messages).toEqual([]);
  expect((await personalData(world.bot.runtime, gone.id)).games).toEqual([]);
});
