import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playCartel } from '../../bench/balance/play.js';
import { seeded } from '../../bench/seeded.js';
import { roles } from '../../src/games/cartel/roles/index.js';
import type { Role } from '../../src/games/cartel/roles/role.js';
import { setups } from '../../src/games/cartel/setups/index.js';
import { range } from '../../src/lib/lists.js';
import { storyCard } from '../../src/match/cards/ending.js';
import { rulesCard } from '../../src/match/cards/rules.js';
import { scriptOf } from '../../src/match/state/history.js';
import { loadScript } from '../../src/replay/script-file.js';
import { settleScript } from '../../src/replay/settle.js';
import { write } from '../support/actions.js';
import { cardText, cartelOf, move } from '../support/match.js';
import { scratchFolder } from '../support/scratch.js';

/* A role that src/ has never heard of. The Insurer covers somebody, and so itself too, but its books look crooked. */

const inBoth = (words) => ({ en: words, lv: words });

const insurer: Role = {
  side: 'market',
  night: {
    do: 'insure',
    aim: 'valuable',
    lands: (dawn, picks) => void dawn.safe.push(...picks.flatMap(({ by, target }) => [by, target])),
    words: inBoth({
      label: 'Insure',
      words: ['insure', 'cover'],
      ask: () => 'Whom do you cover?',
      told: (name) => `The Insurer covered ${name}.`,
    }),
  },
  inspectedAs: 'cartel',
  unique: true,
  emblem: { filled: 'M10 50A40 40 0 0 1 90 50Z', stroked: 'M50 50V90' },
  mark: '☂',
  words: inBoth({
    ...{ name: 'Insurer', title: 'Insurer', short: 'Insurer', cast: 'Insurer', called: 'the Insurer' },
    counted: () => 'one Insurer',
    you: 'You are the **Insurer**.',
    brief: 'Cover somebody each night, and you are both safe.',
    rule: 'covers somebody each night.',
    real: 'It stands for nothing real.',
    motto: ['Read the small print.'],
  }),
};

roles.insurer = insurer;
setups.inquiry.decks = () => [{ cartel: 1, council: 1, insurer: 1 }];

test('it is dealt, asked, heard, settled at dawn, shown and told of, and its script replays', () => {
  const game = cartelOf(6, { setup: 'inquiry', opening: 'night' });
  expect(game.transcript).toContain('one Competition Council and one Insurer');
  expect(cardText(game.read(rulesCard))).toContain('**Insurer**: covers somebody each night.');
  expect(game.dms('Cy')[0]).toContain('Cover somebody each night');
  expect(game.panel('Cy')).toMatch(/Whom do you cover\?.*\[Ana\] \[Bo\] \[Di\]/s);
  expect(game.try('Di', move('insure', 'Ed'))).toBeRefused('not-your-move');

  game.does('Cy', write('cover di')).does('Ana', move('bankrupt', 'Cy')).does('Bo', move('inspect', 'Cy')).deadline();
  expect(game.last('Dawn 1')).toContain('Nobody left.');
  expect(game.panel('Bo')).toContain('Cy **is in the cartel**');

  game.votes({ Cy: ['Ana', 'Bo', 'Di', 'Ed'] });
  expect(game.transcript).toContain('shows their role: **Insurer**');
  game.deadline().votes({ Ana: ['Bo', 'Di', 'Ed'] });
  expect(game.last('The market wins')).toContain('🏆 **Insurer:** Cy');
  expect(cardText(game.read(storyCard))).toContain('The Insurer covered Di.');

  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, scriptOf(game.match, game.events));
  const { nights, winner } = game.match.state;
  expect(settleScript(loadScript(file)).state).toMatchObject({ nights, winner });
});

test('computers play it', () => {
  const games = range(5).map((seed) => playCartel(8, seeded(seed), { values: { setup: 'inquiry', opening: 'night' } }));
  for (const { state } of games) {
    expect(state.winner).not.toBeNull();
    expect(state.nights[0].picks.map(({ by }) => state.roles[by])).toContain('insurer');
  }
});
