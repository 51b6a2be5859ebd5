import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { agree, release } from '../../support/actions.js';
import { cartelOf, economyOf, move, power } from '../../support/match.js';

const finish = power('finish');

test('everyone is told at once, and may still change their choice', () => {
  const game = economyOf(10, { economies: 2 }).deadline().does('Bo', move('selfless-act')).does('Mod', finish);
  const told = game.messages.filter(({ text }) => text.includes('Round 2 is now the last'));
  expect(told.flatMap(({ pings }) => pings).toSorted()).toEqual(game.names.toSorted());
  expect(game.dms('Bo').at(-1)).toMatch(/Round 2 of 2.*Saved: \*\*Selfless act/s);
  game.does('Bo', move('steal', 'Di')).deadline();
  expect(game.last('The year is over')).toContain('**Bo** wins with 22 tokens');
});

test('the year is then scored as a whole year of that many rounds', () => {
  const [finished, planned] = [10, 3].map((rounds) => {
    const game = economyOf(6, { rounds, equality: 'very-divided' });
    for (const round of [1, 2, 3]) {
      if (round === 3 && rounds > 3) game.does('Mod', finish);
      game.does('Ana', move('steal', 'Flo')).does(game.allBut('Ana'), move('good-deed'));
    }
    return game.wait(3 * HOUR);
  });
  expect(finished.match.state).toEqual(planned.match.state);
  expect(finished.last('The year is over')).toContain('Round 3: **Mod** made this round the last.');
});

test.each([
  ['early in the round, the deadline stays', 10 * SECOND, 110 * SECOND],
  ['at the last moment, a quarter of a round is left to choose again', 119 * SECOND, 30 * SECOND],
])('%s', (_, after, left) => {
  expect(economyOf(5, { pace: 'live' }).wait(after).does('Mod', finish).timeLeft).toBe(left);
});

test('the year does not end in that time, though everyone has chosen, and a pause stops it running out', () => {
  const game = economyOf(5, { pace: 'live' }).does('Mod', finish);
  game
    .does(game.names, move('build'))
    .wait(20 * SECOND)
    .does('Mod', power('pause'))
    .wait(MINUTE);
  game
    .does('Mod', power('resume'))
    .wait(9 * SECOND)
    .does('Bo', move('steal', 'Di'));
  expect(game.match.status).toBe('running');
  expect(game.wait(SECOND).last('The year is over')).toContain('**Bo** wins');
});

test('a pause does not eat that time', () => {
  const game = economyOf(5, { pace: 'live' }).wait(119 * SECOND);
  game.does('Mod', power('pause')).wait(MINUTE).does('Mod', finish).wait(MINUTE);
  expect(game.does('Mod', power('resume')).timeLeft).toBe(30 * SECOND);
});

test('it is refused, and has no button, in Cartel, in practice, in the last round, and once the books are seen', () => {
  const held = economyOf(5, {}, { narrator: 'Nora' }).deadline();
  for (const [game, why] of [
    [cartelOf(6), 'no last round'],
    [economyOf(5, { practice: true }), 'practice'],
    [economyOf(5, { rounds: 1 }), 'already-last'],
    [held, '**Deal**'],
  ]) {
    expect(game.try('Mod', finish)).toBeRefused(why);
    expect(game.panel('Mod')).not.toContain('[Last round]');
  }
  expect(held.does('Nora', release).panel('Nora')).toContain('[Last round]');
});

test('a host who plays cannot stop while ahead unless most of the table agrees', () => {
  const game = economyOf(5).does('Ana', finish).does('Bo', agree);
  expect(game.status).toContain('Round 1 of 10');
  expect(game.does('Cy', agree).status).toContain('Round 1 of 1\n');
});

test('that question lapses if a moderator has done it meanwhile', () => {
  const game = economyOf(5).does('Ana', finish).does('Mod', finish);
  expect(game.last('[Agree]')).toBeUndefined();
  expect(game.count('is now the last')).toBe(1);
});
