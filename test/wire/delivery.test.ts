import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loginDelay } from '../../src/discord/login.js';
import { AFTER_STORE, textOf, titleOf } from '../../src/fake-discord/index.js';
import { DAY, MINUTE, SECOND } from '../../src/lib/time/units.js';
import { openLobby, startEconomy, underMore } from '../support/tables.js';
import { count, latest, openWorld, type World } from '../support/world.js';

const SEND = 'POST /channels/{channel_id}/messages';
const HISTORY = 'GET /channels/{channel_id}/messages';
const NEW_THREAD = 'POST /channels/{channel_id}/threads';

/** Longer than a nonce lasts, and than the outbox ever rests. */
const LONG_AFTER = 10 * MINUTE;

const requestsTo = (world: World, name: string) =>
  world.discord.requests.filter(({ method, route }) => `${method} ${route}` === name);

/** What the bot has sent since the person last wrote. */
function answersTo(person) {
  const { messages } = person.dm;
  return messages.slice(messages.findLastIndex(({ authorId }) => authorId === person.id) + 1).map(textOf);
}

/** Each call lets a stalled message have one more try. */
async function retry(world: World, times = 1) {
  for (let each = 0; each < times; each++) await world.pass(16 * SECOND);
}

async function reconnected(world: World) {
  await world.discord.until(() => world.discord.connections === 1, 'the bot to reconnect');
  await world.settle();
}

test.each(AFTER_STORE)('a message whose reply is lost (%s) is not sent again once its nonce expires', async (fault) => {
  const world = await openWorld();
  const { discord, channel } = world;
  discord.faults.once(SEND, fault);
  discord.onChange(({ kind, message }) => kind === 'create' && !message.ephemeralFor && world.jump(LONG_AFTER));
  const [ana, bo] = world.people(2);
  await world.command(ana, 'economy');
  await retry(world);
  expect(requestsTo(world, SEND)).toHaveLength(1);
  expect(requestsTo(world, HISTORY)).toHaveLength(1);

  await world.click(bo, latest(channel.messages), 'Join');
  expect(channel.messages.map(textOf)).toEqual([expect.stringContaining('Ana, Bo')]);
});

test('such a message is found after a restart, behind more than a page of talk', async () => {
  const world = await openWorld();
  const { discord, channel } = world;
  const [ana] = world.people(1);
  for (let line = 0; line < 150; line++) ana.say(channel, 'chatter');
  discord.faults.once(SEND, 'closeAfterStore');
  discord.faults.once(HISTORY, 'serverError', 100);
  await world.command(ana, 'economy');
  await world.down();
  discord.faults.clear();
  world.jump(LONG_AFTER);
  await world.up();
  // Two pages of the channel, and one of the host's DMs.
  expect(requestsTo(world, HISTORY).filter(({ status }) => status === 200)).toHaveLength(3);
  expect(count(channel, '[Join]')).toBe(1);
});

test.each(['serverError', 'rateLimit'] as const)('after %s, messages come once each and in order', async (fault) => {
  const world = await openWorld();
  const people = world.people(5);
  const lobby = await openLobby(world, 'economy', people);
  world.discord.faults.once(SEND, fault, 9);
  await world.click(people[0], lobby, 'Start');
  await retry(world, 9);
  expect(requestsTo(world, SEND).filter((request) => request.fault)).toHaveLength(9);
  expect(world.channel.messages.map(titleOf)).toEqual([
    'Financial Year',
    'Financial Year begins',
    'Economy 1: Equal',
    'Round 1 of 10',
  ]);
  for (const { dm } of people) expect(dm.messages).toHaveLength(1);
});

test('a click or a DM that Discord delivers twice counts once', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const [ana] = people;
  const lobby = await openLobby(world, 'economy', people);
  world.discord.faults.set({ repeatEvent: 1 });
  await underMore(world, ana, lobby, 'Add computer player');
  expect(textOf(lobby)).toContain('Players: 6');
  await world.click(ana, lobby, 'Start');
  await world.write(ana, 'steal bo');
  expect(answersTo(ana)).toEqual([expect.stringContaining('Saved: **Steal from Bo**')]);
});

test('a DM written while the socket is down is answered once, on the same session', async () => {
  const world = await openWorld();
  const [ana] = (await startEconomy(world, world.people(5))).people;
  world.discord.faults.dropSockets();
  ana.say(ana.dm, 'good deed');
  await reconnected(world);
  expect(world.discord.identifies).toBe(1);
  await world.restart();
  expect(answersTo(ana)).toEqual([expect.stringContaining('Saved: **Good deed**')]);
});

