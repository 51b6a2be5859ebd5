import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { cartel } from '../../src/games/cartel/index.js';
import { inCartel, roles } from '../../src/games/cartel/roles/index.js';
import { setups } from '../../src/games/cartel/setups/index.js';
import { cardsOf, deckOf, membersIn } from '../../src/games/cartel/setups/setup.js';
import { actions, charts, isAimed } from '../../src/games/economy/chart.js';
import { equalities, startingPiles } from '../../src/games/economy/equality.js';
import { economy } from '../../src/games/economy/index.js';
import { settle } from '../../src/games/economy/settle.js';
import { range, sum } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';

const seed = { seed: 2030, numRuns: 300 };

const oddChart = fc
  .uniqueArray(fc.integer({ min: 1, max: 60 }), { maxLength: 3 })
  .chain((steps) =>
    fc.tuple(
      ...[0, ...steps.sort((a, b) => a - b)].map((from) =>
        fc.record({ from: fc.constant(from), ...Object.fromEntries(actions.map((action) => [action, fc.nat(25)])) }),
      ),
    ),
  );

const anyRound = fc.integer({ min: 5, max: 25 }).chain((size) =>
  fc.record({
    table: fc.record({ seats: fc.constant(range(size)), welfare: fc.boolean(), treasury: fc.nat(size - 1) }),
    chart: fc.oneof(fc.constantFrom(charts.standard, charts.flat), oddChart),
    tokens: fc.array(fc.nat(50), { minLength: size, maxLength: size }),
    choices: fc.tuple(
      ...range(size).map((seat) =>
        // Targets crowd on to the first few seats, so that claims often exceed a pile.
        fc.option(
          fc
            .tuple(fc.constantFrom(...actions), fc.nat(3))
            .map(([action, target]) =>
              isAimed(action) ? { do: action, target: target === seat ? 4 : target } : { do: action },
            ),
        ),
      ),
    ),
  }),
);

test('tokens are accounted for exactly, and never negative', () => {
  fc.assert(
    fc.property(anyRound, ({ table, ...round }) => {
      const { entries, treasury } = settle(table, round);
      const fromChart = (seat, action) => round.chart.filter(({ from }) => from <= round.tokens[seat]).at(-1)[action];
      const attacks = entries.filter(({ action }) => action === 'steal' || action === 'vandalise');
      const minted = sum(
        entries.filter((entry) => !attacks.includes(entry)).map(({ seat, action }) => fromChart(seat, action)),
      );
      const destroyed = sum(attacks.filter(({ action }) => action === 'vandalise').map(({ amount }) => amount));
      expect(sum(entries.map(({ after }) => after)) + treasury.carried).toBe(
        sum(round.tokens) + table.treasury + minted - destroyed,
      );
      expect(
        entries.filter(({ after, lost, before }) => !Number.isInteger(after) || after < 0 || lost > before),
      ).toEqual([]);
      expect(attacks.filter(({ seat, action, amount }) => amount > fromChart(seat, action))).toEqual([]);
      expect(treasury.carried).toBeLessThan(table.seats.length);
    }),
    seed,
  );
});

test('every equality setting hands out ten tokens a seat', () => {
  for (const equality of equalities) {
    for (let size = 5; size <= 25; size++) {
      const { tokens, treasury } = startingPiles(equality, size);
      expect(sum(tokens) + treasury).toBe(10 * size);
    }
  }
});

test('the order of seats never changes a round', () => {
  fc.assert(
    fc.property(anyRound, fc.nat(), ({ table, ...round }, shuffle) => {
      const moved = shuffled(table.seats, seeded(shuffle));
      const was = table.seats.map((seat) => moved.indexOf(seat));
      const choices = was.map(
        (seat) => round.choices[seat] && { ...round.choices[seat], target: moved[round.choices[seat].target] },
      );
      const reseated = settle(table, { chart: round.chart, tokens: was.map((seat) => round.tokens[seat]), choices });
      const original = settle(table, round);
      expect(moved.map((seat) => reseated.entries[seat].after)).toEqual(original.entries.map(({ after }) => after));
      expect(reseated.treasury).toEqual(original.treasury);
    }),
    seed,
  );
});

test('the order of choices never changes a round', () => {
  fc.assert(
    fc.property(anyRound, fc.nat(), ({ table, choices }, shuffle) => {
      const { rules } = economy;
      const dealt = rules.deal(
        { players: choices.length, values: { equality: 'elitist', welfare: table.welfare } },
        seeded(1),
      );
      const closed = (order) =>
        rules.close(
          order.reduce((state, seat) => (choices[seat] ? rules.move(state, seat, choices[seat]).state : state), dealt),
        );
      expect(closed(shuffled(table.seats, seeded(shuffle)))).toEqual(closed(table.seats));
    }),
    seed,
  );
});

