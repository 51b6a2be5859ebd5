import { expect, test } from 'vitest';
import { agree, quit } from '../../support/actions.js';
import { cartelOf, economyOf, power } from '../../support/match.js';

test.each([
  ['advance', {}, 'Dawn 1'],
  ['replace', { player: 'Gus' }, 'Substitute wanted'],
  ['remove', { player: 'Gus' }, '**Gus** has left the game'],
  ['end', {}, 'The table ended the game'],
])('a host who plays needs most living players to %s', (name, details, effect) => {
  const game = cartelOf(7);
  expect(game.try('Ana', power(name, details)).text).toContain('I have asked the table');
  expect(game.count('[Agree]')).toBe(1);
  expect(game.try('Zed', agree)).toBeRefused('You don’t have a seat');
  expect(game.does(['Bo', 'Bo', 'Cy'], agree).transcript).not.toContain(effect);
  expect(game.does('Di', agree).transcript).toContain(effect);
  expect(game.count('[Agree]')).toBe(0);
});

test('a question to the table is carried when a quit makes its backers enough', () => {
  const game = economyOf(6).does('Ana', power('end')).does(['Bo', 'Cy'], agree).does('Flo', quit);
  expect(game.transcript).toContain('The table ended the game');
});
