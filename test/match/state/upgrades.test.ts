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
