import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { say } from '../../support/actions.js';
import { cartelOf, move } from '../../support/match.js';

test('a line typed for the cartel never lands in the lounge, which shows no roles', () => {
  const game = cartelOf(9).does('Di', move('inspect', 'Ana')).does('Bo', move('bankrupt', 'Ed')).deadline();
  expect(game.try('Ana', say('cartel', 'We are the cartel'))).toBeRefused('That chat is closed to you now');
  expect(game.panel('Ana')).toContain('[Write in the lounge]');
  game.does('Ana', say('lounge', 'Bad luck'));
  expect(game.dms('Ed').at(-1)).toContain('> **Ana:** Bad luck');
  expect(game.dms('Ed').join()).not.toMatch(/We are the cartel|in the \*\*cartel/);
  expect(game.dms('Bo').join()).not.toContain('Bad luck');
});

test.each([
  ['live', 30 * SECOND],
  ['async', 5 * MINUTE],
])('at the %s pace a nominee’s speech is still taken just after the floor has passed', (pace, grace) => {
  const game = cartelOf(8, { pace, early: false, revote: 10 * MINUTE }).atDay();
  game.votes({ Ana: ['Di', 'Ed', 'Flo', 'Gus'], Di: ['Ana', 'Bo', 'Cy', 'Hal'] }).deadline();
  game.does('Ana', say('floor', 'One')).does('Ana', say('floor', 'Two')).deadline().wait(grace);
  expect(game.status).toContain('Re-vote');
  expect(game.does('Ana', say('floor', 'Three')).last('last speech')).toContain('> Three');
  expect(game.try('Ana', say('floor', 'Four'))).toBeRefused('at most 3 parts');
  expect(game.try('Bo', say('floor', 'Me too'))).toBeRefused('Only a nominee');
  expect(game.wait(1).try('Di', say('floor', 'Too late'))).toBeRefused('Only a nominee');
});
