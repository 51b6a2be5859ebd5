import { expect, test } from 'vitest';
import { scoreOldGames } from '../../src/bot/upgrade.js';
import { pages } from '../../src/lib/pages.js';
import { DAY } from '../../src/lib/time/units.js';
import { GRACE_DAYS } from '../../src/match/state/limits.js';
import { defaultServer } from '../../src/match/state/server.js';
import { leaderboardCard } from '../../src/reports/leaderboard.js';
import { recordCard } from '../../src/reports/record.js';
import { forget } from '../../src/runtime/privacy.js';
import type { Runtime } from '../../src/runtime/runtime.js';
import { purge } from '../../src/store/purge.js';
import { allResultsOf } from '../../src/store/results.js';
import { atRandom, crowd, FIVE, GUILD, idOf, openRuntime, type Plan, play } from './games.js';

const flat = { rounds: 1, chart: 'flat' };
/** Ana ends with 19 and Bo with 9, where building gives 15. */
const robbery: Plan = { values: flat, choose: (seat) => (seat === 0 ? { do: 'steal', target: 1 } : { do: 'build' }) };

async function playAll(runtime: Runtime, times: number, plan: Plan = { values: flat }) {
  for (let game = 0; game < times; game++) await play(runtime, plan);
}

function cardOf(runtime: Runtime, reader = 'Ana', server = defaultServer()) {
  return leaderboardCard(runtime, GUILD, idOf(reader), server);
}

async function rowsOf(runtime: Runtime) {
  return (await cardOf(runtime)).lines.filter((line) => /^\*\*\d+\./.test(line));
}

/** As a database from format 1 is, once migrated. */
async function dropResults({ store: { db } }: Runtime) {
  await db.result.deleteMany();
  await db.game.updateMany({ data: { scored: null } });
}

test('the table ranks by points a game, from the third game on', async () => {
  const runtime = await openRuntime();
  await playAll(runtime, 2, robbery);
  expect((await cardOf(runtime)).lines).toEqual(
    expect.arrayContaining(['Nobody has played enough games yet.', 'You are 1 game short of a place.']),
  );
  await play(runtime, { values: flat, names: ['Ana', 'Bo', 'Cy', 'Di', 'Flo'] });
  await play(runtime, { values: flat, names: ['Cy', 'Flo', 'Gus', 'Hal', 'Ivy'] });
  const [ana, bo] = await Promise.all(['Ana', 'Bo'].map((name) => allResultsOf(runtime.store, idOf(name))));
  const average = (results) => Math.round(results.reduce((sum, { points }) => sum + points, 0) / 3);
  expect(average(ana)).toBeGreaterThan(100);
  expect(await rowsOf(runtime)).toEqual([
    `**1.** Ana **${average(ana)}** (3 played, 3 won)`,
    '**2.** Cy **100** (4 played, 2 won)',
    '**2.** Di **100** (3 played, 1 won)',
    `**4.** Bo **${average(bo)}** (3 played, 1 won)`,
  ]);
});

test.each<[string, Plan, boolean]>([
  ['half computers', { names: ['Ana', 'Bo', 'Cy', 'Cog!', 'Jig!', 'Mint!'] }, true],
  ['mostly computers', { names: ['Ana', 'Bo', 'Cog!', 'Jig!', 'Mint!'] }, false],
  ['cut short', { cutShort: true }, false],
  ['in another server', { venue: { guildId: '100000000000000009' } }, false],
])('whether games count that were %s', async (_, plan, counts) => {
  const runtime = await openRuntime();
  await playAll(runtime, 3, { values: flat, ...plan });
  expect((await rowsOf(runtime)).length > 0).toBe(counts);
});

test('a game leaves the table after 90 days, or sooner if the server keeps less', async () => {
  const runtime = await openRuntime();
  await playAll(runtime, 3);
  const after = (days: number) => ({ ...runtime, now: () => runtime.now() + days * DAY });
  expect(await rowsOf(after(89))).toHaveLength(5);
  expect(await rowsOf(after(91))).toEqual([]);
  const { lines } = await cardOf(after(31), 'Ana', { ...defaultServer(), keepDays: 30 });
  expect(lines.join()).toMatch(/last 30 days.*Nobody/);
});

test('a crowd with long names fits one message, which has the reader’s own row', async () => {
  const runtime = await openRuntime();
  const names = crowd(40, (index) => `${'_'.repeat(28)}${index + 100}`);
  await playAll(runtime, 3, {
    names,
    values: flat,
    choose: (seat) => ({ do: seat === 39 ? 'selfless-act' : 'build' }),
  });
  const card = await cardOf(runtime, names[39]);
  expect(pages(card)).toEqual([card]);
  expect(card.lines.join('\n')).toMatch(/\*\*40\.\*\* \S+139 .*\n…and 19 more/);
});

test('forgetting and the purge reach the stored results', async () => {
  const runtime = await openRuntime();
  const { store } = runtime;
  await playAll(runtime, 3);
  await forget(runtime, idOf('Bo'));
  expect(JSON.stringify(await store.db.result.findMany())).not.toMatch(new RegExp(`Bo|${idOf('Bo')}`));
  expect(await rowsOf(runtime)).toHaveLength(4);
  await purge(store, runtime.now() + 366 * DAY, GRACE_DAYS);
  expect(await store.db.result.count()).toBe(0);
});

test('a released database’s records and table are right once it has been upgraded', async () => {
  const runtime = await openRuntime();
  await playAll(runtime, 12, { values: { rounds: 2 }, choose: atRandom(1) });
  for (const show of [() => cardOf(runtime), () => recordCard(runtime, GUILD, idOf('Ana'), 'en')]) {
    const before = await show();
    await dropResults(runtime);
    await scoreOldGames(runtime);
    expect(await show()).toEqual(before);
  }
});

test('the upgrade stores what ending would have, around a forgotten person and a game that cannot be read', async () => {
  const runtime = await openRuntime();
  const { db } = runtime.store;
  await playAll(runtime, 23);
  const [broken] = await db.game.findMany({ take: 1 });
  const stored = (where = {}) => db.result.findMany({ where, orderBy: [{ gameId: 'asc' }, { userId: 'asc' }] });
  const expected = await stored({ gameId: { not: broken.id }, userId: { not: idOf('Bo') } });
  expect(expected).toHaveLength(22 * (FIVE.length - 1));
  await forget(runtime, idOf('Bo'));
  await dropResults(runtime);
  await db.game.update({ where: { id: broken.id }, data: { data: '{}' } });

  await scoreOldGames(runtime);
  expect(await stored()).toEqual(expected);

  await db.game.update({ where: { id: broken.id }, data: { data: broken.data.replace(`"${idOf('Bo')}"`, 'null') } });
  await scoreOldGames(runtime);
  expect(await stored({ gameId: broken.id })).toHaveLength(4);
});
