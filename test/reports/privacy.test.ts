import { expect, test } from 'vitest';
import { withoutTags } from '../../src/lib/tags.js';
import { seatPanel } from '../../src/match/cards/panel.js';
import { usePower } from '../../src/match/host/authority.js';
import { answerQuery, askNarrator } from '../../src/match/host/queries.js';
import type { Draft } from '../../src/match/play/draft.js';
import { join, leave, nameNarrator, start } from '../../src/match/play/lobby.js';
import { closePhase, placeMove } from '../../src/match/play/phases.js';
import { askForSubstitute, takeSeat } from '../../src/match/play/seats/substitutes.js';
import { defaultServer } from '../../src/match/state/server.js';
import { running } from '../../src/match/state/snapshot.js';
import { speak } from '../../src/match/written/speak.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { forget, personalData } from '../../src/runtime/privacy.js';
import { GUILD, idOf, openRuntime } from './games.js';

/** PostgreSQL numbers the outbox's rows with big integers. */
const asText = (rows) => JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? String(value) : value));

/* Nothing is delivered here, so every message that a game has ever sent is still in the database. */

const NAMES = ['Anastasia', 'Boris', 'Cyril', 'Diana', 'Edgar', 'Flora', 'Gustav', 'Hanna'];
const person = (name: string) => ({ id: idOf(name), name, moderates: name === 'Moderator' ? GUILD : null });
const writes = (name: string, text: string) => (draft: Draft) => speak(draft, person(name), text, 'table');
const moves = (seat: number, verb: string, target?: number) => (draft: Draft) =>
  placeMove(draft, seat, { do: verb, target });
const deadline = (draft: Draft) => closePhase(draft, false);
const moderator = (request) => (draft: Draft) => usePower(draft, person('Moderator'), request);
const end = moderator({ power: 'end' });

function playOut(draft: Draft) {
  while (draft.match.status === 'running') deadline(draft);
}

/** By his own wish, so that the host's log does not name him. */
function borisGivesWay(draft: Draft) {
  askForSubstitute(draft, person('Boris'));
  takeSeat(draft, person('Susanna'), running(draft).offers[0].call);
}

/** Anastasia and Boris are the cartel. */
async function cartel(narrator?: string, nicknames = {}) {
  const runtime = await openRuntime();
  const { db } = runtime.store;
  const venue = { guildId: GUILD, guildName: 'Club', channelId: '100000000000000002', threads: false };
  const id = await openLobby(runtime, { kind: 'cartel', venue, server: defaultServer(), host: null }, (draft) => {
    for (const name of NAMES) join(draft, { ...person(name), name: nicknames[name] ?? name });
    if (narrator) nameNarrator(draft, person(narrator));
    start(draft);
    return draft.match.id;
  });
  const tables = [db.game, db.member, db.event, db.outbox, db.board, db.lane, db.person, db.result];
  return {
    db,
    async steps(...steps: ((draft: Draft) => unknown)[]) {
      for (const step of steps) await runtime.queue.change(id, step);
    },
    dataOf: (name: string) => personalData(runtime, idOf(name)),
    gameOf: async (name: string) => (await personalData(runtime, idOf(name))).games[0],
    forget: (name: string) => forget(runtime, idOf(name)),
    stored: async () => asText(await Promise.all(tables.map((table) => table.findMany()))),
    chat: () =>
      runtime.queue.read(id, (draft) => withoutTags(seatPanel(draft, 0)).lines.filter((line) => line.startsWith('> '))),
    /** What is waiting for the channel, without its times. */
    async news() {
      const rows = await db.outbox.findMany({ where: { lane: venue.channelId }, orderBy: { id: 'asc' } });
      const posts = rows.flatMap(({ data }) => withoutTags(JSON.parse(data)).message.post ?? []);
      return posts.map(({ text, card }) => [text, card?.lines].join().replace(/<t:\d+/g, ''));
    },
  };
}

/** Each holder of seat 2 writes a line, picks a victim and is voted for. Boris also gives a last speech. */
async function withSubstitute() {
  const game = await cartel();
  await game.steps(writes('Boris', 'first-secret'), writes('Anastasia', 'Boris, you pick'), moves(1, 'bankrupt', 3));
  await game.steps(moves(0, 'bankrupt', 3), deadline, moves(2, 'vote', 1), moves(5, 'vote', 2), deadline);
  await game.steps((draft) => speak(draft, person('Boris'), 'my-plea', 'floor'), deadline, deadline, borisGivesWay);
  await game.steps(writes('Susanna', 'second-secret'), moves(1, 'bankrupt', 5), moves(0, 'bankrupt', 5), deadline);
  await game.steps(moves(2, 'vote', 1));
  return game;
}

