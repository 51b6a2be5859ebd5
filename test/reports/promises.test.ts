import { expect, test } from 'vitest';
import { economy } from '../../src/games/economy/index.js';
import { actionsSection } from '../../src/games/economy/reports/actions.js';
import { writeStored } from '../../src/match/state/stored.js';
import { playedOf } from '../../src/reports/played.js';
import { economyOf, move } from '../support/match.js';

function played(game) {
  return playedOf(
    game.match,
    game.events.map((event, index) => ({ seq: index + 1, data: writeStored({ event }) })),
  );
}

test('the debrief and the spreadsheets count promises kept and broken', () => {
  const game = economyOf(5, { rounds: 2 }).does('Ana', move('promise-share', 'Bo')).does('Bo', move('promise-build'));
  game.deadline().does('Bo', move('promise-build')).deadline();
  expect(economy.reports.debrief(played(game), 'en').card(8).lines).toContain('People kept **2** and broke **1**.');

  const none = () => ({});
  const columns = { game: {}, player: none, target: none, holder: none, lastHolder: none };
  const sheets = economy.reports.sheets(played(game), columns, 'en');
  const rows = (name) => [...sheets.find((sheet) => sheet.name === name).rows];
  expect(rows('rounds').slice(0, 3)).toMatchObject([
    { promised: 'share', promised_seat: 2, promise_kept: false },
    { promised: 'build', promised_seat: null, promise_kept: true },
    { promised: null, promise_kept: null },
  ]);
  expect(rows('players')[1]).toMatchObject({ promises_kept: 2, promises_broken: 0 });
  expect(rows('economies')).toMatchObject([{ promises_kept: 2, promises_broken: 1 }]);
});

test.each([
  [[20, 40], [23, 47], false],
  [[20, 40], [21, 39], true],
])('attacking and building %j against %j has a leader only if the shares read differently', (one, other, leads) => {
  const groups = [one, other].map(([steal, build], index) => {
    const mix = { vandalise: 0, steal, build, share: 0, 'good-deed': 0, 'selfless-act': 0 };
    return { label: `Group ${index}`, ledgers: [{ mix, prospects: [], players: [], treasury: [] }] };
  });
  const { summary } = actionsSection({ language: 'en', groups, ledgers: groups.flatMap(({ ledgers }) => ledgers) });
  expect(summary(8).some((line) => line.includes('most common'))).toBe(leads);
});
