import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minutesAt } from '../../../src/lib/time/calendar.js';
import { covers, timeAwake } from '../../../src/lib/time/quiet.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time/units.js';
import { fillAndStart } from '../../../src/match/play/lobby.js';
import { set, start } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, move, power, type TestMatch } from '../../support/match.js';

const zone = 'Europe/Riga';
const quiet = { from: 22 * 60, to: 8 * 60 };
const EIGHT = { at: 20 * 60 };
const riga = (day: number, time: string) => Date.parse(`2030-01-${String(day).padStart(2, '0')}T${time}+02:00`);
const from = (time: string, server = {}) => ({ now: riga(7, time), server: { zone, ...server } });
const closes = (game: TestMatch) => game.now + game.timeLeft;

test('the lobby gives the hour and the game’s length, and the game keeps to both across a change of the clocks', () => {
  const now = Date.parse('2030-03-28T20:00+02:00');
  const game = lobbyOf('economy', 5, { rounds: 4 }, { now, server: { zone } }).does('Ana', set('at', '8pm'));
  expect(game.last('[Join]')).toContain('Round length: 1 day. Allow about 4 days.\nEvery deadline is at **20:00**');
  game.does('Ana', start);
  const deadlines = [1, 2, 3, 4].map(() => game.does(game.names[0], move('build')).deadline().now);
  const expected = ['03-29T20:00+02', '03-30T20:00+02', '03-31T20:00+03', '04-01T20:00+03'];
  expect(deadlines).toEqual(expected.map((time) => Date.parse(`2030-${time}:00`)));
  expect(game.match.status).toBe('over');
});

test('nights, speeches and re-votes close at the hour too, as the lobby says', () => {
  expect(lobbyOf('cartel', 6, EIGHT).last('[Join]')).toContain('Every phase takes a day. Allow about 4 days.');
  const game = cartelOf(10, EIGHT, from('20:00')).atDay();
  game.votes({ Ana: ['Di', 'Ed'], Di: ['Ana', 'Bo'] });
  const phases = [1, 2, 3].map(() => [game.deadline().match.phase.kind, closes(game)]);
  expect(phases).toEqual([
    ['speech', riga(10, '20:00')],
    ['revote', riga(11, '20:00')],
    ['night', riga(12, '20:00')],
  ]);
});

test.each([
  ['07:30', 8],
  ['08:30', 9],
  ['19:59', 9],
])('after an early ending at %s on the 8th, the next round closes on the %ith', (time, day) => {
  const game = economyOf(5, EIGHT, from('20:00')).until(riga(8, time));
  expect(closes(game.does(game.names, move('build')))).toBe(riga(day, '20:00'));
});

test('a phase is not left to be played in quiet hours alone, and a length counts in whole days', () => {
  expect(closes(economyOf(5, { at: 8 * 60 }, from('19:00', { quiet })))).toBe(riga(9, '08:00'));
  expect(closes(economyOf(5, { ...EIGHT, round: 50 * HOUR }, from('20:00')))).toBe(riga(9, '20:00'));
});

test.each([
  ['12:00', HOUR, riga(8, '20:00')],
  ['18:00', 90 * MINUTE, riga(9, '20:00')],
  ['19:00', 3 * DAY, riga(12, '20:00')],
  ['19:59:55', 10 * SECOND, riga(8, '20:00:10')],
])('an outage from %s of %i ms leaves a deadline worth having, and the next is on the hour', (time, length, kept) => {
  const game = economyOf(5, EIGHT, from('20:00')).until(riga(8, time)).downFor(length);
  expect(closes(game)).toBe(kept);
  expect(game.transcript).not.toContain('get that time back');
  expect(minutesAt(closes(game.deadline()), zone)).toBe(20 * 60);
});

test('an extension is a day unless a length is given, and then the next phase returns to the hour', () => {
  const game = () => economyOf(5, EIGHT, from('20:00'));
  expect(closes(game().does('Ana', power('extend')))).toBe(riga(9, '20:00'));
  const extended = game().does('Ana', power('extend', { length: 2 * HOUR }));
  expect([closes(extended), closes(extended.deadline())]).toEqual([riga(8, '22:00'), riga(9, '20:00')]);
});

test('computers take their turns before a deadline that is under a day off', () => {
  const game = lobbyOf('cartel', 1, EIGHT, from('07:30')).does('Ana', fillAndStart);
  expect(closes(game)).toBe(riga(7, '20:00'));
  expect(game.match.phase.computers.at(-1).at).toBeLessThan(closes(game));
});

