import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { drawPictures } from '../../src/discord/pictures.js';
import type { Move } from '../../src/games/contract.js';
import { actions, type Chart, isAimed } from '../../src/games/economy/chart.js';
import type { State } from '../../src/games/economy/state.js';
import { range } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { recapCard } from '../../src/match/cards/ending.js';
import type { Draft } from '../../src/match/play/draft.js';
import { substitute } from '../../src/match/play/seats/substitutes.js';
import { running } from '../../src/match/state/snapshot.js';
import { debriefOf } from '../../src/reports/debrief.js';
import { recordCard } from '../../src/reports/record.js';
import { seasonCard, seasonOf } from '../../src/reports/season.js';
import { exportOf } from '../../src/reports/sheets/export.js';
import { rigged } from '../support/secrets.js';
import { clubWeek, crowd, FIVE, GUILD, idOf, openRuntime, type Plan, play, rowsOf } from './games.js';

const build = { do: 'build' };
const give = { do: 'selfless-act' };
const steal = (target: number) => ({ do: 'steal', target });

async function everythingShown(plan: Plan, drawn = true) {
  const runtime = await openRuntime();
  const { store } = runtime;
  const match = await play(runtime, { id: 'same', club: clubWeek(1), ...plan });
  const season = await seasonOf(store, GUILD, 'term');
  const { card, files } = await exportOf(store, { games: [match], season, dialect: 'commas', language: 'en' });
  const debrief = await debriefOf(store, match);
  const pictures = drawn ? await drawPictures(debrief.pictures, runtime.log) : [];
  return {
    cards: [
      card,
      debrief,
      await seasonCard(store, GUILD, 'term', 'en'),
      await recordCard(runtime, GUILD, idOf('Ana'), 'en'),
      // The server's table is made from these alone.
      await store.db.result.findMany({ where: { gameId: 'same' }, orderBy: { userId: 'asc' } }),
      await runtime.queue.read('same', recapCard),
    ],
    files: [...files, ...pictures].map(({ name, data, description }) => [name, data.toString('latin1'), description]),
    sheet: (name: string) => rowsOf(files, name),
  };
}

/**
 * In one, Ana is dealt 7 and Cy 13, and she robs him while Di robs Bo. In the other their piles are swapped, and
 * Di robs Ana, who robs Bo. Both end with the same balances, Treasury and count of each action.
 */
function twins(values: Plan['values']): Plan[] {
  const year = (order: number[], ...rounds: Move[][]): Plan => ({
    values: { equality: 'divided', chart: 'flat', anonymous: true, rounds: 2, ...values },
    random: rigged(order),
    choose: (seat, round) => rounds[round - 1][seat],
  });
  return [
    year([0, 1, 2, 3, 4], [steal(2), build, build, build, give], [build, build, build, steal(1), build]),
    year([2, 1, 0, 3, 4], [build, build, build, steal(0), give], [steal(1), build, build, build, build]),
  ];
}

test('two sealed years with the same balances, Treasury and totals look the same in every report', async () => {
  const [one, other] = await Promise.all(twins({}).map((plan) => everythingShown(plan)));
  expect(one.cards).toEqual(other.cards);
  expect(one.files).toEqual(other.files);
  expect(one.files.map(([name]) => name)).not.toContain('rounds.csv');
  expect(one.sheet('economies.csv')).toMatchObject([{ sealed: '1', steal: '2', build: '7', selfless_act: '1' }]);
  for (const row of one.sheet('players.csv'))
    expect(row).toMatchObject({ start: '', if_all_built: '', benchmark: '16' });
});

test('the same two years differ, and show everything, when the lobby said that they would be opened', async () => {
  const [one, other] = await Promise.all(twins({ reveal: true }).map((plan) => everythingShown(plan, false)));
  expect(one.cards).not.toEqual(other.cards);
  expect([one, other].map(({ sheet }) => sheet('players.csv')[0].start)).toEqual(['7', '13']);
  expect(one.sheet('rounds.csv')[0]).toMatchObject({ player: 'Ana', action: 'steal', target: 'Cy' });
});

test('beside an open economy, a sealed one still has no rounds', async () => {
  const { sheet, cards } = await everythingShown({ names: crowd(10), values: { preset: 'secrecy' } });
  expect(new Set(sheet('rounds.csv').map(({ economy }) => economy))).toEqual(new Set(['1']));
  expect(cards[1].lines).toContain('This leaves out 1 sealed economy.');
  expect(cards[1].lines.filter((line) => line.startsWith('Seat '))).toHaveLength(5);
});

const ROUNDS = 4;

/** Every action is worth nothing, so the balances and the Treasury are the same whatever is chosen. */
function worthless(draft: Draft) {
  const { state } = running(draft) as { state: State };
  state.options.chart = [{ from: 0, ...Object.fromEntries(actions.map((action) => [action, 0])) }] as Chart;
}

