import { expect, test } from 'vitest';
import { drawPictures } from '../../src/discord/pictures.js';
import type { Move } from '../../src/games/contract.js';
import { debriefOf } from '../../src/reports/debrief.js';
import { recordCard } from '../../src/reports/record.js';
import { seasonCard } from '../../src/reports/season.js';
import { exportOf } from '../../src/reports/sheets/export.js';
import { seasonOf } from '../../src/reports/standings.js';
import { rigged } from '../support/secrets.js';
import { clubWeek, crowd, GUILD, idOf, openRuntime, type Plan, play, rowsOf } from './games.js';

const build = { do: 'build' };
const give = { do: 'selfless-act' };
const steal = (target: number) => ({ do: 'steal', target });

async function everythingShown(plan: Plan) {
  const runtime = await openRuntime();
  const { store } = runtime;
  const match = await play(runtime, { id: 'same', club: clubWeek(1), ...plan });
  const season = await seasonOf(store, GUILD, 'term');
  const { card, files } = await exportOf(store, { games: [match], season, dialect: 'commas', language: 'en' });
  const debrief = await debriefOf(store, match);
  const pictures = await drawPictures(debrief.pictures, runtime.log);
  return {
    cards: [
      card,
      debrief,
      await seasonCard(store, GUILD, 'term', 'en'),
      await recordCard(store, GUILD, idOf('Ana'), 'en'),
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
  const [one, other] = await Promise.all(twins({}).map(everythingShown));
  expect(one.cards).toEqual(other.cards);
  expect(one.files).toEqual(other.files);
  expect(one.files.map(([name]) => name)).not.toContain('rounds.csv');
  expect(one.sheet('economies.csv')).toMatchObject([{ sealed: '1', steal: '2', build: '7', selfless_act: '1' }]);
  for (const row of one.sheet('players.csv'))
    expect(row).toMatchObject({ start: '', if_all_built: '', benchmark: '16' });
});

test('the same two years differ, and show everything, when the lobby said that they would be opened', async () => {
  const [one, other] = await Promise.all(twins({ reveal: true }).map(everythingShown));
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

test('two people among computers get no sealed totals, as each could work out the other’s choices', async () => {
  const names = ['Ana', 'Bo', 'Cog!', 'Jig!', 'Mint!'];
  const { sheet, cards } = await everythingShown({ names, values: { anonymous: true } });
  expect(sheet('economies.csv')).toMatchObject([{ choices: '', build: '', steal: '' }]);
  expect(cards[1].lines.join()).toContain('fewer than 3 people');
  expect(cards[1].lines.join()).not.toContain('Build ×');
});