test('a DM that comes while earlier ones cannot be read waits its turn, and is answered once', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const [ana] = (await startEconomy(world, world.people(5))).people;
  await world.down();
  world.discord.faults.once(HISTORY, 'serverError', 1000);
  const starting = world.up();
  await world.discord.until(() => requestsTo(world, HISTORY).length >= 5);
  ana.say(ana.dm, 'good deed');
  await world.discord.until(() => requestsTo(world, HISTORY).length >= 16);
  world.discord.faults.clear();
  await starting;
  expect(answersTo(ana)).toEqual([expect.stringContaining('Saved: **Good deed**')]);
});

test.each([
  ['has only just come out', 0, 0],
  ['is not out yet', 1000, LONG_AFTER],
])('a DM written while the bot is down, to a game whose ending %s, is answered', async (_, failures, wait) => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { rounds: 1 });
  const [ana] = table.people;
  world.discord.faults.once(SEND, 'serverError', failures);
  await table.timeUp();
  await world.pass(wait);
  await world.down();
  world.discord.faults.clear();
  ana.say(ana.dm, 'good deed');
  world.jump(DAY);
  await world.up();
  expect(count(world.channel, 'The year is over')).toBe(1);
  expect(answersTo(ana)).toEqual([expect.stringContaining('no move to make')]);
});

describe('a thread', () => {
  async function aboutToStart() {
    const world = await openWorld();
    const people = world.people(10);
    const lobby = await openLobby(world, 'economy', people, { economies: 2 });
    return { world, start: () => people[0].click(lobby, 'Start') };
  }
  const expectOneEach = ({ channel }: World) =>
    expect(channel.threads.map(({ messages }) => messages.length)).toEqual([2, 2]);

  test.each(AFTER_STORE)('whose creation lost its reply (%s) is not made again', async (fault) => {
    const { world, start } = await aboutToStart();
    world.discord.faults.once(NEW_THREAD, fault, 2);
    await world.after(start());
    await retry(world);
    expectOneEach(world);
  });

  test('is not made again when the gateway, which would have told of it, is down too', async () => {
    const { world, start } = await aboutToStart();
    const { discord } = world;
    discord.faults.once(NEW_THREAD, 'closeAfterStore', 2);
    // The answer to Start comes before the outbox has made either thread.
    discord.onChange(({ kind, message }) => kind === 'create' && message.ephemeralFor && discord.faults.dropSockets());
    await start();
    await discord.until(() => requestsTo(world, NEW_THREAD).length >= 2);
    world.jump(SECOND);
    await discord.until(() => discord.connections === 1);
    await world.settle();
    await retry(world);
    expectOneEach(world);
  });

  test('that was never made is made once a heartbeat shows that the gateway has told all', async () => {
    const { world, start } = await aboutToStart();
    world.discord.faults.once(NEW_THREAD, 'serverError');
    await world.after(start());
    // A new socket's first heartbeat comes after a random part of 41 seconds.
    const jitter = vi.spyOn(Math, 'random').mockReturnValue(0.001);
    onTestFinished(() => jitter.mockRestore());
    world.discord.faults.dropSockets();
    await reconnected(world);
    await expect.poll(() => retry(world).then(() => world.channel.threads.length), { timeout: 10_000 }).toBe(2);
    expectOneEach(world);
  });
});

test.each([1, 2, 16])('a crash loop with %i shards never uses up Discord’s logins for the day', (shards) => {
  let remaining = 1000;
  let time = 0;
  for (;;) {
    const delay = loginDelay({ total: 1000, remaining, reset_after: DAY - time, max_concurrency: 1 }, shards);
    if (remaining > 500) expect(delay).toBe(0);
    time += delay + SECOND;
    if (time >= DAY) break;
    remaining -= shards;
    expect(remaining).toBeGreaterThanOrEqual(50);
  }
  expect(remaining).toBeLessThan(100);
});

test('a delayed edit does not leave a DM panel showing an earlier choice', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  const [panel] = ana.dm.messages;
  world.discord.faults.once('PATCH /channels/{channel_id}/messages/{message_id}', 'serverError', 1000);
  await table.press(ana, 'Build');
  await world.click(ana, panel, 'Good deed');
  world.discord.faults.clear();
  await retry(world);
  expect(textOf(panel)).toContain('Saved: **Good deed**');
});
