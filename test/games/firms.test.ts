import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { cartel } from '../../src/games/cartel/index.js';
import { trades } from '../../src/games/cartel/rules/state.js';
import { words } from '../../src/games/cartel/words/index.js';
import { languages } from '../../src/lib/language.js';
import { range } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { storyCard } from '../../src/match/cards/ending.js';
import { cardText, cartelOf, move } from '../support/match.js';

const deal = (players, random) => cartel.rules.deal({ players, values: {} }, random);

test('in every trade, each firm holds each role about as often as the deck has it', () => {
  const random = seeded(1);
  const deals = range(9000).map(() => deal(10, random));
  for (const trade of trades) {
    const games = deals.filter(({ industry }) => industry.trade === trade);
    for (const firm of range(10)) {
      const held = games.map(({ roles, industry }) => roles[industry.firms.indexOf(firm)]);
      const share = (role) => held.filter((each) => each === role).length / held.length;
      expect(share('cartel')).toBeCloseTo(0.3, 1);
      expect(share('council')).toBeCloseTo(0.1, 1);
    }
  }
});

test('the roles are drawn first, so firms do not change a seeded deal', () => {
  const cards = ['cartel', 'cartel', 'council', ...range(5).map(() => 'entrepreneur')];
  for (const seed of range(20)) {
    const [random, dealt] = [seeded(seed), deal(8, seeded(seed))];
    expect(dealt.roles).toEqual(shuffled(cards, random));
    expect(dealt.industry).toEqual({ trade: trades[random(6)], firms: shuffled(range(10), random).slice(0, 8) });
  }
});

test.each(languages)('in %s every trade has a firm of its own for every seat', (language) => {
  for (const { firms } of Object.values(words[language].industry.trades)) expect(new Set(firms).size).toBe(16);
});

test('the opening, the role card and dawn speak of the firms', () => {
  const game = cartelOf(8);
  expect(game.last('bakeries')).toMatch(/\*\*bakeries\*\*.*\nAna: \*Crust Fund\*\nBo: \*Knead to Know\*/s);
  expect(game.dms('Di')[0]).toContain('You run *Flour Power*.');
  game.does('Ana', move('bankrupt', 'Di')).does('Cy', move('inspect', 'Bo')).deadline();
  expect(game.last('Dawn 1')).toContain(
    'The ovens are cold at *Knead to Know*.\nThe shutters are down at *Flour Power*.',
  );
});

test('a quiet morning is joked about once', () => {
  const game = cartelOf(6).deadline().deadline().deadline();
  expect(['Dawn 1', 'Dawn 2'].map((dawn) => game.last(dawn).includes('fresh bread'))).toEqual([true, false]);
});

test('a game stored without firms is told without them', () => {
  const game = cartelOf(6);
  game.change(({ match }) => {
    match.state = cartel.stateSchema.parse({ ...match.state, industry: undefined });
  });
  game.does('Ana', move('bankrupt', 'Di')).does('Cy', move('inspect', 'Bo')).deadline();
  expect(game.last('Dawn 1')).toMatch(/have left the market.\nAnything you learned/);
  expect(game.panel('Ed')).not.toContain('You run');
  game.votes({ Ana: ['Cy', 'Ed', 'Flo'] });
  expect(game.last()).toContain('have a choice again.\n\n**Cartel:** Ana, Bo');
  expect(cardText(game.read(storyCard))).not.toContain('The firms');
});
