import { expect, test } from 'vitest';
import type { State } from '../../src/games/cartel/rules/state.js';
import { pages } from '../../src/lib/pages.js';
import { untagged } from '../../src/lib/tags.js';
import type { Draft } from '../../src/match/play/draft.js';
import { quitSeat } from '../../src/match/play/phases.js';
import { substitute } from '../../src/match/play/seats/substitutes.js';
import { scoresOf } from '../../src/match/state/results.js';
import { recordCard } from '../../src/reports/record.js';
import { seasonCard } from '../../src/reports/season.js';
import { weeksCounted } from '../../src/reports/worker/standings.js';
import { forget } from '../../src/runtime/privacy.js';
import type { Runtime } from '../../src/runtime/runtime.js';
import { clubWeek, crowd, FIVE, GUILD, idOf, openRuntime, play } from './games.js';

async function tableOf({ store }: Runtime) {
  return untagged((await seasonCard(store, GUILD, 'term', 'en')).lines.join('\n'));
}

/** Dealt in order, the cartel has the first seats. It loses when they quit, and wins when two others do. */
function wonBy(side: 'market' | 'cartel') {
  return (draft: Draft) => {
    const losers = (draft.match.state as State).roles.flatMap((role, seat) =>
      (role === 'cartel') === (side === 'market') ? [seat] : [],
    );
    for (const seat of losers) if (draft.match.status === 'running') quitSeat(draft, seat);
  };
}

test('in a first-edition club, always building scores 100 from any starting pile, with or without Welfare', async () => {
  const runtime = await openRuntime();
  for (const welfare of [false, true]) {
    const match = await play(runtime, { names: crowd(6), values: { equality: 'very-elitist', welfare } });
    expect(scoresOf(match).map(({ points }) => points)).toEqual([100, 100, 100, 100, 100, 100]);
  }
});

test('points are in proportion to that benchmark, and a quitter gets none', async () => {
  const match = await play(await openRuntime(), {
    values: { rounds: 1 },
    choose: (seat) => (seat === 0 ? { do: 'steal', target: 1 } : { do: 'build' }),
    meddle: (draft) => quitSeat(draft, 4),
  });
  // 16, 7 and 13 against 13.
  expect(scoresOf(match).map(({ points }) => points)).toEqual([123, 54, 100, 100, 0]);
});

test('any other year is measured against simulated ones, and the table says so', async () => {
  const runtime = await openRuntime();
  const match = await play(runtime, { values: { rounds: 1, firstEdition: false }, club: clubWeek(1) });
  expect(scoresOf(match)[0]).toMatchObject({ final: 13, benchmark: 12.7, points: 102 });
  expect(await tableOf(runtime)).toContain('in simulated years');
});

test('one week in four is dropped, and at least one of two', () => {
  expect([1, 2, 3, 4, 7, 8, 12].map(weeksCounted)).toEqual([1, 1, 2, 3, 6, 6, 9]);
});

test('a week away costs nothing, and games cut short or of another term count for nothing', async () => {
  const runtime = await openRuntime();
  for (const week of [1, 2, 3]) await play(runtime, { club: clubWeek(week) });
  await play(runtime, { club: clubWeek(4), names: ['Zed', 'Bo', 'Cy', 'Di', 'Cog!'] });
  await play(runtime, { club: clubWeek(5), cutShort: true });
  await play(runtime, { club: clubWeek(6, 'other') });
  const table = await tableOf(runtime);
  expect(table).toContain('**1.** Ana **300** (3 played, 3 won)\n**1.** Bo **300** (4 played, 4 won)');
  expect(table).toContain('**6.** Zed **100**');
  expect(table).toContain('best 3 of 4 weeks');
  expect(table).not.toContain('Cog');
});

test('a season with nothing played out, or in another server, has no table', async () => {
  const runtime = await openRuntime();
  await play(runtime, { club: clubWeek(1), cutShort: true });
  expect(await seasonCard(runtime.store, GUILD, 'term', 'en')).toBeNull();
  await play(runtime, { club: clubWeek(2) });
  expect(await seasonCard(runtime.store, '42', 'term', 'en')).toBeNull();
});

test('a Cartel week has several tables, and the harder win scores more', async () => {
  const runtime = await openRuntime();
  const week = { kind: 'cartel', club: clubWeek(1) };
  await play(runtime, { ...week, names: [...FIVE, 'Flo'], meddle: wonBy('market') });
  await play(runtime, { ...week, names: crowd(6), meddle: wonBy('cartel') });
  await play(runtime, { ...week, names: crowd(6, (index) => `Idle ${index}`) });
  const table = await tableOf(runtime);
  for (const row of ['Cy **325**', 'Player 1 **145**', 'Idle 0 **50**', 'Ana **0**', 'after 1 week.'])
    expect(table).toContain(row);
  expect(table).toContain('gets 325 for a win and a cartel member 145');
  expect((await recordCard(runtime, GUILD, idOf('Cy'), 'en')).lines).toContain('- Competition Council: won 1 of 1');
});

test('a seat’s result goes to its last holder, and a forgotten player leaves the table', async () => {
  const runtime = await openRuntime();
  const club = { ...clubWeek(1), calendar: [Date.UTC(2031, 0, 1)] };
  await play(runtime, { club, meddle: (draft) => substitute(draft, 0, { id: idOf('Sub'), name: '@Sub' }) });
  await forget(runtime, idOf('Bo'));
  const table = await tableOf(runtime);
  expect([...table.matchAll(/\.\*\* (\S+) /g)].map(([, name]) => name)).toEqual(['@\u200bSub', 'Cy', 'Di', 'Ed']);
  expect(table).toContain('a round a week');
  expect((await recordCard(runtime, GUILD, idOf('Ana'), 'en')).lines[0]).toContain('not played');
});

test('200 members with long names fit one message, which has the reader’s own row', async () => {
  const runtime = await openRuntime();
  const names = crowd(200, (index) => `${'_'.repeat(28)}${index + 100}`);
  await play(runtime, { names, club: clubWeek(1), values: { rounds: 1 } });
  const card = await seasonCard(runtime.store, GUILD, 'term', 'en', idOf(names[199]));
  expect(pages(card)).toEqual([card]);
  expect(untagged(card.lines.join('\n'))).toMatch(/299 \*\*100\*\*.*\n…and \d+ more/);
});
