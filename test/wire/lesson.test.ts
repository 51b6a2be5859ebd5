import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { loadScript } from '../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../src/replay/settle.js';
import { rowsOf } from '../reports/games.js';
import { scratchFolder } from '../support/scratch.js';
import { openLobby, underMore } from '../support/tables.js';
import { count, labels, latest, openWorld } from '../support/world.js';

test('28 pupils, some with closed DMs, practise and then play a year that is finished at round 7', async () => {
  const world = await openWorld();
  const { channel } = world;
  const [teacher, pupils] = [world.person('Teacher'), world.people(28)];
  const closed = pupils.filter((_, place) => place % 5 === 0);
  for (const pupil of closed) pupil.closeDms();
  const options = { pace: 'live', practice: true, preset: 'inequality' };
  const lobby = await openLobby(world, 'economy', [teacher, ...pupils], options);
  await world.click(teacher, lobby, 'Leave');
  await world.click(teacher, lobby, 'Start');
  const panel = (await world.command(teacher, 'host panel')).message;

  const choose = async (pupil, action: string) => {
    const own = closed.includes(pupil)
      ? (await pupil.command(channel, 'me')).message
      : latest(pupil.dm.messages, '[Build]');
    await pupil.click(own, action);
  };
  const everyone = (action: (place: number) => string) =>
    world.after(Promise.all(pupils.map((pupil, place) => choose(pupil, action(place)))));

  await everyone(() => 'Selfless act');
  expect(channel.threads.map((thread) => count(thread, 'That was practice'))).toEqual([1, 1, 1, 1]);
  await world.command(teacher, 'host resume');
  await world.click(teacher, panel, 'Standings');
  const standings = latest(channel.messages, 'Standings');
  for (let round = 1; round <= 6; round++) {
    await everyone((place) => (place % 3 === 0 ? 'Good deed' : 'Build'));
    expect(standings.attachments.map(({ description }) => description)).toEqual([
      expect.stringContaining(`After round ${round} of 10`),
    ]);
  }

  await world.after(choose(closed[0], 'Selfless act'));
  const { message: offer } = await world.command(teacher, 'host end');
  expect(labels(offer).slice(0, 2)).toEqual(['Make it the last round', 'Yes, end it']);
  await world.click(teacher, offer, 'Make it the last round');
  expect(channel.threads.flatMap(({ messages }) => latest(messages, 'Round 7 is now the last').pings)).toHaveLength(28);
  await world.after(choose(closed[0], 'Build'));
  await world.pass(121_000);

  const ending = latest(channel.messages, '[Rematch]');
  expect(textOf(ending)).toContain('🏆');
  expect(textOf(ending).match(/^\*\*\d+\.\*\* /gm)).toHaveLength(28);
  expect([standings.attachments, ending.attachments.map(({ filename }) => filename)]).toEqual([[], ['ranking.png']]);
  expect(latest(channel.messages, 'To talk over').attachments).toHaveLength(3);

  const { attachments } = (await world.command(teacher, 'results export')).message;
  const rounds = rowsOf(attachments, 'rounds.csv');
  expect(rounds).toHaveLength(7 * 28);
  expect(rounds.filter(({ action }) => action === 'selfless-act')).toEqual([]);

  const [script] = (await underMore(world, teacher, ending, 'Replay script')).message.attachments;
  const file = join(scratchFolder(), 'year.json');
  writeFileSync(file, script.data);
  const loaded = loadScript(file);
  const { books, refused } = resultOf(loaded, settleScript(loaded));
  const finals = rowsOf(attachments, 'players.csv').map(({ player, final }) => [player, Number(final)]);
  expect([books.length, books.at(-1).tokens, refused]).toEqual([8, Object.fromEntries(finals), []]);
});
