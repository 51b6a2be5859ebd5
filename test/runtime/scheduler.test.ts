import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/lib/time/units.js';
import { startClock } from '../../src/match/play/downtime.js';
import { start } from '../../src/match/play/lobby.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { defaultServer } from '../../src/match/state/server.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { Queue } from '../../src/runtime/queue.js';
import { Scheduler } from '../../src/runtime/time/scheduler.js';
import { FIVE, GUILD, idOf, openRuntime } from '../reports/games.js';
import { POSTGRES } from '../support/scratch.js';

/**
 * A live round with five seconds left, on clocks that move only when the test says. The scheduler's timers are real,
 * so time in which none of them ran is a freeze.
 */
async function nearlyOver() {
  let [ticks, offset] = [0, Date.UTC(2030, 0, 7, 12)];
  vi.spyOn(performance, 'now').mockImplementation(() => ticks);
  const base = { ...(await openRuntime()), now: () => ticks + offset };
  const runtime = { ...base, queue: new Queue(base, () => {}) };
  const { queue, store, now } = runtime;
  const venue = { guildId: GUILD, guildName: 'Club', channelId: '2', threads: false };
  const id = await openLobby(runtime, { kind: 'economy', venue, server: defaultServer(), host: null }, (draft) => {
    draft.match.values = { pace: 'live', round: MINUTE };
    draft.match.seats = FIVE.map((name) => newPlayer(idOf(name), name));
    start(draft);
    startClock(draft);
    return draft.match.id;
  });
  const discord = { patienceMs: 5 * SECOND, check: vi.fn(async (shards) => shards), lastWorkedAt: () => workedAt };
  offset += 55 * SECOND;
  const workedAt = now();
  const scheduler = new Scheduler(runtime, discord, () => [0]);
  await scheduler.start();
  onTestFinished(() => scheduler.stop());

  /** A round asks after Discord at most twice, so this is at least two whole ones. */
  const rounds = async () => {
    for (const enough = discord.check.mock.calls.length + 7; discord.check.mock.calls.length < enough; ) {
      scheduler.wake();
      await new Promise(setImmediate);
    }
  };
  await rounds();
  return {
    runtime,
    scheduler,
    discord,
    rounds,
    freeze: (ms) => {
      ticks += ms;
    },
    /** Time in which all was well. */
    async pass(ms) {
      offset += ms;
      await rounds();
    },
    row: () => store.db.game.findUnique({ where: { id } }),
    makeDue: () => store.db.game.updateMany({ where: { id }, data: { dueAt: now() } }),
    round: () =>
      queue.change(id, ({ match: { phase, seats } }) => ({
        number: phase.number,
        left: phase.clock.timer.deadline - now(),
        strikes: Math.max(...seats.map(({ strikes }) => strikes)),
      })),
  };
}

const UNTOUCHED = { number: 1, left: 5 * SECOND, strikes: 0 };

/** Runs `meanwhile` inside the next call of a method, before that does its work. */
function during(object, method, meanwhile) {
  const original = object[method].bind(object);
  vi.spyOn(object, method).mockImplementationOnce(async (...args) => {
    await meanwhile();
    return original(...args);
  });
}

test('with no stall the round closes on time, and the silent are marked', async () => {
  const { pass, round } = await nearlyOver();
  await pass(5 * SECOND);
  expect(await round()).toMatchObject({ number: 2, strikes: 1 });
});

test.each([1100, 4000, 17_000])('a freeze of %i ms is given back', async (ms) => {
  const { freeze, rounds, round } = await nearlyOver();
  freeze(ms);
  await rounds();
  expect(await round()).toEqual(UNTOUCHED);
});

test('nobody is marked silent in a round that a freeze cut into', async () => {
  const { freeze, rounds, pass, round } = await nearlyOver();
  freeze(17 * SECOND);
  await rounds();
  await pass(5 * SECOND);
  expect(await round()).toMatchObject({ number: 2, strikes: 0 });
});

test('jitter writes nothing to a game, however much of it there is', async () => {
  const { freeze, rounds, row } = await nearlyOver();
  const before = await row();
  for (let times = 0; times < 5; times++) {
    freeze(900);
    await rounds();
  }
  expect(await row()).toEqual(before);
});

test('a freeze while Discord is being asked is given back', async () => {
  const { discord, freeze, rounds, round } = await nearlyOver();
  discord.check.mockImplementationOnce(async (shards) => {
    freeze(17 * SECOND);
    return shards;
  });
  await rounds();
  expect(await round()).toEqual(UNTOUCHED);
});

test('a freeze between finding a game due and taking it up closes nothing', async () => {
  const { runtime, freeze, makeDue, rounds, round } = await nearlyOver();
  during(runtime.queue, 'change', () => freeze(17 * SECOND));
  await makeDue();
  await rounds();
  expect(await round()).toEqual(UNTOUCHED);
});

// Holding SQLite's one connection stops every query.
test.skipIf(POSTGRES)('a database that hangs while the process runs on is a stall', async () => {
  const { runtime, scheduler, freeze, rounds, round } = await nearlyOver();
  await runtime.store.transaction(async () => {
    for (let steps = 0; steps < 34; steps++) {
      freeze(500);
      scheduler.wake();
      await new Promise(setImmediate);
    }
  });
  await rounds();
  expect(await round()).toEqual(UNTOUCHED);
});

test('a freeze after which Discord is out of reach is given back once', async () => {
  const { discord, scheduler, freeze, rounds, round } = await nearlyOver();
  discord.check.mockResolvedValue([]);
  freeze(17 * SECOND);
  scheduler.wake();
  await vi.waitUntil(() => scheduler.serving.length === 0, { interval: 1, timeout: 10_000 });
  discord.check.mockResolvedValue([0]);
  freeze(SECOND);
  await rounds();
  expect(await round()).toEqual(UNTOUCHED);
});

test('a freeze that ends in a clean stop is given back at the next start', async () => {
  const { runtime, discord, scheduler, freeze, round } = await nearlyOver();
  freeze(17 * SECOND);
  await scheduler.stop();
  const next = new Scheduler(runtime, discord, () => [0]);
  await next.start();
  await next.stop();
  expect(await round()).toEqual(UNTOUCHED);
});

test('giving time back does not go on for ever where it is slow enough to be a stall itself', async () => {
  const { runtime, freeze, rounds } = await nearlyOver();
  const { db } = runtime.store;
  let credits = 0;
  const $transaction = (work) => {
    credits++;
    freeze(2 * SECOND);
    return db.$transaction(work);
  };
  runtime.store = {
    ...runtime.store,
    db: new Proxy(db, { get: (_, key) => (key === '$transaction' ? $transaction : db[key]) }),
  };
  freeze(2 * SECOND);
  await rounds();
  expect(credits).toBe(2);
});
