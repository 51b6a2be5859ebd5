import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { giveBack } from '../../../src/match/play/downtime.js';
import { cartelOf, economyOf, move, power } from '../../support/match.js';

/** Day 1 of a live game, whose board is still on its way. */
function unseenDay() {
  return Object.assign(cartelOf(7, { pace: 'live' }), { slowChannel: true }).deadline();
}

test('a clock does not run until its opening has arrived, and then runs whole', () => {
  const game = unseenDay().wait(HOUR);
  expect(game.status).toContain('Day 1');
  expect(game.deliverOpenings().timeLeft).toBe(3 * MINUTE);
  expect(game.count('reached you 1 hour late')).toBe(1);
  expect(game.deadline().transcript).not.toContain('didn’t hear from you');
});

test('an opening that takes a moment is not remarked on', () => {
  const game = unseenDay()
    .wait(2 * SECOND)
    .deliverOpenings();
  expect([game.timeLeft, game.count('late')]).toEqual([178 * SECOND, 0]);
});

test('with several economies the clock waits for the last thread', () => {
  const game = Object.assign(economyOf(10, { economies: 2 }), { slowChannel: true }).deadline();
  game.deliverOpenings(1).wait(DAY);
  expect(game.status).toContain('Round 2 of 10');
  expect(game.deliverOpenings().timeLeft).toBe(12 * HOUR);
});

test.each([
  ['before', (game) => game.downFor(50 * SECOND).deliverOpenings()],
  [
    'after',
    (game) =>
      game
        .wait(50 * SECOND)
        .deliverOpenings()
        .change((draft) => giveBack(draft, 50 * SECOND)),
  ],
])('an outage that held an opening up is given back and told once, if it is reported %s the arrival', (_, outage) => {
  const game = unseenDay();
  outage(game);
  expect([game.timeLeft, game.count('that time back')]).toEqual([3 * MINUTE, 1]);
});

test.each([
  ['within', (game) => game.does('Mod', power('resume')).wait(MINUTE).deliverOpenings()],
  ['around', (game) => game.deliverOpenings().wait(MINUTE).does('Mod', power('resume'))],
])('a pause %s the wait for an opening is not given back twice', (_, goOn) => {
  const game = unseenDay().wait(MINUTE).does('Mod', power('pause')).wait(MINUTE).downFor(MINUTE);
  expect(goOn(game).timeLeft).toBe(3 * MINUTE);
});

test('a few seconds lost from a live day are given back without a word, and nobody is blamed', () => {
  const game = cartelOf(7, { pace: 'live' })
    .deadline()
    .wait(MINUTE)
    .downFor(4 * SECOND);
  expect([game.timeLeft, game.count('that time back')]).toEqual([2 * MINUTE, 0]);
  expect(game.deadline().transcript).not.toContain('didn’t hear from you');
});

test('a few seconds lost from a slow day excuse nobody', () => {
  const game = cartelOf(7, { pace: 'async' })
    .deadline()
    .wait(MINUTE)
    .downFor(4 * SECOND);
  expect(game.deadline().transcript).toContain('didn’t hear from you');
});

test('moves count meanwhile, and whoever made none is not blamed', () => {
  const game = unseenDay().wait(HOUR).does(['Ana', 'Bo', 'Cy', 'Di'], move('pass'));
  expect(game.status).toContain('Night 2');
  expect(game.transcript).not.toContain('didn’t hear from you');
});

test('a game whose opening never arrives ends after a fortnight', () => {
  expect(unseenDay().wait(14 * DAY).match.status).toBe('over');
});