/**
 * So many `choosers` choose in half of the rounds or more. The other seats are computers, or people who choose once.
 * Who does what, when and to whom is drawn from `secret`, and how often each action is chosen from `totals`.
 */
function sealedYear(choosers: number, others: 'people' | 'computers', secret: number, totals: number): Plan {
  const [hidden, drawn] = [seeded(secret), seeded(totals)];
  const seats = others === 'people' ? shuffled(range(5), hidden) : range(5);
  const turns = seats.flatMap((seat, place) =>
    shuffled(range(ROUNDS), hidden)
      .slice(0, place < choosers ? 2 + (place % 3) : Number(others === 'people'))
      .map((round) => `${seat} ${round + 1}`),
  );
  const chosen = shuffled(
    turns.map(() => actions[drawn(6)]),
    hidden,
  );
  const isComputer = (seat: number) => others === 'computers' && seat >= choosers;
  return {
    names: FIVE.map((name, seat) => (isComputer(seat) ? `${name}!` : name)),
    values: { anonymous: true, practice: true, rounds: ROUNDS },
    meddle: worthless,
    choose(seat, round) {
      const action = isComputer(seat) || round === 0 ? actions[hidden(6)] : chosen[turns.indexOf(`${seat} ${round}`)];
      if (!action) return null;
      return isAimed(action) ? { do: action, target: (seat + 1 + hidden(4)) % 5 } : { do: action };
    },
  };
}

const shownOf = (...years: Plan[]) => Promise.all(years.map((year) => everythingShown(year, false)));

test.each([
  [1, 'people'],
  [2, 'people'],
  [3, 'people'],
  [3, 'computers'],
] as const)('with %i real choosers among %s, nothing shown depends on what was chosen', async (choosers, others) => {
  const [one, other] = await shownOf(sealedYear(choosers, others, 1, 2), sealedYear(choosers, others, 3, 4));
  expect(one.cards).toEqual(other.cards);
  expect(one.files).toEqual(other.files);
  expect(one.sheet('economies.csv')).toMatchObject([{ choices: '', build: '', steal: '' }]);
  expect(one.cards[1].lines.join()).toContain('left out unless 4 people each chose in half of its rounds');
  expect(one.cards[1].pictures.map(({ name }) => name)).not.toContain('actions.png');
});

test.each([
  [4, 'people', '12'],
  [4, 'computers', '11'],
  [5, 'people', '14'],
] as const)('with %i real choosers among %s, the totals show and nothing more', async (choosers, others, choices) => {
  const [one, other] = await shownOf(sealedYear(choosers, others, 1, 2), sealedYear(choosers, others, 3, 2));
  expect(one.cards).toEqual(other.cards);
  expect(one.files).toEqual(other.files);
  expect(one.sheet('economies.csv')).toMatchObject([{ choices }]);
  expect(one.cards[1].pictures.map(({ name }) => name)).toContain('actions.png');
});

test('withheld totals are in no figure that they share with an open economy', async () => {
  const year = (hidden: Move): Plan => ({
    names: crowd(10),
    values: { preset: 'secrecy', rounds: 2 },
    meddle: worthless,
    // The open economy has the even seats.
    choose: (seat) => (seat === 1 ? hidden : seat % 2 === 0 ? build : null),
  });
  const [one, other] = await shownOf(year(steal(3)), year(give));
  expect(one.cards).toEqual(other.cards);
  expect(one.files).toEqual(other.files);
  expect(one.cards[1].lines.join()).toContain('Build ×10');
  expect(one.cards[1].lines.join()).not.toContain('peace');
});

test('a seat that changed hands counts as one chooser', async () => {
  const [{ sheet }] = await shownOf({
    values: { anonymous: true, rounds: 2 },
    choose: (seat) => (seat < 3 ? build : null),
    late: (draft, round) => round === 1 && substitute(draft, 0, { id: idOf('Sub'), name: 'Sub' }),
  });
  expect(sheet('economies.csv')).toMatchObject([{ choices: '' }]);
});

test('the ending of a sealed year does not say what its computers were like', async () => {
  const names = ['Ana', 'Bo', 'Cog!', 'Jig!', 'Mint!'];
  const [sealed, open] = await shownOf(
    { names, values: { anonymous: true, rounds: 1 } },
    { names, values: { rounds: 1 } },
  );
  expect(open.cards.at(-1).lines.join()).toContain('a giver');
  expect(sealed.cards.at(-1).lines.join()).not.toContain('a giver');
});

test('final balances give a short year away, as the manual says', async () => {
  const choose = (seat: number) => [build, steal(2), build, build, build][seat];
  const [{ sheet }] = await shownOf({ values: { anonymous: true, rounds: 1 }, choose });
  expect(sheet('players.csv').map(({ final }) => final)).toEqual(['13', '16', '7', '13', '13']);
});
