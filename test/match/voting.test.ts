import { expect, test } from 'vitest';
import { cartelOf, vote } from '../support/match.js';

test('nominees have no vote in the re-vote', () => {
  const game = cartelOf(10)
    .atDay()
    .votes({ Ana: ['Di', 'Ed'], Di: ['Ana', 'Bo'] })
    .deadline()
    .deadline();
  expect(game.try('Ana', vote('Di'))).toBeRefused('nominee');
  expect(game.last()).toMatch(/Re-vote, Day 1.*\[Ana\] \[Di\] \[Withdraw\]/s);
  expect(game.count('The roles are dealt')).toBe(1);
});
