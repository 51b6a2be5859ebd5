import { expect, test } from 'vitest';
import { DAY } from '../../../src/lib/time/units.js';
import { askForSubstitute } from '../../../src/match/play/seats/substitutes.js';
import { holdersOf, peopleOf } from '../../../src/match/state/seats.js';
import { forgetMe, quit, takeSeat } from '../../support/actions.js';
import { cartelOf, economyOf, move, power } from '../../support/match.js';

const story = (game, seat: number) =>
  holdersOf(game.match, seat).map(({ name, joined, exit }) =>
    [name, joined && `from ${joined.number}`, exit && `${exit.how} in ${exit.phase.number}`].filter(Boolean).join(' '),
  );

test('a seat remembers who held it, and how and when each left', () => {
  const game = economyOf(6);
  game.does(game.names, move('build'));
  game.does('Ana', quit).does('Mod', power('remove', { player: 'Bo' }));
  game.does('Mod', power('replace', { player: 'Cy', person: 'Sub' }));
  game.does('Di', askForSubstitute).does('Pat', takeSeat('Di'));
  game.does('Ed', forgetMe).does('Wanda', takeSeat('Former player'));
  game.does(['Sub', 'Pat', 'Wanda', 'Flo'], move('build')).does('Sub', quit);
  expect([0, 1, 2, 3, 4, 5].map((seat) => story(game, seat))).toEqual([
    ['Ana quit in 2'],
    ['Bo removed in 2'],
    ['Cy replaced in 2', 'Sub from 2 quit in 3'],
    ['Di replaced in 2', 'Pat from 2'],
    ['Former player forgotten in 2', 'Wanda from 2'],
    ['Flo'],
  ]);
});

test('silence and leaving the server are the reason, whether or not a substitute comes', () => {
  const game = economyOf(8, { rounds: 20 }).leavesServer('Cy').leavesServer('Di');
  const round = () => game.does(game.names.slice(4), move('build')).deadline();
  round().does('Pat', takeSeat('Cy'));
  round().does('Sub', takeSeat('Ana'));
  for (const end = game.now + DAY; game.now <= end; ) round();
  expect([0, 1, 2, 3].map((seat) => holdersOf(game.match, seat)[0].exit.how)).toEqual([
    'silent',
    'silent',
    'left-server',
    'left-server',
  ]);
});

test('a replaced player can be found, and forgotten, after the game', () => {
  const game = cartelOf(6).does('Mod', power('replace', { player: 'Bo', person: 'Sub' }));
  const { id } = game.does('Mod', power('end')).actor('Bo');
  expect(peopleOf({ ...game.match, log: [] })).toContain(id);
  game.does(['Bo', 'Cy'], forgetMe);
  expect(JSON.stringify(game.match)).not.toMatch(new RegExp(`"(Bo|${id})"`));
  expect(story(game, 1)).toEqual(['Former player replaced in 1', 'Sub from 1']);
  expect(story(game, 2)).toEqual(['Former player']);
});