test('a replaced player and their substitute each get their own name, moves and lines', async () => {
  const game = await withSubstitute();
  expect(await game.dataOf('Boris')).toMatchObject({
    games: [
      {
        name: 'Boris',
        seat: 2,
        left: { how: 'replaced', phase: { kind: 'night', number: 2 } },
        moves: [{ do: 'bankrupt', target: 'Diana' }],
        chat: ['first-secret'],
      },
    ],
    unsent: [expect.stringContaining('my-plea')],
  });
  expect(await game.dataOf('Susanna')).toMatchObject({
    games: [{ name: 'Susanna', left: null, moves: [{ do: 'bankrupt', target: 'Flora' }], chat: ['second-secret'] }],
    unsent: [],
  });
  expect((await game.gameOf('Cyril')).moves.map(({ target }) => target)).toEqual(['Boris', 'Susanna']);
  expect(await game.chat()).toEqual([
    '> **Boris (since replaced):** first-secret',
    '> **Anastasia:** Boris, you pick',
    '> **Susanna:** second-secret',
  ]);
});

const TRACES = { Boris: ['Boris', 'first-secret', 'my-plea'], Susanna: ['Susanna', 'second-secret'] };

test.each([
  ['Boris', 'Susanna', 'running'],
  ['Susanna', 'Boris', 'running'],
  ['Boris', 'Susanna', 'over'],
  ['Susanna', 'Boris', 'over'],
])(
  'forgetting %s empties the database of them and leaves %s whole, in a game that is %s',
  async (one, other, status) => {
    const game = await withSubstitute();
    if (status === 'over') await game.steps(playOut);
    expect(await game.gameOf(one)).toMatchObject({ name: one, status, moves: [{ do: 'bankrupt' }] });
    const [before, kept] = [await game.stored(), await game.dataOf(other)];
    for (const trace of TRACES[one]) expect(before).toContain(trace);

    await game.forget(one);
    // Anastasia wrote that, so it stays.
    const after = (await game.stored()).replaceAll('Boris, you pick', '');
    for (const trace of TRACES[one]) expect(after).not.toContain(trace);
    for (const trace of TRACES[other]) expect(after).toContain(trace);
    expect(await game.dataOf(other)).toEqual(kept);

    if (status === 'running') {
      // Once among those who sat, and once in the index of those.
      expect(after.split(idOf(one))).toHaveLength(3);
      expect(await game.gameOf(one)).toMatchObject({ name: null, moves: [], chat: [] });
      await game.steps(end);
    }
    await game.forget(other);
    expect((await game.stored()).replaceAll('Boris, you pick', '')).not.toMatch(
      new RegExp([one, other, idOf(one), ...TRACES[other]].join('|')),
    );
    expect((await game.dataOf(one)).games).toEqual([]);
  },
);

test('what somebody else wrote about them is left as it was written', async () => {
  const game = await cartel();
  await game.steps(writes('Anastasia', 'Boris is idle'), borisGivesWay);
  await game.forget('Boris');
  expect(await game.chat()).toEqual(['> **Anastasia:** Boris is idle']);
  expect((await game.stored()).replaceAll('Boris is idle', '')).not.toContain('Boris');
});

test('a question to the narrator, a narrator’s announcement and the host’s log lose whoever is forgotten', async () => {
  const game = await cartel('Norbert');
  await game.steps(
    (draft) => askNarrator(draft, person('Diana'), 'my-question'),
    moderator({ power: 'say', text: 'my-notice' }),
    moderator({ power: 'remove', seat: 3 }),
  );
  expect(await game.gameOf('Diana')).toMatchObject({
    moves: [],
    left: { how: 'removed' },
    powersUsedOnThem: ['remove'],
  });
  await game.steps(end);
  await game.forget('Moderator');
  expect(await game.stored()).not.toMatch(new RegExp(`Moderator|my-notice|${idOf('Moderator')}`));

  const asking = await cartel('Norbert');
  await asking.steps((draft) => askNarrator(draft, person('Diana'), 'my-question'));
  await asking.forget('Diana');
  expect(await asking.stored()).not.toMatch(/Diana|my-question/);
  expect(asText(await asking.db.outbox.findMany())).not.toContain(idOf('Diana'));
});

test('a forgotten narrator’s answer goes, and the question stays as its writer put it', async () => {
  const game = await cartel('Norbert');
  await game.steps(
    (draft) => askNarrator(draft, person('Diana'), 'my-question'),
    (draft) => answerQuery(draft, person('Norbert'), idOf('Diana'), 'my-answer'),
  );
  await game.forget('Norbert');
  expect((await game.gameOf('Diana')).questions).toEqual([{ text: 'my-question', answer: null }]);
  expect(await game.stored()).not.toMatch(/Norbert|my-answer/);
});

