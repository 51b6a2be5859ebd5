import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { channelLost } from '../../../src/match/play/outages.js';
import { start, write } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, move } from '../../support/match.js';

const quiet = { from: 22 * 60, to: 8 * 60 };
const reminders = (game, name) => game.dms(name).filter((text) => text.includes('⏰')).length;

test('no deadline or reminder falls in quiet hours, across a change of the clocks, and the lobby previews it', () => {
  const now = Date.parse('2030-03-30T14:00+02:00');
  const game = lobbyOf('cartel', 6, {}, { now, server: { zone: 'Europe/Riga', quiet } });
  const morning = Date.parse('2030-03-31T08:00+03:00');
  expect(game.last('[Join]')).toContain(`- Night 1: <t:${morning / 1000}:f>`);
  expect(game.does('Ana', start).now + game.timeLeft).toBe(morning);
  expect(reminders(game.until(Date.parse('2030-03-30T21:59+02:00')), 'Ana')).toBe(1);
  expect(game.downFor(15 * HOUR).now + game.timeLeft).toBe(Date.parse('2030-04-01T08:00+03:00'));
});

test('a phase that opens in quiet hours is reminded of as they end', () => {
  const game = economyOf(5, {}, { now: Date.UTC(2030, 0, 7, 22, 30), server: { quiet } });
  expect(reminders(game.until(Date.UTC(2030, 0, 8, 7, 55)), 'Bo')).toBe(0);
  expect(reminders(game.wait(5 * MINUTE), 'Bo')).toBe(1);
});

test('with early endings off, a round that everyone has chosen in still waits for its deadline', () => {
  const game = economyOf(5, { early: false });
  expect(game.does(game.names, move('build')).transcript).not.toContain('results');
  expect(game.deadline().count('Round 1 results')).toBe(1);
});

test('a vote that was withdrawn during downtime makes no majority with one written after it', () => {
  const game = cartelOf(6)
    .atDay()
    .votes({ Di: ['Bo', 'Cy', 'Flo'] });
  // DMs are read person by person, so the later one can be read first.
  game.catchUp(() => game.does('Ana', write('vote Di')).does('Flo', write('withdraw')));
  expect(game.status).toContain('**Di 3**: Ana, Bo, Cy');
  expect(game.transcript).not.toContain('voted out');
});

test('every player hears of a deleted channel, as the host may have gone too', () => {
  const game = cartelOf(6);
  game.change((draft) => channelLost(draft, draft.match.channelId, 'no-channel'));
  const told = game.names.map((name) => game.dms(name).filter((text) => text.includes('/host move')).length);
  expect(told).toEqual([1, 1, 1, 1, 1, 1]);
});
