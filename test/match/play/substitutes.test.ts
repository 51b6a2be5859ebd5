import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { join } from '../../../src/match/play/lobby.js';
import { forgetMe, slashVote, takeSeat } from '../../support/actions.js';
import { cartelOf, move } from '../../support/match.js';

test('a week of eight: a silent player replaced, a member gone and an outage', () => {
  const game = cartelOf(8, { early: false }).does('Wanda', join);
  const began = game.now;

  game.does('Ana', move('bankrupt', 'Flo')).does('Cy', move('inspect', 'Ed')).deadline();
  game.votes({ Pass: game.allBut('Di', 'Flo') }).deadline();
  expect(game.last('didn’t hear from you')).toMatch(/^Di:/);

  game.does('Ana', move('bankrupt', 'Gus')).downFor(30 * HOUR);
  expect(game.status).toContain('Night 2');
  expect(game.transcript).toContain('I was away for 1 day 6 hours');

  game
    .deadline()
    .leavesServer('Bo')
    .votes({ Pass: ['Ana', 'Cy', 'Ed', 'Hal'] })
    .wait(DAY + MINUTE);
  const calls = game.messages.filter(({ text }) => text.includes('[Take the seat]'));
  expect(calls.map(({ text }) => /from \*\*(\w+)/.exec(text)[1])).toEqual(['Di', 'Bo']);
  expect(calls[0].pings).toEqual(['Wanda']);
  expect(game.try('Pat', takeSeat('Di'))).toBeRefused('The waiting list has first call');
  expect(game.try('Flo', takeSeat('Bo'))).toBeRefused('can’t take another');
  expect(game.try('Wanda', takeSeat('Di')).text).toContain('You are an **entrepreneur**');
  expect(game.try('Di', slashVote('Ana'))).toBeRefused('went to a substitute');

  game.does('Wanda', move('ready')).wait(DAY);
  expect(game.transcript).toContain('**Bo** has left the game, role unshown');
  const beforeTheEnd = game.votes({ Ana: ['Cy', 'Ed', 'Wanda'] }).transcript;
  const ending = game.deadline().last('The market wins');
  const winners = [...ending.matchAll(/🏆 .*\*\* (.*)/g)].flatMap(([, names]) => names.split(', '));
  expect(winners.sort()).toEqual(['Cy', 'Ed', 'Flo', 'Gus', 'Hal', 'Wanda']);
  expect(game.now - began).toBeGreaterThan(5.5 * DAY);
  expect(beforeTheEnd).not.toMatch(/You are|Saved|picked|inspected|bankrupted|role: /);
  for (const name of ['Ed', 'Flo', 'Gus', 'Hal', 'Wanda'])
    expect(game.dms(name).join()).not.toMatch(/With you in the cartel|picked|not\*\* in the cartel/);
});

test('being forgotten in a running game offers the seat, and is no way to take another', () => {
  const game = cartelOf(6).does('Bo', forgetMe);
  expect(game.last('[Take the seat]')).toContain('Former player');
  expect(game.try('Bo', takeSeat('Former player'))).toBeRefused('can’t take another');
});
