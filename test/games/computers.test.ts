import { expect, test } from 'vitest';
import { cartelWins, playComputers } from '../../bench/balance.js';
import { seeded } from '../../bench/seeded.js';
import { cartel } from '../../src/games/cartel/index.js';
import { economy } from '../../src/games/economy/index.js';

test.each([6, 7, 8, 9, 10])(
  '1,000 games of Cartel for %i computers all end, and each side wins 25 to 75 per cent',
  (players) => {
    const wins = cartelWins(players, 1000);
    expect(wins.null).toBeUndefined();
    for (const side of ['market', 'cartel']) {
      expect(wins[side]).toBeGreaterThanOrEqual(25);
      expect(wins[side]).toBeLessThanOrEqual(75);
    }
  },
);

test('1,000 games of Financial Year for computers all end, with every move taken and none missed', () => {
  const random = seeded(1);
  for (let game = 0; game < 1000; game++) {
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
  const ending = outgoing.flatMap(({ post }) => post.card.lines).join('\n');
  const names = ['Abacus', 'Bolt', 'Cog', 'Dynamo'];
  const favourite = (character) => {
    const seat = names.findIndex((name) => ending.includes(`${name} 🤖 was ${character}`));
    const done = events.flatMap(({ event }) => (event.seat === seat && event.move ? event.move.do : []));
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

test('whether a computer votes on its first turn does not depend on its role', () => {
  const random = seeded(5);
  const early = { cartel: 0, council: 0, entrepreneur: 0 };
  for (let deal = 0; deal < 2000; deal++) {
    const { state } = cartel.rules.close(cartel.rules.deal({ players: 6, values: {} }, random));
    for (const role of Object.keys(early)) {
      const view = cartel.rules.view(state, state.roles.indexOf(role));
      // The same luck for each role, so that any difference is the role's.
      if (cartel.computer(view, { character: 0, turn: 0, random: seeded(deal) })) early[role]++;
    }
  }
  expect(new Set(Object.values(early)).size).toBe(1);
  expect(early.cartel).toBeGreaterThan(800);
});
