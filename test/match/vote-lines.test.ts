import { expect, test } from 'vitest';
import { SECOND } from '../../src/lib/time/units.js';
import { buryBoard, unburiedBoard } from '../../src/match/play/live/boards.js';
import { quit } from '../../src/match/play/seats/quitting.js';
import { cartelOf, move, power, vote } from '../support/match.js';

const lines = (game) => game.messages.filter(({ how }) => how === 'line');
const said = (game) => lines(game).map(({ text }) => text);
const boards = (game) => game.messages.filter(({ text }) => text.includes('[Withdraw]') && text.includes('☀️'));
const bury = (game, messages) => game.change((draft) => buryBoard(draft, unburiedBoard(draft), messages));

test('a vote, a change, a pass and a withdrawal are each a silent line with the count that they make', () => {
  const game = cartelOf(7)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo'], Pass: ['Cy'] })
    .votes({ Flo: ['Bo', 'Cy'] });
  game.does('Bo', move('unvote')).does('Ana', move('pass')).does('Ana', move('unvote'));
  expect(said(game)).toEqual([
    'Ana votes **Gus**: 1 of 4.',
    'Bo votes **Gus**: 2 of 4.',
    'Cy **passes**: 1 of 4.',
    'Bo moves from Gus to **Flo**: 1 of 4.',
    'Cy moves from Pass to **Flo**: 2 of 4.',
    'Bo withdraws from **Flo**: 1 of 4.',
    'Ana moves from Gus to **Pass**: 1 of 4.',
    'Ana withdraws a **pass**: 0 of 4.',
  ]);
  expect(lines(game).every(({ loud }) => !loud)).toBe(true);
});

test('repeating a vote says nothing, and neither does a night move', () => {
  const game = cartelOf(7)
    .does('Ana', move('bankrupt', 'Gus'))
    .atDay()
    .votes({ Flo: ['Ana', 'Ana'] });
  expect(said(game)).toHaveLength(1);
});

test('a player is pinged once a day, re-vote included, when one more vote would put them out', () => {
  const game = cartelOf(7)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo', 'Cy'] })
    .does('Cy', move('unvote'));
  game
    .votes({ Gus: ['Cy'], Ana: ['Di', 'Ed', 'Flo'] })
    .deadline()
    .deadline()
    .votes({ Gus: ['Bo', 'Cy'] });
  expect(said(game).filter((line) => line.endsWith('One more puts Gus out.'))).toHaveLength(3);
  expect(lines(game).flatMap(({ pings }) => pings)).toEqual(['Gus', 'Ana']);
  game
    .votes({ Ana: ['Di', 'Ed'] })
    .deadline()
    .deadline()
    .votes({ Gus: ['Ana', 'Bo', 'Cy'] });
  expect(lines(game).at(-1).pings).toEqual(['Gus']);
});

test('so is one whom a quit leaves a vote from the majority', () => {
  const game = cartelOf(8)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo', 'Cy'] });
  game.does('Hal', (draft) => quit(draft, game.seat('Hal')));
  expect(game.messages.find(({ text }) => text.includes('has left the game'))).toMatchObject({
    pings: ['Gus'],
    text: expect.stringContaining('One more puts Gus out.'),
  });
});

test('the deciding vote is said before its result', () => {
  const game = cartelOf(7)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo', 'Cy', 'Di'] });
  expect(game.channel.join('\n')).toMatch(/Di votes \*\*Gus\*\*: 4 of 4\..*was voted out/s);
});

test('a board under ten messages moves down with the next vote, and one under nine stays', () => {
  const game = cartelOf(7).atDay();
  const [first] = boards(game);
  bury(game, 9);
  expect(boards(game.does('Ana', vote('Gus')))).toEqual([first]);
  bury(game, 1);
  expect(boards(game)).toEqual([first]);
  game.does('Bo', vote('Gus'));
  expect(first.text).toBe('Day 1\nThe board has moved down the channel.');
  expect(boards(game)).toMatchObject([{ pings: [], loud: false, text: game.last() }]);
  expect(game.last()).toContain('**Gus 2**: Ana, Bo');
});

test('a buried board that a vote closes is closed where it is, with the final count', () => {
  const game = cartelOf(7)
    .atDay()
    .votes({ Gus: ['Ana', 'Bo', 'Cy'] });
  bury(game, 10);
  game.does('Di', vote('Gus'));
  expect(boards(game)).toEqual([]);
  expect(game.last('Closed.')).toContain('**Gus 4**');
});

const cues = (game) => game.channel.filter((text) => /seconds left|Time ran short/.test(text));

test('a live day gives a cue 30 s before its end, and another if it is extended', () => {
  const game = cartelOf(7, { pace: 'live' }).atDay();
  expect(cues(game.wait(149 * SECOND))).toEqual([]);
  expect(cues(game.wait(SECOND))).toEqual(['⏳ **30 seconds left** to talk and vote.']);
  expect(cues(game.does('Mod', power('extend')).deadline())).toHaveLength(2);
});

test('a cue that waited for earlier DMs to be read says how long is really left', () => {
  const game = cartelOf(6, { pace: 'live' }).atDay();
  game.catchUp(() => Object.assign(game, { now: game.now + game.timeLeft - 16_000 }));
  expect(game.last()).toContain('**15 seconds left**');
});

test('and a vote during that wait brings it, once', () => {
  const game = cartelOf(6, { pace: 'live' }).atDay();
  game.catchUp(() => {
    game.now += game.timeLeft - 29_000;
    expect(game.votes({ Ana: ['Di', 'Ed'] }).count('**30 seconds left**')).toBe(1);
  });
  expect(game.count('seconds left')).toBe(1);
});

test('time that is given back just after the cue does not bring it again', () => {
  const game = cartelOf(7, { pace: 'live' })
    .atDay()
    .wait(151 * SECOND);
  expect(cues(game.downFor(2 * SECOND).wait(5 * SECOND))).toHaveLength(1);
});

test('a pause in the last seconds brings no second cue, and a night or a slow day has none', () => {
  const game = cartelOf(7, { pace: 'live' })
    .atDay()
    .wait(170 * SECOND);
  game
    .does('Mod', power('pause'))
    .wait(60 * SECOND)
    .does('Mod', power('resume'));
  expect(cues(game.deadline().deadline())).toHaveLength(1);
  expect(cues(cartelOf(7).atDay().deadline())).toEqual([]);
});

test('a cue stops counting down when the day is extended or closes', () => {
  const cued = () =>
    cartelOf(7, { pace: 'live' })
      .atDay()
      .wait(151 * SECOND);
  for (const game of [cued().does('Mod', power('extend')), cued().deadline()])
    expect(cues(game)).toEqual(['-# Time ran short in Day 1 here.']);
});
