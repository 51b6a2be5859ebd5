import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeAloud } from '../../bench/crash/judge/aloud.js';
import { judgeAnswers } from '../../bench/crash/judge/answers.js';
import { judgeBytes } from '../../bench/crash/judge/bytes.js';
import { judgeChat } from '../../bench/crash/judge/chat.js';
import { judgeForgetting } from '../../bench/crash/judge/club.js';
import { words } from '../../src/match/words/index.js';
import { scratchFolder } from '../support/scratch.js';

const gone = { id: '111', name: 'Guest1A', dm: {} };
const club = { leavers: new Map([[gone, 1000]]), stayers: [{ name: 'Guest1B' }] };

test.each([
  ['well before', 5000, 1],
  ['too shortly before', 8000, 0],
  ['in the last seconds of', 26_500, 0],
  ['after', 27_100, 1],
])('a click made %s a silence, at %i ms, and not answered is %i findings', (_, madeAt, findings) => {
  const lateAnswers = [{ violation: 'a click was not acknowledged within 3 s', madeAt }];
  expect(judgeAnswers({ lateAnswers }, [{ from: 10_000, to: 27_000 }])).toHaveLength(findings);
});

test.each([
  ['named in', { text: 'Guest1A votes' }],
  ['mentioned in', { pings: ['111'] }],
  ['sent', { message: { channel: gone.dm } }],
])('somebody who is %s a message is remembered, unless it came before they were told', (trace, shown) => {
  const post = { title: 'Day 1', text: '', pings: [], message: { channel: {} }, ...shown };
  const versions = [900, 2000].map((at) => ({ ...post, at }));
  expect(judgeForgetting({ ...club, versions })).toEqual([
    { kind: 'remembered', what: `Guest1A was ${trace} "Day 1", 1000 ms after being forgotten` },
  ]);
});

test.each([
  ['Guest1B', '', []],
  ['Guest1B Guest1A', '', ['unerased']],
  ['Guest1B', 'Guest1A', ['unerased']],
])('a file with “%s” and a log with “%s” give %j', async (stored, logged, kinds) => {
  const file = join(scratchFolder(), 'crash.db');
  writeFileSync(file, stored);
  writeFileSync(`${file}-wal`, logged);
  const { findings, read } = await judgeBytes(file, [club]);
  expect([findings.map(({ kind }) => kind), read]).toEqual([kinds, ['the database’s bytes']]);
});

test.each([
  ['counted', { counted: true }, []],
  ['answered', { answers: 1 }, []],
  ['answered twice', { answers: 2 }, ['duplicate']],
  ['neither counted nor answered', {}, ['lost']],
  ['beaten to the end of its day', { clickedAt: 1500 }, []],
])('a vote in the channel that was %s', (_, { counted = false, answers = 0, clickedAt = 9000 }, kinds) => {
  const [ana, bo] = ['Ana', 'Bo'].map((name) => ({ name, dm: {} }));
  const attempts = [
    { person: ana, phase: 'Day 1', move: { target: 'Gus' }, madeAt: 1000, aloud: { whileDown: true } },
    { person: bo, phase: 'Day 1', madeAt: clickedAt, inChannel: true, told: { text: 'Saved: you pass' } },
  ];
  const course = [{ phase: 'Day 1', moves: counted ? [{ by: 'Ana', target: 'Gus' }] : [] }];
  const answer = { at: 5000, message: { channel: ana.dm, push: { preview: words.en.written.lead } } };
  const findings = judgeAloud({ attempts, people: [ana, bo] }, course, Array(answers).fill(answer));
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  [
    'once each',
    [
      ['one', 2000],
      ['two', 4000],
    ],
    [],
  ],
  [
    'twice',
    [
      ['one', 2000],
      ['one', 2500],
    ],
    ['duplicate'],
  ],
  ['with the first left out', [['two', 4000]], ['lost']],
  ['with the last left out, as when the game ends', [['one', 2000]], []],
  [
    'after their reader has left',
    [
      ['one', 2000],
      ['two', 20_000],
    ],
    ['astray'],
  ],
  ['in a room that their reader was never in', [['one', 2000, 'lounge']], ['astray']],
  ['though nobody tapped to send them', [['unsent', 2000]], ['astray']],
])('chat lines that are delivered %s', (_, delivered, kinds) => {
  const [ana, bo] = ['Ana', 'Bo'].map((name) => ({ name, dm: {} }));
  const line = (text, madeAt) => ({
    person: ana,
    text,
    madeAt,
    byDm: true,
    sent: { room: 'cartel', at: madeAt + 500 },
  });
  const lines = [line('one', 1000), line('two', 3000), { ...line('unsent', 1000), sent: undefined }];
  const shownChat = delivered.map(([text, at, room = 'cartel']) => ({
    room,
    lines: [text],
    alone: true,
    at,
    message: { channel: bo.dm },
  }));
  const stays = [{ person: bo, room: 'cartel', from: 0, to: 10_000 }];
  const findings = judgeChat({ people: [ana, bo], shownChat, looks: [] }, lines, stays);
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});
