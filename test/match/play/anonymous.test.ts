import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allCards, cardsId } from '../../../src/games/economy/plan.js';
import { cardsName } from '../../../src/games/economy/words/index.js';
import { join, start } from '../../../src/match/play/lobby.js';
import { changeSetting } from '../../../src/match/play/settings.js';
import { set, sums } from '../../support/actions.js';
import { economyOf, lobbyOf, move, power } from '../../support/match.js';

const overrule = (key: string, typed: string) => (draft) => void changeSetting(draft, key, typed, true);
const dealt = (game) => game.does('Ana', start).match.state.tables.map(cardsId);

describe('settings that disagree', () => {
  test.each([
    ['anonymous', 'true', 'secrecy'],
    ['anonymous', 'true', 'random'],
    ['welfare', 'true', 'inequality'],
    ['equality', 'elitist', 'inequality'],
    ['economies', '1', 'secrecy'],
  ])('%s: %s and the preset %s are refused, in either order', (key, value, preset) => {
    const changes = [set(key, value), set('preset', preset)];
    for (const [first, second] of [changes, changes.toReversed()]) {
      const game = lobbyOf('economy', 10).does('Ana', first);
      const { values } = game.match;
      expect(game.try('Ana', second)).toBeRefused('These settings disagree');
      expect(game.match.values).toEqual(values);
    }
  });

  test('a card that the preset leaves alone holds in all of its economies', () => {
    const game = lobbyOf('economy', 10).does('Ana', set('anonymous', 'true')).does('Ana', set('preset', 'inequality'));
    expect(dealt(game)).toEqual(['equal+anonymous', 'very-divided+anonymous']);
  });

  test('one economy’s own cards do not outlive a change for all, unasked or at all', () => {
    const game = lobbyOf('economy', 10, { economies: 2 }).does('Ana', set('cards-2', 'divided'));
    expect(game.try('Ana', set('anonymous', 'true'))).toBeRefused('Economy 2’s cards: **Divided**');
    expect(dealt(game.does('Ana', overrule('anonymous', 'true')))).toEqual(['equal+anonymous', 'divided+anonymous']);
  });
});

const someOf = (key: string, values: string[]) => fc.tuple(fc.constant(key), fc.constantFrom(...values));
const forAll = fc.oneof(
  someOf('anonymous', ['true', 'false']),
  someOf('welfare', ['true', 'false']),
  someOf('equality', ['equal', 'elitist']),
);
const anyChange = fc.oneof(
  forAll,
  someOf('preset', ['none', 'inequality', 'secrecy', 'random']),
  someOf('economies', ['1', '2', '3']),
  ...['cards-1', 'cards-2', 'cards-3'].map((key) => someOf(key, allCards.map(cardsId))),
);

test('after any changes, the last one for all holds everywhere, and the lobby shows the cards that are dealt', () => {
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 6 }), forAll, (changes, [key, value]) => {
      const game = lobbyOf('economy', 15);
      for (const [each, typed] of changes) game.try('Ana', overrule(each, typed));
      const lobby = game.does('Ana', overrule(key, value)).last('Financial Year').split('\n');
      for (const [index, table] of game.does('Ana', start).match.state.tables.entries()) {
        expect(String(table[key])).toBe(value);
        const line = lobby.find((each) => new RegExp(`^Econom(y|ies) [\\d, ]*${index + 1}[\\d, ]*: `).test(each));
        expect(line.split(': ')[1]).toBe(cardsName(table, 'en'));
      }
    }),
    { numRuns: 40, seed: 1 },
  );
});

test('the lobby says which cards more players would bring, and lists forty economies', () => {
  const game = lobbyOf('economy', 5, { preset: 'secrecy' });
  expect(game.last()).toContain('Economy 1: Equal\nFrom 10 players, Economy 2: Equal, Anonymous\n');
  game.does(['A', 'B', 'C', 'D', 'E'], join);
  expect(game.last()).toContain('Economy 1: Equal\nEconomy 2: Equal, Anonymous\n');
  expect(lobbyOf('economy', 1, { preset: 'secrecy', economies: 40 }).last()).toContain('38, 40: Equal, Anonymous');
});

describe('who can read Anonymous choices', () => {
  const emptyLobby = (values) => lobbyOf('economy', [], values, { narrator: 'Nora' }).last();

  test.each([
    { anonymous: true },
    { preset: 'secrecy' },
    { preset: 'random' },
    { economies: 2, 'cards-2': 'equal+anonymous' },
  ])('is said before anybody joins, with %j', (values) => {
    expect(emptyLobby(values)).toMatch(/Accountant.*moderator who peeks.*whoever runs the bot.*\n.*sealed for good/);
    expect(emptyLobby({ ...values, reveal: true })).toMatch(/runs the bot.*\n.*will be opened\*\* to everyone/);
  });

  test('is not said where none can be dealt', () => {
    expect(emptyLobby({ preset: 'inequality', reveal: true })).not.toContain('Anonymous');
  });
});

test('a round’s sums say which way each token went, and the Treasury’s add up', () => {
  const game = economyOf(5, { welfare: true });
  game.does('Ana', move('share', 'Bo')).does('Bo', move('selfless-act'));
  game.does(['Cy', 'Di'], move('steal', 'Ed')).does('Ed', move('good-deed'));
  const report = game.try('Zed', sums(1)).text;
  expect(report).toContain(
    'Bo **14** (+4) made 8 for the Treasury\n-# 10 + 2 received − 1 tax + 3 from the Treasury = 14',
  );
  expect(report).toContain('stole 5 from Ed (tried for 6, but the pile ran out)\n-# 10 + 5 from stealing − 2 tax');
  expect(report).toContain('-# 10 + 2 made − 1 tax − 10 lost to attacks + 3 from the Treasury = 4');
  expect(report).toContain('Treasury: 12 paid in + 7 tax = 19\n🏛️ Treasury 19: 3 each, 4 carried.');
});

test('a report has a line for each player, and its sums name whoever played that round', () => {
  const game = economyOf(25).does('Ana', move('steal', 'Bo')).deadline();
  expect(game.last('Round 1 results').split('\n').slice(26)).toEqual([
    expect.stringContaining('Treasury'),
    '[Sums] [My panel]',
  ]);
  game.does('Mod', power('replace', { player: 'Ana', person: 'Sub' })).deadline();
  expect(game.try('Zed', sums(1)).text).toMatch(
    /^Round 1 results\nAna .*stole 6 from Bo\n-# 10 \+ 6 from stealing = 16/,
  );
  expect(game.try('Zed', sums(2)).text).toMatch(/^Round 2 results\nSub /);
});

test.each([false, true])('an Anonymous economy has no sums, even at the end (reveal: %s)', (reveal) => {
  const game = economyOf(5, { anonymous: true, reveal, rounds: 1 }).does('Ana', move('steal', 'Bo')).deadline();
  expect(game.transcript).not.toContain('[Sums]');
  expect(game.try('Ana', sums(1)).text).toBe('This game has no such thing to show.');
});
