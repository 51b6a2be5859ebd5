import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/lib/time/units.js';
import { quit } from '../../support/actions.js';
import { economyOf, move, power } from '../../support/match.js';

const withPractice = (values = {}) => economyOf(6, { practice: true, ...values });

test('it is played and reported, and the same seats start again from the same piles', () => {
  const game = withPractice({ equality: 'very-elitist', welfare: true });
  const dealt = game.match.state;
  expect(game.panel('Ana')).toMatch(/^Practice round.*does not count/s);
  game.does('Ana', move('steal', 'Di')).does(game.allBut('Ana'), move('good-deed'));
  expect(game.channel.slice(-3).join()).toMatch(
    /^Practice results.*stole 3 from Di.*That was practice.*Round 1 of 10/s,
  );
  expect(game.match.state).toEqual({ ...dealt, round: 1, receipts: expect.anything() });
});

test('it leaves no trace in the history from which scores, spreadsheets and scripts are made', () => {
  const games = [
    withPractice({ rounds: 2 }).does('Ana', move('vandalise', 'Bo')).deadline().does('Mod', power('resume')),
    economyOf(6, { rounds: 2 }),
  ];
  for (const game of games) game.does('Bo', move('share', 'Cy')).deadline().deadline();
  const [practised, plain] = games;
  expect([practised.events, practised.match.state]).toEqual([plain.events, plain.match.state]);
});

test('Round 1 then waits for the host, even if everyone has chosen', () => {
  const game = withPractice({ pace: 'live' }).deadline();
  expect(game.pinged('waits for the host')).toEqual(['Ana']);
  expect(game.wait(MINUTE).try('Mod', power('advance'))).toBeRefused('/host resume');
  expect(game.wait(10 * MINUTE).does('Ana', power('resume')).timeLeft).toBe(2 * MINUTE);
  const eager = withPractice().deadline();
  expect(eager.does(eager.names, move('build')).status).toContain('Round 1 of 10');
});

test('but no longer than a pause may last', () => {
  const game = withPractice({ pace: 'live' })
    .deadline()
    .wait(15 * MINUTE);
  expect([game.match.pause, game.timeLeft]).toEqual([null, 2 * MINUTE]);
});

test('its buttons are stale in Round 1', () => {
  const game = withPractice().deadline();
  expect(game.try('Ana', move('build', undefined, 'round.0'))).toBeRefused('Practice round');
});

test('an Anonymous player gets a private receipt, and the table only the Treasury', () => {
  const game = withPractice({ anonymous: true }).does('Ana', move('steal', 'Bo')).deadline();
  expect(game.panel('Ana')).toMatch(/\*\*10 tokens.*In practice: Steal from Bo\. Your net change would have been \+6/s);
  expect(game.last('Practice results')).not.toMatch(/Ana|Bo/);
});

test('silence in it is not held against anybody, but a quit is for real', () => {
  const game = withPractice().does('Flo', quit).deadline();
  expect(game.match.seats.map(({ strikes }) => strikes)).toEqual(Array(6).fill(0));
  expect(game.try('Flo', move('build'))).toBeRefused('You have left');
});
