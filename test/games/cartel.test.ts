import { describe, expect, test } from 'vitest';
import { firstPhase } from '../../src/games/cartel/rules/deal.js';
import { rules } from '../../src/games/cartel/rules/index.js';
import { optionsSchema } from '../../src/games/cartel/rules/state.js';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];
const seat = (name) => NAMES.indexOf(name);

function playing(state) {
  const attempt = (name, verb, target?) =>
    verb === 'quit'
      ? rules.quit(state, seat(name))
      : rules.move(state, seat(name), { do: verb, target: target && seat(target) });
  const game = {
    state,
    left: state.left.map((gone) => `${NAMES[gone.seat]} ${gone.how}`),
    refusal: (name, verb, target?) => attempt(name, verb, target).refused,
    deadline: () => playing(rules.close(state).state),
    move(name, verb, target?) {
      const step = attempt(name, verb, target);
      if ('refused' in step) throw new Error(`${name} ${verb}: ${step.refused}`);
      return playing(rules.complete(step.state) ? rules.close(step.state).state : step.state);
    },
    /** By target: who votes for them. */
    votes: (byTarget) =>
      Object.entries(byTarget)
        .flatMap(([target, voters]) =>
          voters.map((voter) => (target === 'pass' ? [voter, 'pass'] : [voter, 'vote', target])),
        )
        .reduce((next, move) => next.move(...move), game),
  };
  return game;
}

/** Ana, Bo and Cy are the cartel, and Jo is the Council. */
function night(options = {}) {
  const roles = NAMES.map((_, index) => (index < 3 ? 'cartel' : index === 9 ? 'council' : 'entrepreneur'));
  return playing(firstPhase(roles, optionsSchema.parse(options)));
}
const day = (options?) => night(options).deadline();
const speeches = (options?) =>
  day(options)
    .votes({ Ana: ['Di', 'Ed'], Di: ['Ana', 'Bo'] })
    .deadline();

describe('night', () => {
  test('repeating a pick keeps its age', () => {
    const game = night().move('Ana', 'bankrupt', 'Di').move('Bo', 'bankrupt', 'Ed').move('Ana', 'bankrupt', 'Di');
    expect(game.deadline().left).toEqual(['Di bankrupt']);
  });

  test('a member cannot bankrupt another', () => {
    expect(night().refusal('Ana', 'bankrupt', 'Bo')).toBe('partner');
  });

  test('the most-named target beats the oldest', () => {
    const game = night().move('Ana', 'bankrupt', 'Di').move('Bo', 'bankrupt', 'Ed').move('Cy', 'bankrupt', 'Ed');
    expect(game.deadline().left).toEqual(['Ed bankrupt']);
  });

  test('it goes on while the members disagree, though everyone has acted', () => {
    const ready = NAMES.slice(3, 9).reduce(
      (game, name) => game.move(name, 'ready'),
      night().move('Jo', 'inspect', 'Di'),
    );
    const split = ready.move('Ana', 'bankrupt', 'Di').move('Bo', 'bankrupt', 'Di').move('Cy', 'bankrupt', 'Ed');
    expect(split.state.phase).toBe('night');
    expect(split.move('Cy', 'bankrupt', 'Di').state.phase).toBe('day');
  });

  test('only entrepreneurs press Ready, and nobody else is told whether a target is in the cartel', () => {
    expect(night().refusal('Jo', 'ready')).toBe('not-your-move');
    expect(night().refusal('Di', 'bankrupt', 'Ana')).toBe(night().refusal('Di', 'bankrupt', 'Ed'));
  });
});

describe('day', () => {
  test('a tie that does not beat the passes opens no speeches', () => {
    expect(
      day()
        .votes({ Ana: ['Di'], Bo: ['Ed'], pass: ['Flo'] })
        .deadline().state.phase,
    ).toBe('night');
  });

  test('under the plurality rule a leader must still beat the passes', () => {
    expect(
      day({ vote: 'plurality' })
        .votes({ Ana: ['Di', 'Ed'], pass: ['Flo', 'Gus'] })
        .deadline().left,
    ).toEqual([]);
  });

  test('when everyone is a nominee the day just ends', () => {
    const circle = Object.fromEntries(NAMES.map((name, index) => [name, [NAMES[(index + 1) % 10]]]));
    expect(day().votes(circle).deadline().state).toMatchObject({ phase: 'night', day: 2 });
  });

  test('with early endings off, a majority can still be withdrawn', () => {
    const game = day({ early: false }).votes({ Ana: NAMES.slice(3, 9) });
    expect(game.deadline().left).toEqual(['Ana vote']);
    expect(game.move('Di', 'unvote').deadline().left).toEqual([]);
  });
});

describe('re-vote', () => {
  test('it has no pass, and is between the nominees', () => {
    const game = speeches().deadline();
    expect([game.refusal('Ed', 'pass'), game.refusal('Ed', 'vote', 'Bo')]).toEqual(['no-pass', 'not-nominated']);
  });

  test('it ends early at more than half of those entitled to vote', () => {
    const four = speeches()
      .deadline()
      .votes({ Ana: ['Ed', 'Flo', 'Gus', 'Hal'] });
    expect(four.left).toEqual([]);
    expect(four.move('Ivy', 'vote', 'Ana').left).toEqual(['Ana vote']);
  });

  test('a vote in it can be withdrawn, and it does not end merely because everyone has voted', () => {
    const split = speeches()
      .deadline()
      .votes({ Ana: ['Bo', 'Cy', 'Ed', 'Flo'], Di: ['Gus', 'Hal', 'Ivy', 'Jo'] });
    expect(split.state.phase).toBe('revote');
    expect(split.move('Jo', 'unvote').deadline().left).toEqual(['Ana vote']);
  });

  test('a quit that leaves nobody to vote ends the day', () => {
    const nine = Object.fromEntries(NAMES.slice(0, 9).map((name, index) => [name, [NAMES[(index + 1) % 9]]]));
    const game = day().votes(nine).deadline().move('Jo', 'quit');
    expect([game.state.phase, game.left]).toEqual(['night', ['Jo quit']]);
  });

  test('a quit that leaves one nominee ends the day, even with early endings off', () => {
    expect(speeches({ early: false }).move('Di', 'quit').state).toMatchObject({ phase: 'night', day: 2 });
  });
});

describe('the end', () => {
  test('a quit restarts the count towards a draw', () => {
    const quiet = (game, days) => (days === 0 ? game : quiet(game.deadline().deadline(), days - 1));
    const game = quiet(quiet(night(), 2).move('Di', 'quit'), 3);
    expect(game.state.winner).toBeNull();
    expect(quiet(game, 1).state).toMatchObject({ winner: 'draw', day: 6 });
  });

  test('players who left share their side’s result', () => {
    const { state } = night().move('Di', 'quit').move('Ana', 'quit').move('Bo', 'quit').move('Cy', 'quit');
    expect(rules.winners(state)).toEqual([3, 4, 5, 6, 7, 8, 9]);
  });
});
