import { expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { addComputer, join } from '../../../src/match/play/lobby.js';
import { forgetMe, leave, set, start } from '../../support/actions.js';
import { lobbyOf } from '../../support/match.js';

test('a latecomer waits, and moves up when somebody leaves', () => {
  const game = lobbyOf('cartel', 11);
  expect(game.last('[Join]')).toContain('**Waiting list:** Kai');
  expect(game.does('Di', leave).last('[Join]')).toContain('Ana, Bo, Cy, Ed, Flo, Gus, Hal, Ivy, Jo, Kai');
  expect(game.pinged('moves up')).toEqual(['Kai']);
});

test('a waiting list holds 50', () => {
  expect(lobbyOf('cartel', 60).try('Zed', join)).toBeRefused('so is its waiting list of 50');
});

test('too many economies for the players is refused at Start, with the remedy', () => {
  expect(lobbyOf('economy', 9, { economies: 2 }).try('Ana', start)).toBeRefused('2 economies need at least 10 players');
});

test.each([
  ['live', 30 * MINUTE],
  ['async', 72 * HOUR],
])('a %s lobby that nobody starts expires', (pace, life) => {
  const game = lobbyOf('cartel', 2, { pace }).wait(life - MINUTE);
  expect(game.count('[Join]')).toBe(1);
  expect(game.wait(MINUTE).channel).toEqual([expect.stringContaining('has expired')]);
});

test('switching an old lobby to the live pace does not expire it', () => {
  const game = lobbyOf('cartel', 3).wait(HOUR).does('Ana', set('pace', 'live'));
  expect(game.wait(29 * MINUTE).count('[Join]')).toBe(1);
});

test('a lobby can start by itself when full', () => {
  const game = lobbyOf('cartel', 9).does('Ana', set('start', 'full')).does('Jo', join);
  expect(game.last('[My panel]')).toContain('Night 1');
});

test('a lobby can start by itself at a set time', () => {
  const game = lobbyOf('economy', 10).does('Ana', set('start', '7pm'));
  expect(game.until(Date.UTC(2030, 0, 7, 18, 59)).match.status).toBe('lobby');
  expect(game.count('[My panel]')).toBe(0);
  expect(game.wait(MINUTE).last('[My panel]')).toContain('Round 1');
});

test('a lobby whose host is forgotten passes to its first player', () => {
  const game = lobbyOf('cartel', 7).does('Ana', forgetMe);
  expect(game.last('[Join]')).toContain('Bo presses **Start**');
  expect(game.does('Bo', start).status).toContain('Night 1');
});

test('computer players vote in the first half of a day, and see a game to its end', () => {
  const game = lobbyOf('cartel', 4, { pace: 'live' }, { random: seeded(1) });
  game.does(['Ana', 'Ana'], addComputer).does('Ana', start).atDay();
  expect(game.last('[Withdraw]')).toContain('No votes yet');
  expect(game.wait(80_000).last('[Withdraw]')).not.toMatch(/Not voting:.*🤖/);
  expect(game.wait(HOUR).last('[Rematch]')).toMatch(/wins|A draw/);
});
