import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { askForSubstitute, stillHere } from '../../../src/match/play/seats/substitutes.js';
import { chatter } from '../../support/actions.js';
import { cartelOf, economyOf, move, power } from '../../support/match.js';

const CALL = '[Take the seat]';

test('a silent player keeps their seat by speaking up, and quits if nobody takes it', () => {
  const game = economyOf(6);
  const round = () => game.does(['Ana', 'Bo', 'Cy'], move('build')).deadline();
  round();
  expect(round().last(CALL)).toContain('**Di**, **Ed**, **Flo**');
  expect(game.does('Di', stillHere).does('Ed', move('build')).last(CALL)).toContain('from **Flo**?');
  round();
  expect(round().transcript.match(/\w+(?=\*\* has left the game)/g)).toEqual(['Flo']);
});

test('the last panel of somebody who has left does not blame them for making no choice', () => {
  const game = economyOf(6)
    .does('Mod', power('remove', { player: 'Bo' }))
    .deadline();
  const [gone, silent] = ['Bo', 'Cy'].map((name) => game.dms(name).at(0));
  expect(gone).toContain('You have left this game');
  expect([gone, silent].map((text) => text.includes('you made no choice'))).toEqual([false, true]);
});

test('talking by day is a sign of life, and keeps a seat that is on offer', () => {
  const game = cartelOf(10, { night: 10_000 });
  const day = (victim, others) => {
    game.does('Ana', move('bankrupt', victim)).does('Flo', chatter).deadline();
    return game
      .votes({ Flo: ['Ana', 'Bo', 'Cy', ...others], Pass: ['Di'] })
      .does('Ed', chatter)
      .deadline();
  };
  expect(day('Ivy', ['Jo']).last('didn’t hear from you')).toMatch(/^Flo, Gus, Hal:/);
  expect(day('Jo', []).last(CALL)).toContain('**Hal**');
  expect(game.deadline().does('Hal', chatter).last(CALL)).toContain('from **Flo**, **Gus**?');
});

test('in an Anonymous economy the prod is private, and a seat is offered only on departure', () => {
  const game = economyOf(5, { anonymous: true }).deadline().deadline().deadline();
  const prods = game.dms('Ana').flatMap((text) => /(silence|You made no choice) in Round \d/.exec(text)?.[0] ?? []);
  expect(prods).toEqual(['silence in Round 1', 'You made no choice in Round 2']);
  expect(game.transcript).not.toMatch(/didn’t hear|Substitute/);
  expect(game.leavesServer('Bo').deadline().last(CALL)).toContain('from **Bo**?');
});

test('whoever stands to lose a seat is told by DM and panel, and a night move does not keep it', () => {
  const game = cartelOf(8, { early: false }).does('Ana', move('bankrupt', 'Di'));
  for (const _day of [1, 2])
    game
      .deadline()
      .votes({ Pass: game.allBut('Cy', 'Di') })
      .deadline();
  expect(game.last(CALL)).toContain('**Cy**');
  expect(game.dms('Cy').at(-2)).toMatch(/^\[I’m still here\]$/m);
  expect(game.does('Cy', move('inspect', 'Ed')).panel('Cy')).toMatch(/Your seat is on offer.*Saved.*I’m still here/s);
  game
    .does('Cy', stillHere)
    .deadline()
    .wait(13 * HOUR);
  expect(game.transcript).not.toContain('has left the game');
});

test('a silent player who asks for a substitute keeps the seat until one comes, and a pause stops the offer’s clock', () => {
  const game = economyOf(5, { round: 3 * DAY });
  for (const _round of [1, 2]) game.does(game.allBut('Ana'), move('build')).deadline();
  expect(game.does('Ana', power('pause')).last(CALL)).toContain('does not run out while the game is paused');
  game
    .does('Ana', power('resume'))
    .does('Ana', askForSubstitute)
    .wait(2 * DAY);
  expect(game.transcript).not.toContain('has left the game');
});

const quickDay = (game, length, voters, victim) =>
  game.wait(length).votes({ Pass: voters }).does('Ana', move('bankrupt', victim)).deadline();

test('silence adds up over days that end early, but one short day is not held against anyone', () => {
  const game = cartelOf(10).atDay();
  expect(quickDay(game, 13 * HOUR, ['Ana', 'Bo', 'Cy', 'Di', 'Flo', 'Gus'], 'Flo').count('didn’t hear')).toBe(0);
  expect(quickDay(game, 13 * HOUR, ['Ana', 'Bo', 'Cy', 'Di', 'Gus'], 'Gus').last('didn’t hear')).toContain('Ed');
});

test('neither nights nor pauses add to a silence', () => {
  const game = cartelOf(10, { night: 2 * DAY }).atDay();
  game.does('Mod', power('pause')).wait(DAY).does('Mod', power('resume'));
  quickDay(game, MINUTE, ['Ana', 'Bo', 'Cy', 'Di', 'Flo', 'Gus'], 'Flo');
  quickDay(game, MINUTE, ['Ana', 'Bo', 'Cy', 'Di', 'Gus'], 'Gus');
  expect([game.status, game.count('didn’t hear')]).toEqual([expect.stringContaining('Day 3'), 0]);
});

test('a departure is noticed after a day that ends early', () => {
  const game = cartelOf(8)
    .leavesServer('Cy')
    .atDay()
    .votes({ Pass: ['Ana', 'Bo', 'Di', 'Ed', 'Flo'] });
  expect(game.last(CALL)).toContain('from **Cy**?');
});

test.each([
  ['cartel', cartelOf],
  ['economy', economyOf],
])('a %s table that nobody plays ends with no winner', (_kind, tableOf) => {
  const game = tableOf(6).wait(4.5 * DAY + 9 * MINUTE);
  expect(game.last('ended early')).toMatch(/ended early\nNobody has come back/);
  expect(game.transcript).not.toMatch(/🏆|has left the game/);
});
