import { expect, test } from 'vitest';
import { start } from '../../src/match/play/lobby.js';
import { makeMove } from '../../src/match/play/moves.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { defaultServer } from '../../src/match/state/server.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { Queue } from '../../src/runtime/queue.js';
import { FIVE, GUILD, idOf, openRuntime } from '../reports/games.js';

async function yearOfFive() {
  const runtime = await openRuntime();
  const venue = { guildId: GUILD, guildName: 'Club', channelId: '2', threads: false };
  const id = await openLobby(runtime, { kind: 'economy', venue, server: defaultServer(), host: null }, (draft) => {
    draft.match.seats = FIVE.map((name) => newPlayer(idOf(name), name));
    start(draft);
    return draft.match.id;
  });
  let inputs = 0;
  const choose = (queue, name, action, after = () => {}) =>
    queue.change(id, (draft) => {
      makeMove(draft, { id: idOf(name), name }, { move: { do: action }, id: String(++inputs) });
      after();
    });
  const choices = () =>
    runtime.queue.read(id, ({ match }) => match.state.choices.map((choice) => choice?.do ?? '-').join(' '));
  return { runtime, id, choose, choices };
}

test('a move that another process made between two of this one’s is kept', async () => {
  const { runtime, choose, choices } = await yearOfFive();
  await choose(runtime.queue, 'Ana', 'build');
  await choose(new Queue(runtime, () => {}), 'Bo', 'good-deed');
  await choose(runtime.queue, 'Cy', 'build');
  expect(await choices()).toBe('build good-deed build - -');
});

test('a move that throws, or whose commit fails, leaves nothing behind for the next', async () => {
  const { runtime, choose, choices } = await yearOfFive();
  const { queue, store } = runtime;
  await choose(queue, 'Ana', 'build');
  await expect(choose(queue, 'Bo', 'build', () => JSON.parse('{'))).rejects.toThrow('JSON');
  await choose(queue, 'Cy', 'build');
  await store.db.$executeRaw`ALTER TABLE "Event" RENAME TO "Away"`;
  await expect(choose(queue, 'Di', 'build')).rejects.toThrow('The commit failed');
  await store.db.$executeRaw`ALTER TABLE "Away" RENAME TO "Event"`;
  await choose(queue, 'Ed', 'build');
  expect(await choices()).toBe('build - build - build');
});

test('what a reader was shown stays as it was, whatever moves share its commit', async () => {
  const { runtime, id, choose } = await yearOfFive();
  const { queue } = runtime;
  const look = () => queue.read(id, ({ match }) => match);
  const [before, , between] = await Promise.all([
    look(),
    choose(queue, 'Ana', 'build'),
    look(),
    choose(queue, 'Bo', 'build'),
  ]);
  const movers = ({ seats }) => seats.filter(({ lastInput }) => lastInput).map(({ name }) => name);
  expect([before, between, await look()].map(movers)).toEqual([[], ['Ana'], ['Ana', 'Bo']]);
});
