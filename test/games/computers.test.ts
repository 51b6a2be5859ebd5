import { expect, test } from 'vitest';
import { playComputers } from '../../bench/balance/play.js';
import { seeded } from '../../bench/seeded.js';
import { economy } from '../../src/games/economy/index.js';

test('300 games of Financial Year for computers all end, with every move taken and none missed', () => {
  const random = seeded(1);
  for (let game = 0; game < 300; game++) {
    const { match, events } = playComputers(economy, 5 + (game % 8), { pace: 'live', preset: 'random' }, random);
    const entries = events.flatMap(({ event }) => event.entries ?? []);
    expect([match.status, entries.length, entries.some(({ missed }) => missed)]).toEqual([
      'over',
      match.seats.length * 10,
      false,
    ]);
  }
});

test('the characters differ as their names say, and are revealed at the end', () => {
  const { events, outgoing } = playComputers(economy, 8, { pace: 'live', rounds: 30 }, seeded(3));
  const ending = outgoing.flatMap(({ post }) => post?.card?.lines ?? []).join('\n');
  const names = ['Abacus', 'Bolt', 'Cog', 'Dynamo'];
  const favourite = (character) => {
    const seat = names.findIndex((name) => ending.includes(`${name} 🤖 was ${character}`));
    const moves = events.flatMap(({ event }) => (event.seat === seat && event.move ? event.move.do : []));
    // Sharing, and whatever else it has just promised, is the table's doing as much as its own.
    const done = moves.filter((each, at) => each !== 'share' && moves[at - 1] !== `promise-${each}`);
    return done.toSorted(
      (a, b) => done.filter((each) => each === b).length - done.filter((each) => each === a).length,
    )[0];
  };
  expect(['a builder', 'a giver', 'a thief'].map(favourite)).toEqual(['build', 'selfless-act', 'steal']);
  expect(ending).toContain('was one who pays back');
});

test('one who pays back answers theft with vandalism, and a share with a share', () => {
  const answerTo = (action) => {
    const dealt = economy.rules.deal({ players: 5, values: {} }, seeded(1));
    const { state } = economy.rules.close(economy.rules.move(dealt, 2, { do: action, target: 0 }).state);
    return economy.computer(economy.rules.view(state, 0), { character: 3, turn: 0, random: seeded(1) });
  };
  expect([answerTo('steal'), answerTo('share')]).toEqual([
    { do: 'vandalise', target: 2 },
    { do: 'share', target: 2 },
  ]);
});