test('a lobby’s unsent messages lose someone who had left it', async () => {
  const runtime = await openRuntime();
  const venue = { guildId: GUILD, guildName: 'Club', channelId: '100000000000000002', threads: false };
  const opening = { kind: 'cartel', venue, server: defaultServer(), host: null };
  const id = await openLobby(runtime, opening, ({ match }) => match.id);
  for (const name of NAMES) await runtime.queue.change(id, (draft) => join(draft, person(name)));
  await runtime.queue.change(id, moderator({ power: 'remove', seat: 1 }));
  await runtime.queue.change(id, (draft) => leave(draft, idOf('Cyril')));
  const { id: _, ...row } = await runtime.store.db.outbox.findFirst();
  await runtime.store.db.outbox.create({ data: { ...row, data: '{"board":"lobby"' } });
  const unsent = async () => asText(await runtime.store.db.outbox.findMany());
  for (const name of ['Cyril', 'Boris']) {
    expect(await unsent()).toContain('Boris');
    await forget(runtime, idOf(name));
    expect(await unsent()).not.toMatch(new RegExp(`${name}|${idOf(name)}`));
  }
  expect(await unsent()).toContain('Hanna');
});

/** The game as f573041 would have stored it: a line has a seat alone, and a replaced player is a bare id in `sat`. */
async function storeAsReleased({ db }) {
  const { id, data } = await db.game.findFirst();
  const { formerHolders: _, phase, chat, seats, ...match } = JSON.parse(data);
  const counts = { spent: [], speeches: [], decidedAt: null };
  const turn = {
    ...phase,
    ...phase.clock.timer,
    ...counts,
    heldUntil: null,
    quitting: [],
    computersAt: [],
    computerTurns: 0,
  };
  const old = {
    ...match,
    version: 1,
    boards: {},
    turn,
    chat: chat.map(({ room, seat, text }) => ({ room, seat, text })),
    seats: seats.map(({ exit: _exit, joined: _joined, ...seat }) => seat),
  };
  await db.game.update({ where: { id }, data: { data: JSON.stringify(old) } });
}

/** No move comes before the substitute, so that the seat's `since` does not show that it changed hands. */
async function released() {
  const game = await cartel();
  await game.steps(writes('Anastasia', 'hers'), writes('Boris', 'his'), borisGivesWay, writes('Susanna', 'old'));
  await storeAsReleased(game);
  await game.steps(writes('Susanna', 'new'));
  return game;
}

test('a line that f573041 stored is nobody’s if its seat had changed hands', async () => {
  const game = await released();
  const chats = await Promise.all(
    ['Anastasia', 'Boris', 'Susanna'].map(async (name) => (await game.gameOf(name)).chat),
  );
  expect(chats).toEqual([['hers'], [], ['new']]);
  expect(await game.chat()).toEqual([
    '> **Anastasia:** hers',
    '> **Seat 2:** his',
    '> **Seat 2:** old',
    '> **Susanna:** new',
  ]);
});

test.each([
  ['Boris', ['hers', 'new']],
  ['Susanna', ['hers']],
  ['Anastasia', ['his', 'old', 'new']],
])('such a line goes with anyone who could have written it: forgetting %s leaves %j', async (name, left) => {
  const game = await released();
  await game.forget(name);
  expect(JSON.parse((await game.db.game.findFirst()).data).chat.map(({ text }) => text)).toEqual(left);
});

test('a message that an earlier format left waiting says how things stand, if it may name them', async () => {
  const game = await withSubstitute();
  for (const { id, data } of await game.db.outbox.findMany()) {
    const { marker, message } = withoutTags(JSON.parse(data));
    const old = { ...message, how: message.task ?? message.how, board: message.key };
    await game.db.outbox.update({
      where: { id },
      data: { data: JSON.stringify({ marker, message: old, version: 2 }) },
    });
  }
  const before = (await game.news()).length;
  await game.forget('Boris');
  expect((await game.stored()).replaceAll('Boris, you pick', '')).not.toMatch(/Boris|my-plea|first-secret/);
  expect((await game.news()).length).toBeGreaterThanOrEqual(before - 1);
});

test.each(['not', 'the', 'Ana', 'left', '12', '*(Bo)*', 'Līga 🎉'])(
  'forgetting a player named %s changes their name, and no other word',
  async (name) => {
    const played = async (called: string) => {
      const game = await cartel(undefined, { Cyril: called });
      await game.steps(writes('Anastasia', 'do not pick Ana, the 12 have left'), moves(0, 'bankrupt', 2), deadline);
      await game.steps(moves(3, 'vote', 4));
      await game.forget('Cyril');
      return [await game.chat(), await game.news()];
    };
    const [chat, news] = await played(name);
    expect(chat).toEqual(['> **Anastasia:** do not pick Ana, the 12 have left']);
    expect(news.join()).toContain('**Former player** has left');
    expect(news).toEqual((await played('Cyril'))[1]);
  },
);

test('an ending that is waiting keeps its picture, without the name', async () => {
  const game = await withSubstitute();
  await game.steps(playOut);
  await game.forget('Cyril');
  const { data } = await game.db.outbox.findFirst({ where: { data: { contains: 'votes.png' } } });
  expect(data).toContain('"label":"Former player"');
  expect(await game.stored()).not.toContain('Cyril');
});
