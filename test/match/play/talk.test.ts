import { expect, test } from 'vitest';
import { say } from '../../support/actions.js';
import { cartelOf, move } from '../../support/match.js';

test('a line typed for the cartel never lands in the lounge, which shows no roles', () => {
  const game = cartelOf(9).does('Di', move('inspect', 'Ana')).does('Bo', move('bankrupt', 'Ed')).deadline();
  expect(game.try('Ana', say('cartel', 'We are the cartel'))).toBeRefused('That chat is closed to you now');
  expect(game.panel('Ana')).toContain('[Write in the lounge]');
  game.does('Ana', say('lounge', 'Bad luck'));
  expect(game.dms('Ed')[0]).toContain('> **Ana:** Bad luck');
  expect(game.dms('Ed').join()).not.toMatch(/We are the cartel|in the \*\*cartel/);
  expect(game.dms('Bo').join()).not.toContain('Bad luck');
});
