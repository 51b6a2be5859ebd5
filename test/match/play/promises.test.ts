import { describe, expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { range } from '../../../src/lib/lists.js';
import { SECOND } from '../../../src/lib/time/units.js';
import { seatPanel } from '../../../src/match/cards/panel.js';
import { fillAndStart, start } from '../../../src/match/play/lobby.js';
import { scriptOf } from '../../../src/match/state/history.js';
import { quit, writeAloud } from '../../support/actions.js';
import { cardText, economyOf, lobbyOf, move, power } from '../../support/match.js';
import { expectPairsAlike, watch, writing } from '../../support/pairs.js';
import { tells } from '../../support/rooms.js';

const aiming = (game, name, verb) => cardText(game.read((draft) => seatPanel(draft, game.seat(name), verb)));

test('a promise is public at once, is no choice, and is marked in the report', () => {
  const game = economyOf(5);
  expect(game.panel('Ana')).toContain('[Promise]');
  expect(aiming(game, 'Ana', 'promise')).toMatch(/\[Propose sharing\].*\[Promise: Selfless act\] \[Back\]/);
  expect(aiming(game, 'Ana', 'promise-share')).toContain('[Bo] [Cy] [Di] [Ed] [Back]');
  expect(game.try('Ana', move('promise-share', 'Bo')).text).toContain('does not make your choice');
  expect([game.last(), game.status]).toEqual([
    '🤝 Ana promises: **Share with Bo**.',
    expect.stringContaining('choose: Ana'),
  ]);
  expect(game.try('Ana', move('promise-build'))).toBeRefused('promised');
  expect(game.dms('Ana').at(-1)).not.toContain('[Promise]');

  game.does('Bo', move('promise-good-deed')).does('Bo', move('good-deed')).does('Ana', move('share', 'Cy')).deadline();
  expect(game.last('Round 1 results')).toMatch(/^Ana .*promise broken \(Share with Bo\)$/m);
  expect(game.last('Round 1 results')).toMatch(/^Bo .*promise kept$/m);
  expect(game.panel('Ana')).toContain('[Promise]');
});

test('it changes no sum and is in no script', () => {
  const [talking, silent] = [true, false].map((talks) => {
    const game = economyOf(5, { rounds: 1 });
    if (talks) game.does('Ana', move('propose', 'Bo')).does('Bo', move('promise-share', 'Ana'));
    game.does('Ana', move('steal', 'Bo')).deadline();
    return [game.match.state.tokens, scriptOf(game.match, game.events)];
  });
  expect(talking).toEqual(silent);
});

test('a proposal reaches the other’s panel, and is a promise by both only once it is accepted', () => {
  const game = economyOf(5).does(['Ana', 'Cy'], move('propose', 'Bo'));
  expect(game.dms('Bo').at(-1)).toContain('[Accept: Ana] [Accept: Cy]');
  expect(game.try('Ana', move('propose', 'Di'))).toBeRefused('proposed');
  game.does('Bo', move('promise-share', 'Ana'));
  expect(game.last()).toBe('🤝 Bo and Ana promise to share with each other.');
  expect(game.dms('Ana').at(-1)).toContain('You promised: **Share with Bo**');
  expect(game.try('Di', move('propose', 'Bo'))).toBeRefused('cannot-answer');
  const report = game.does('Ana', move('share', 'Bo')).deadline().last('Round 1 results');
  expect(report.match(/promise \w+/g).toSorted()).toEqual(['promise broken', 'promise kept']);
});

test('a proposal that can no longer be accepted says so', () => {
  for (const action of [move('promise-build'), quit]) {
    const game = economyOf(6).does('Ana', move('propose', 'Bo')).does('Bo', action);
    expect(game.dms('Ana').at(-1)).toContain('Bo can no longer accept your proposal');
  }
});

test('there are none in an Anonymous economy, or across economies', () => {
  const game = economyOf(10, { preset: 'secrecy' });
  expect(game.panel('Bo')).not.toContain('Promise');
  expect(game.try('Bo', move('promise-build'))).toBeRefused('no-promises');
  expect(game.does('Bo', writeAloud('@bot I promise to build')).dms('Bo').at(-1)).toContain('has no promises');
  expect(game.try('Ana', move('propose', 'Bo'))).toBeRefused('elsewhere');
  expect(game.does('Ana', move('promise-build')).messages.findLast(({ how }) => how === 'line').thread).toContain(
    'Economy 1',
  );
});

test('whoever leaves a seat takes their promise with them', () => {
  const game = economyOf(6).does(['Bo', 'Cy'], move('promise-good-deed'));
  game.does('Bo', quit).does('Mod', power('replace', { player: 'Cy', person: 'Sub' }));
  expect(game.deadline().last('Round 1 results')).not.toContain('promise');
});

describe('written', () => {
  test.each([
    ['en', 'I promise to share with Bo', 'Share with Bo'],
    ['en', 'promise: good deed', 'Good deed'],
    ['en', 'i promise i’ll build', 'Build'],
    ['en', 'propose to Bo', 'proposes to Bo'],
    ['lv', 'es solu būvēt', 'sola: **Būvēt'],
  ])('in %s, “%s” is made in the channel, and only offered by DM', (language, text, line) => {
    const game = economyOf(5, {}, { server: { language } });
    expect(game.does('Ana', tells(text)).count('🤝')).toBe(0);
    expect(game.does('Ana', writeAloud(`@bot ${text}`)).last()).toContain(line);
    expect(game.match.state.choices[0]).toBeNull();
  });

  test.each([
    ['Bo, lets share with each other every round', '[Propose sharing: Bo] [Promise: Share: Bo]'],
    ['shall we share, Cy?', '[Propose sharing: Cy]'],
    ['good deed, I promise', '[Promise: Good deed]'],
    ['I don’t promise to build', '[Promise: Build]'],
  ])('“%s” is offered as a promise', (text, buttons) => {
    const game = economyOf(5).does('Ana', writeAloud(`@bot ${text}`));
    expect(game.dms('Ana').at(-1)).toContain('sounds like a promise');
    expect(game.dms('Ana').at(-1)).toContain(buttons);
    expect(game.count('🤝')).toBe(0);
  });

  test.each([
    ['I promise not to steal from Bo', '[Promise: Build] [Promise: Good deed] [Promise: Selfless act] [My panel]'],
    ['I promise not to steal', '[Promise: Build] [Promise: Good deed] [Promise: Selfless act] [My panel]'],
    ['I promise I won’t build', '\n[Promise: Good deed] [Promise: Selfless act] [My panel]'],
    ['I promise not to do a good deed', '\n[Promise: Build] [Promise: Selfless act] [My panel]'],
    ['I swear I’m never going to build', '\n[Promise: Good deed] [Promise: Selfless act] [My panel]'],
    ['I promise not to steal but to build', '[Promise: Build]'],
    ['will I steal? I promise not. Build it is', '[Promise: Build]'],
    ['promise build, steal from Bo', '[Promise: Build] [Steal: Bo] [My panel]'],
    ['Bo broke his promise so steal from Bo', '\n[Steal: Bo]'],
  ])('“%s” gets a question that has what it may mean', (text, buttons) => {
    expect(economyOf(5).does('Ana', tells(text)).dms('Ana').at(-1)).toContain(buttons);
  });

  test('whoever writes that they will break their promise is offered the move', () => {
    const game = economyOf(5).does('Ana', move('promise-build'));
    expect(game.does('Ana', tells('I’ll break my promise and steal from Bo')).dms('Ana').at(-1)).toContain(
      '[Steal: Bo]',
    );
  });

  test('a move aimed at a player called Promise is still a secret', () => {
    const game = economyOf(['Ana', 'Promise', 'Cy', 'Di', 'Ed']).does('Ana', writeAloud('@bot share with Promise'));
    expect([game.count('🤝'), game.dms('Ana').at(-1)]).toEqual([0, expect.stringContaining('secret')]);
  });
});

describe('computers', () => {
  const alone = (seed) => lobbyOf('economy', 1, { pace: 'live' }, { random: seeded(seed) }).does('Ana', fillAndStart);

  test('make promises, and keep only some', () => {
    const game = alone(1);
    while (game.match.status === 'running') game.wait(3 * SECOND).does('Ana', move('build'));
    expect(game.transcript).toContain('promise kept');
    expect(game.transcript).toContain('promise broken');
  });

  test('answer a proposal at once, and all but a thief remember who broke one', () => {
    const answers = range(4).map((other) => {
      const game = alone(2);
      const computer = game.names[other + 1];
      const first = game.does('Ana', move('propose', computer)).last();
      const second = game.does('Ana', move('build')).does('Ana', move('propose', computer)).last();
      return [first.includes('promise to share'), second.includes('turns down')];
    });
    expect(answers.toSorted()).toEqual([[true, false], ...Array(3).fill([true, true])]);
  });

  test('are offered a proposal that is written to them', () => {
    const game = alone(1).does('Ana', writeAloud('@bot Bolt, lets share with each other every round'));
    expect(game.dms('Ana').at(-1)).toContain('[Propose sharing: Bolt');
  });
});

test('two open rounds that differ only in the choices behind their promises look the same', () => {
  expectPairsAlike(({ pair, hidden }) => {
    const game = lobbyOf('economy', 6, {}, { server: { language: pair % 2 ? 'lv' : 'en' } });
    const { seen, look } = watch(game);
    game.change(start);
    const choose = () => {
      for (const name of ['Bo', 'Cy', 'Di'])
        game.does(name, [move('build'), move('share', 'Ana'), move('steal', 'Ana')][hidden(3)]);
    };
    choose();
    game.does('Bo', move('propose', 'Ana')).does('Cy', writeAloud('@bot I promise to build'));
    game.does('Di', move('promise-share', 'Ana'));
    look(...writing('lets share, Bo'));
    choose();
    look(...writing('promise to share with Bo'));
    return seen;
  }, 4);
});