test('an hour that cannot be kept is refused, or if inherited, waits for the end of quiet hours', () => {
  const lobby = (values) => lobbyOf('economy', 5, values, from('12:00', { quiet }));
  expect(lobby({}).try('Ana', set('at', '23:00'))).toBeRefused('quiet hours, 22:00 to 08:00');
  expect(lobby({}).try('Ana', set('at', 'teatime'))).toBeRefused('“teatime” as a time of day');
  expect(lobby({ pace: 'live' }).try('Ana', set('at', '20:00'))).toBeRefused('disagree');
  expect(lobby(EIGHT).does('Ana', set('at', 'off')).last('[Join]')).toContain('Round length: 12 hours.');
  expect(lobby({ at: 23 * 60 }).last('[Join]')).toContain('**08:00**');
});

test('a term of rounds keeps to its calendar', () => {
  const game = lobbyOf('economy', 5, EIGHT, from('12:00'));
  game.change(({ match }) => {
    match.club = { id: 'club', home: '2', week: 1, calendar: [riga(14, '19:00')] };
  });
  expect(closes(game.does('Ana', start))).toBe(riga(14, '19:00'));
});

const lengths = fc.oneof(fc.integer({ min: 5, max: 180 }), fc.integer({ min: 5, max: 40 * 60 })).map((n) => n * MINUTE);
const steps = fc.record({
  does: fc.constantFrom('wait', 'wait', 'deadline', 'early', 'pause', 'down', 'down while paused', 'extend', 'a day'),
  length: lengths,
});
const clockChanges = fc.constantFrom(
  ['Europe/Riga', '2030-03-31'],
  ['Europe/Riga', '2030-10-27'],
  ['America/New_York', '2030-03-10'],
  ['America/Santiago', '2030-09-08'],
  ['Australia/Lord_Howe', '2030-04-07'],
  ['Asia/Kathmandu', '2030-06-01'],
);

test('whatever happens, deadlines return to the hour and every phase has time enough to play', () => {
  const property = fc.property(
    clockChanges,
    fc.integer({ min: 0, max: 4 * 24 * 60 }),
    fc.integer({ min: 8, max: 47 }).map((half) => half * 30),
    fc.constantFrom(null, quiet, { from: 17 * 60, to: 9 * 60 }),
    fc.array(steps, { minLength: 6, maxLength: 14 }),
    ([zone, date], before, asked, quiet, script) => {
      const options = { now: Date.parse(date) - before * MINUTE, server: { zone, quiet } };
      const game = economyOf(5, { at: asked, rounds: 30 }, options);
      const hour = quiet && covers(quiet, asked) ? quiet.to : asked;
      let [round, played, extended] = [1, 0, false];

      for (const { does, length } of script) {
        const [was, began] = [closes(game), game.now];
        const stop = does === 'pause' || does === 'down while paused';
        if (does === 'wait') game.wait(Math.min(length, game.timeLeft - 1));
        if (does === 'deadline') game.deadline();
        if (does === 'wait' || does === 'deadline') played += game.now - began;
        if (does === 'early') game.does(game.names, move('build'));
        if (stop) game.does('Mod', power('pause')).wait(length);
        if (does.startsWith('down')) game.downFor(length);
        if (stop) game.does('Mod', power('resume'));
        if (does === 'extend') game.does('Mod', power('extend', { length }));
        if (does === 'a day') game.does('Mod', power('extend'));
        if (game.match.status !== 'running' || game.match.offers.length > 0) return;

        if (game.match.phase.number !== round) {
          [round, played, extended] = [round + 1, 0, false];
          expect(game.match.phase.number).toBe(round);
          expect(timeAwake(game.now, closes(game), { zone, quiet })).toBeGreaterThanOrEqual(4 * HOUR);
          expect(game.timeLeft).toBeLessThan(2 * DAY);
        } else expect(closes(game)).toBeGreaterThanOrEqual(was);
        if (stop || does === 'down') {
          expect(game.timeLeft).toBeGreaterThanOrEqual(Math.min(length, 12 * HOUR));
          expect(closes(game)).toBeLessThanOrEqual(Math.max(was, game.now + 2 * DAY));
          if (closes(game) !== was) extended = false;
        }
        if (does === 'extend') extended = true;
        if (!extended) expect(minutesAt(closes(game), zone)).toBe(hour);
        expect(played + game.timeLeft).toBeGreaterThanOrEqual(12 * HOUR);
        const { remindAt } = game.match.phase.clock.timer;
        expect(remindAt ?? 0).toBeLessThan(closes(game));
        for (const time of quiet ? [closes(game), remindAt ?? closes(game)] : [])
          expect(covers(quiet, minutesAt(time, zone))).toBe(false);
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 40 });
});
