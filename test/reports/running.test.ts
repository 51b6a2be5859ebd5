import { expect, test } from 'vitest';
import type { Move } from '../../src/games/contract.js';
import { range } from '../../src/lib/lists.js';
import { exportOf } from '../../src/reports/sheets/export.js';
import { soFarCard } from '../../src/reports/so-far.js';
import { rigged } from '../support/secrets.js';
import { clubWeek, crowd, openRuntime, type Plan, play, rowsOf } from './games.js';

const build = { do: 'build' };
const steal = (target: number) => ({ do: 'steal', target });
const term = { ...clubWeek(1), calendar: range(5).map((week) => Date.UTC(2030, 0, 14 + 7 * week)) };

/** A term in its third round. The open economy has the even seats, and the Anonymous one the odd. */
async function shownSoFar(plan: Plan) {
  const { store, ...runtime } = await openRuntime();
  const values = { preset: 'secrecy', equality: 'divided', rounds: 5, early: false, ...plan.values };
  const match = await play(
    { store, ...runtime },
    { id: 'same', names: crowd(10), club: term, stopIn: 3, ...plan, values },
  );
  const { card, files } = await exportOf(store, { games: [match], dialect: 'commas', language: 'en' });
  const sent = (await store.db.outbox.findMany({ orderBy: { id: 'asc' } })).map(({ data }) => JSON.parse(data).message);
  return {
    digests: sent.filter(({ to }) => to?.channelId === term.home).map(({ post }) => post),
    cards: [card, soFarCard(match, 0)],
    files: Object.fromEntries(files.map(({ name, data }) => [name, data.toString()])),
    rounds: rowsOf(files, 'rounds.csv'),
  };
}

const only = (who: number, when: number, move: Move | null) => (seat, round) =>
  seat === who && round === when ? move : build;

test('each settled round has one digest of every economy, and is in the spreadsheets', async () => {
  const { digests, files, rounds } = await shownSoFar({});
  expect(digests.map(({ card }) => card.title)).toEqual([1, 2].map((round) => `Standings · After round ${round} of 5`));
  for (const { card } of digests) {
    expect(card.lines.join()).toMatch(/Economy 1.*Economy 2/);
    expect(card.pictures[0].figure.panels).toHaveLength(2);
  }
  expect(Object.keys(files)).toEqual(['treasury.csv', 'rounds.csv', 'holders.csv']);
  expect(rounds.map(({ economy, round, ended }) => economy + round + ended).join()).toBe(
    '11,11,11,11,11,12,12,12,12,12',
  );
});

test.each([false, true])(
  'nothing shown of a running year tells an Anonymous economy’s secrets (reveal: %s)',
  async (reveal) => {
    const values = { reveal };
    const plain = await shownSoFar({ values });
    const others: Plan[] = [
      { choose: only(1, 1, steal(3)) },
      { choose: only(5, 2, { do: 'vandalise', target: 7 }) },
      { choose: only(9, 2, null) },
      { random: rigged([0, 9, 2, 7, 4, 5, 6, 3, 8, 1]) },
    ];
    for (const other of others) expect(await shownSoFar({ values, ...other })).toEqual(plain);
  },
);

test('a choice in an open economy shows once its round is settled, and not before', async () => {
  const plain = await shownSoFar({});
  expect(await shownSoFar({ choose: only(0, 3, steal(2)) })).toEqual(plain);
  expect(await shownSoFar({ choose: only(0, 3, null) })).toEqual(plain);
  const settled = await shownSoFar({ choose: only(0, 2, steal(2)) });
  for (const part of ['digests', 'cards', 'files']) expect(settled[part]).not.toEqual(plain[part]);
});
