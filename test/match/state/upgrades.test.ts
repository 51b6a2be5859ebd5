import { expect, test } from 'vitest';
import { readMatch } from '../../../src/match/state/read.js';
import { cartelOf } from '../../support/match.js';

/** The open phase of a game that format 2 stored with these fields. */
function upgraded(fields) {
  const { match } = cartelOf(6);
  const { closing: _, ...phase } = match.phase;
  const old = { ...phase, clock: { is: 'manual' }, decidedAt: null, spent: [], speeches: [], ...fields };
  return readMatch(JSON.stringify({ ...match, version: 2, boards: {}, phase: old })).phase;
}

const timed = { is: 'timed', deadline: 900, remindAt: 800 };
const held = { is: 'held', until: 950, quitting: [2] };

test.each([
  [{ openedAt: 5 }, { is: 'running', since: 5, timer: null }],
  [
    { clock: timed, seenAt: 7, lost: 30 },
    { is: 'running', since: 7, timer: { deadline: 900, remindAt: 800, lost: 30 } },
  ],
  [
    { clock: timed, unseenIn: ['channel'] },
    { is: 'opening', unseenIn: ['channel'], timer: { deadline: 900, remindAt: 800 } },
  ],
  [{ clock: held, seenAt: 7 }, held],
])('a format 2 clock keeps its state: %j', (fields, clock) => {
  expect(upgraded(fields).clock).toEqual(clock);
});

test('a format 2 phase that waits for unread DMs still does', () => {
  expect(upgraded({}).closing).toBeNull();
  expect(upgraded({ decidedAt: 8 }).closing).toEqual({ at: 8, byHand: false });
  expect(upgraded({ advancedAt: 9 }).closing).toEqual({ at: 9, byHand: true });
});

test('what was spent in a format 2 phase stays spent', () => {
  const spent = ['cue', 'rejected', 'extend', 'say.runs', 'ask.1', 'ask.1', 'reminder.0', 'accused.4', 'room.3'];
  expect(upgraded({ spent, speeches: [5] }).spent).toEqual({
    cue: true,
    toldOfRejection: true,
    powers: ['extend'],
    says: ['runs'],
    speeches: [5],
    questions: [1, 1],
    reminders: [0],
    defences: [4],
    roomLines: [3],
    smallTalk: [],
  });
});

test('a format 2 game of Cartel is Classic, and what its computers claimed and heard stands', () => {
  const { match } = cartelOf(6).atDay();
  const { decks: _decks, clues: _clues, nights: _nights, ...state } = match.state;
  const { setup: _setup, ...options } = state.options;
  const remark = (memo) => ({
    seat: 2,
    number: 1,
    prompted: false,
    memo: { point: 'honest', seat: 2, used: [], ...memo },
  });
  const old = {
    ...match,
    version: 2,
    boards: {},
    phase: { ...match.phase, clock: { is: 'manual' }, spent: [], speeches: [] },
    state: { ...state, options },
    said: [{ claim: { by: 2, day: 1, found: { night: 1, cleared: 4 } } }, { heard: { by: 0, day: 1 } }, {}].map(remark),
  };
  const read = readMatch(JSON.stringify(old));
  expect(read.state).toEqual({ ...match.state, decks: [{ cartel: 2, council: 1 }], clues: [], nights: [] });
  expect(read.state.options.setup).toBe('classic');
  expect(read.said).toEqual(
    [
      { claim: { by: 2, day: 1, role: 'council', found: [{ night: 1, seat: 4, cartel: false }] } },
      { heard: { by: 0, day: 1, role: 'council' } },
      {},
    ].map(remark),
  );
});
