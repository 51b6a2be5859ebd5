import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { aimsOf } from '../../src/games/cartel/debrief/polls.js';
import { cartel } from '../../src/games/cartel/index.js';
import { range } from '../../src/lib/lists.js';
import { handoversOf } from '../../src/match/state/seats.js';
import { quit } from '../support/actions.js';
import { cardText, cartelOf, move, power } from '../support/match.js';

const playedOf = (game) => ({
  state: game.match.state,
  events: game.events,
  names: game.names,
  handovers: handoversOf(game.match),
});
const debrief = (game) => cardText(cartel.reports.debrief(playedOf(game), 'en').card(10));

test('each vote and re-vote is set beside blind chance, with the cartel’s own votes and passes left out', () => {
  const game = cartelOf(6).atDay();
  game
    .votes({ Ana: ['Cy', 'Di'], Di: ['Ana', 'Flo'], Pass: ['Ed'] })
    .deadline()
    .deadline();
  game.votes({ Ana: ['Cy', 'Ed', 'Flo'] }).does('Bo', move('bankrupt', 'Flo'));
  const text = debrief(game.deadline().votes({ Bo: ['Cy', 'Di', 'Ed'] }));
  expect(text.match(/\*\*\d of \d\*\*.*/g)).toEqual([
    '**2 of 3** hit. By chance: **1.2**.',
    '**3 of 3** hit. By chance: **1.5**.',
    '**3 of 3** hit. By chance: **1**.',
    '**8 of 9** hit, against **3.7** by chance. The market did better than guessing.',
  ]);
  expect(text).toMatch(
    /1\. \*\*Flo\*\* voted for a member on Day 1, and went bankrupt.*\n2\. .*\n3\. .*caught \*\*Ana/,
  );
});

test('someone who quits during the speeches still counts as a name in the vote before them', () => {
  const game = cartelOf(8).atDay();
  game
    .votes({ Ana: ['Cy', 'Di'], Di: ['Ed', 'Flo'] })
    .deadline()
    .does('Hal', quit);
  expect(aimsOf(playedOf(game))).toEqual([{ day: 1, revote: false, votes: 4, hits: 2, choices: 7, members: 2 }]);
});

test('the questions follow what happened: a lost Council, a betrayal and a wrongful vote', () => {
  const game = cartelOf(8).does('Ana', move('bankrupt', 'Cy')).atDay();
  game.votes({ Bo: ['Ana'], Di: ['Bo', 'Ed', 'Flo', 'Gus'] }).does('Mod', power('end'));
  expect(debrief(game)).toMatch(
    /1\. The Council went bankrupt on Night 1.*\n2\. On Day 1, \*\*Ana\*\* voted for a partner.*\n3\. .*voted out \*\*Di/,
  );
});

test('a game that the bell cuts short has one once a vote has closed', () => {
  const endings = [cartelOf(6).atDay(), cartelOf(6).atDay().deadline()].map((game) =>
    game.does('Mod', power('end')).last('[Rematch]'),
  );
  expect(endings.map((text) => text.includes('[Debrief]'))).toEqual([false, true]);
});

test('voters who pick blindly hit as often as it says that chance would', () => {
  const random = seeded(1);
  const { rules } = cartel;
  let [hits, expected] = [0, 0];
  for (const _game of range(150)) {
    let state = rules.deal({ players: 6 + random(5), values: {} }, random);
    const events = [];
    while (rules.phase(state)) {
      for (const seat of ['day', 'revote'].includes(state.phase) ? rules.awaited(state) : []) {
        const steps = rules.playing(state).map((target) => rules.move(state, seat, { do: 'vote', target }));
        const legal = steps.filter((step) => !step.refused);
        state = legal[random(legal.length)].state;
      }
      const step = rules.close(state);
      events.push(...step.events);
      state = step.state;
    }
    const played = { state, events, names: state.roles.map(String), handovers: [] };
    for (const aim of aimsOf(played)) {
      hits += aim.hits;
      expected += (aim.votes * aim.members) / aim.choices;
    }
    expect(cardText(cartel.reports.debrief(played, 'lv').card(10)).match(/^\d\. .*\?$/gm)).toHaveLength(3);
  }
  expect(hits / expected).toBeCloseTo(1, 1);
});

test('a question names whoever cast the vote, and not their substitute', () => {
  const game = cartelOf(8)
    .atDay()
    .votes({ Bo: ['Ana'] })
    .deadline();
  game.does('Mod', power('replace', { player: 'Ana', person: 'Sub' })).does('Mod', power('end'));
  expect(debrief(game)).toMatch(/2\. .*Ana.*Bo/);
  expect(debrief(game)).not.toContain('Sub');
});