test.each([
  // A departure buys at most three more days, each of at most four phases.
  ...Object.entries(setups).map(([setup, { mostPlayers: most }]) => ({
    game: cartel,
    setup,
    most,
    verbs: ['bankrupt', 'inspect', 'lend', 'ready', 'vote', 'vote', 'vote', 'pass', 'unvote', 'rest'],
    mostPhases: most * 3 * 4,
  })),
  { game: economy, setup: 'any', most: 10, verbs: actions, mostPhases: 10 },
])('every game of $game.kind ($setup) ends, whatever is tried, in a state that can be stored', (kind) => {
  const { game, setup, most, verbs, mostPhases } = kind;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 6, max: most }),
      fc.boolean(),
      fc.nat(40),
      (luck, players, early, tries) => {
        const { rules } = game;
        const random = seeded(luck);
        let state = rules.deal({ players, values: { early, setup } }, random);
        for (let phases = 0; phases < mostPhases && rules.phase(state); phases++) {
          for (let left = tries; left > 0 && !rules.complete(state); left--) {
            const move = { do: verbs[random(verbs.length)], target: random(players + 1) };
            const step =
              random(80) === 0 ? rules.quit(state, random(players)) : rules.move(state, random(players + 1), move);
            if (!('refused' in step)) state = step.state;
          }
          if (rules.phase(state)) state = rules.close(state).state;
        }
        expect(rules.phase(state)).toBeNull();
        expect(game.stateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
      },
    ),
    seed,
  );
});

const DEALS = 10_000;

/** Within 4.5 standard deviations: a fair deal fails one such check in 150,000. */
function expectFair(deals, holds, chance) {
  const deviation = Math.abs(deals.filter(holds).length - DEALS * chance) / Math.sqrt(DEALS * chance * (1 - chance));
  expect(deviation).toBeLessThan(4.5);
}

test.each([6, 7, 8, 9, 10])('over 10,000 deals of Cartel for %i, no seat or pair of seats is favoured', (players) => {
  const random = seeded(players);
  const deals = range(DEALS).map(() => cartel.rules.deal({ players, values: {} }, random).roles);
  const size = [2, 2, 2, 3, 3][players - 6];
  for (const a of range(players)) {
    expectFair(deals, (roles) => roles[a] === 'cartel', size / players);
    expectFair(deals, (roles) => roles[a] === 'council', 1 / players);
    for (const b of range(a)) {
      expectFair(
        deals,
        (roles) => roles[a] === 'cartel' && roles[b] === 'cartel',
        (size * (size - 1)) / (players * (players - 1)),
      );
      expectFair(deals, (roles) => roles[a] === 'cartel' && roles[b] === 'council', size / (players * (players - 1)));
    }
  }
});

test.each([
  ['inquiry', 16],
  ['mystery', 7],
])('over 10,000 deals of %s for %i, no deck, seat or name in a clue is favoured', (setup, players) => {
  const random = seeded(players);
  const deals = range(DEALS).map(() => cartel.rules.deal({ players, values: { setup } }, random));
  const decks = setups[setup].decks(players);
  const share = (id) => sum(decks.map((deck) => deck[id] ?? 0)) / decks.length;
  const drawn = deals.map((state) => deckOf(state.roles));
  const isDealt = (deck) => (each) => Object.keys(roles).every((id) => each[id] === deck[id]);
  if (decks.length > 1) for (const deck of decks) expectFair(drawn, isDealt(deck), 1 / decks.length);
  for (const seat of range(players)) {
    for (const id of Object.keys(roles).filter(share))
      expectFair(deals, (state) => state.roles[seat] === id, share(id) / players);
    if (share('whistleblower'))
      expectFair(deals, ({ clues }) => clues[0]?.seats.includes(seat), (2 * share('whistleblower')) / players);
  }
  const isTrue = (dealt, { to, seats: [a, b] }) =>
    a < b && a !== to && b !== to && inCartel(dealt[a]) !== inCartel(dealt[b]);
  expect(deals.filter((state) => !state.clues.every((clue) => isTrue(state.roles, clue)))).toEqual([]);
});

test.each(Object.keys(setups))('every size of %s has decks that can be played, with one number of members', (setup) => {
  for (const players of range(setups[setup].mostPlayers + 1).slice(6)) {
    const decks = setups[setup].decks(players);
    const [members, ...others] = new Set(decks.map(membersIn));
    expect([members > 0, 2 * members < players, others]).toEqual([true, true, []]);
    for (const deck of decks) {
      expect(deckOf(cardsOf(deck, players))).toEqual(deck);
      expect(Object.keys(deck).filter((id) => roles[id].unique && deck[id] > 1)).toEqual([]);
    }
  }
});

test('over 10,000 deals of Financial Year, no seat is likelier to be elite and no pair to share an economy', () => {
  const random = seeded(11);
  const deals = range(DEALS).map(() =>
    economy.rules.deal({ players: 11, values: { economies: 2, equality: 'elitist' } }, random),
  );
  for (const a of range(11)) {
    expectFair(deals, ({ tokens }) => tokens[a] > 10, 2 / 11);
    for (const b of range(a)) {
      expectFair(
        deals,
        ({ tables: [{ seats }] }) => seats.includes(a) === seats.includes(b),
        (6 * 5 + 5 * 4) / (11 * 10),
      );
    }
  }
});

test('every number of players from 5 to 200 is split as evenly as possible into economies of 5 to 25', () => {
  for (let players = 5; players <= 200; players++) {
    for (const preset of ['none', 'inequality', 'secrecy', 'random']) {
      const sizes = economy.rules
        .deal({ players, values: { preset } }, seeded(1))
        .tables.map(({ seats }) => seats.length);
      const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
      expect([sum(sizes), least >= 5, most <= 25, most - least <= 1]).toEqual([players, true, true, true]);
    }
  }
});
