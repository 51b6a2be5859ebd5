import { afterEach, expect, test, vi } from 'vitest';
import { inCartel, nightVerb } from '../../src/games/cartel/roles/index.js';
import { cardsOf, deckOf } from '../../src/games/cartel/setups/setup.js';
import { range } from '../../src/lib/lists.js';
import { start } from '../../src/match/play/lobby.js';
import { release } from '../support/actions.js';
import { lobbyOf, move } from '../support/match.js';
import { NAMES } from '../support/names.js';
import { expectPairsAlike, watch, writing } from '../support/pairs.js';
import { leakInView, rigged } from '../support/secrets.js';
import { EVERY_ROLE, useDecks } from '../support/setups.js';

/* The secrets that Inquiry and Mystery add. Each pair of games differs in just one. */

afterEach(() => vi.restoreAllMocks());

const SEATS = 9;
const DECKS = [EVERY_ROLE, { cartel: 2, council: 1 }, { cartel: 2, council: 1, bank: 1 }];

/** Ana has the role `own`, and the others take the remaining cards in order: Bo and Cy are the cartel. */
function table(pair, own, { deck = 0, clue = [0, 0] } = {}) {
  useDecks('mystery', ...DECKS);
  const first = cardsOf(DECKS[deck], SEATS).lastIndexOf(own);
  const shuffle = rigged([first, ...range(SEATS).filter((place) => place !== first)]);
  // The deal draws a deck, the seats, a trade, its 16 firms and then the clue.
  const draws = [deck, ...range(SEATS).map((seat) => shuffle(SEATS - seat)), ...range(17).map(() => 0), ...clue];
  const narrator = pair % 2 === 0 ? 'Nora' : undefined;
  const options = { narrator, server: { language: pair % 3 === 2 ? 'lv' : 'en' }, random: () => draws.shift() ?? 0 };
  const game = lobbyOf('cartel', SEATS, { setup: 'mystery', opening: 'night' }, options);
  const { seen, look } = watch(game);
  game.change(start);
  expect([deckOf(game.match.state.roles), game.match.state.roles[0]]).toEqual([DECKS[deck], own]);

  const foreign = ['lend', 'inspect', 'bankrupt'].filter((verb) => verb !== nightVerb(own));
  const snoop = () => look(...writing('lend flo').slice(0, 3), ...foreign.map((verb) => move(verb, 'Flo')));
  /** Everyone moves, Ana last. A verb that has no target here is left out, so the night runs to its deadline. */
  const night = (targets) => {
    snoop();
    const { roles, left } = game.match.state;
    for (const seat of range(SEATS)
      .reverse()
      .filter((each) => !left.some((gone) => gone.seat === each))) {
      const verb = nightVerb(roles[seat]);
      if (verb === 'ready' || targets[verb]) game.does(NAMES[seat], move(verb, targets[verb]));
    }
    const open = () => game.match.phase.kind === 'night' && game.match.phase.clock.is !== 'held';
    if (open()) game.deadline();
    if (narrator && game.match.phase.kind === 'night') game.does(narrator, release);
    look();
  };
  const day = () => game.votes({ Bo: ['Ana', 'Gus'], Pass: ['Di'] }).deadline();
  return { game, seen, night, day };
}

/** As the Council, Ana inspects Ed, who is the Bank in some decks. */
function playDeck({ pair, secret }) {
  const { game, seen, night, day } = table(pair, pair < 2 ? 'entrepreneur' : 'council', { deck: secret % 3 });
  night({ bankrupt: 'Ivy', inspect: 'Ed', lend: 'Gus' });
  day();
  night({ bankrupt: 'Hal', inspect: 'Cy', lend: 'Bo' });
  expect(game.match.state.left.map(({ seat }) => NAMES[seat])).toEqual(['Ivy', 'Hal']);
  return seen;
}

/** Somebody stays silent in both, or the night's length would differ by the players' own doing. */
function playLoan({ pair, secret }) {
  const { game, seen, night, day } = table(pair, pair < 2 ? 'bank' : 'entrepreneur');
  night({ lend: 'Ivy', bankrupt: secret % 2 ? 'Ivy' : undefined });
  expect(game.match.state).toMatchObject({ left: [], nights: [{ named: secret % 2 ? 8 : null }] });
  day();
  night({ lend: 'Gus', bankrupt: 'Hal' });
  return seen;
}

/** In one game of each pair the clue names Ana herself. */
function playClue({ pair, secret }) {
  const { game, seen, night, day } = table(pair, 'entrepreneur', { clue: secret % 2 ? [1, 4] : [0, 0] });
  const { roles, clues } = game.match.state;
  expect(clues[0].seats.filter((seat) => !inCartel(roles[seat]))).toEqual([secret % 2 ? 7 : 0]);
  night({ bankrupt: NAMES[clues[0].to], inspect: 'Ed', lend: 'Gus' });
  day();
  return seen;
}

test.each([
  ['the deck', playDeck],
  ['whether a loan saved somebody or the cartel named nobody', playLoan],
  ['the clue', playClue],
])('two games that differ only in %s look the same to an outsider and a player of the market', (_, play) => {
  expectPairsAlike(play, 3);
});

test.each([
  ['the deck', playDeck, (state) => ({ decks: [deckOf(state.roles)] })],
  ['a loan that saved somebody', playLoan, ({ nights }) => ({ firstNight: nights[0]?.named ? 2 : 1 })],
  [
    'the clue',
    playClue,
    ({ clues, roles }, seen) => ({
      roles: seen.roles.map((id, seat) => (clues[0].seats.includes(seat) ? roles[seat] : id)),
    }),
  ],
])('a planted leak, of %s, is caught', (_, play, leak) => {
  leakInView(leak);
  expect(() => expectPairsAlike(play, 1)).toThrow('a secret shows');
});
