import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { startCartel } from '../support/tables.js';
import { count, latest, openWorld } from '../support/world.js';

const SILENT = 4096;
const SEND = 'POST /channels/{channel_id}/messages';

const linesIn = ({ channel, discord }) =>
  channel.messages.filter(({ authorId, content }) => authorId === discord.botId && content !== '');

test('in a day of ten among 100 messages of talk, the channel alone tells who voted when, and one board is live', async () => {
  const world = await openWorld();
  const { channel, discord } = world;
  const table = await startCartel(world, world.people(10));
  const { people } = table;
  await table.timeUp();
  const ways = [
    (voter, name) => voter.click(table.board(), name),
    (voter, name) => voter.command(channel, 'vote', { player: name }),
    (voter, name) => voter.say(channel, `<@${discord.botId}> vote ${name}`),
  ];

  const expected = [];
  for (const [turn, voter] of people.entries()) {
    for (const index of range(10)) people[index].say(channel, `Talk ${turn}.${index}`);
    await world.settle();
    const target = people[(turn + 1 + (turn % 3)) % 10].name;
    await ways[turn % 3](voter, target);
    await world.settle();
    expected.push(`Talk ${turn}.9`, `${voter.name} votes **${target}**`);
    expect([count(channel, '[Withdraw]'), channel.messages.at(-1)]).toEqual([1, table.board()]);
  }

  const told = channel.messages.flatMap(
    (message) => /^(Talk \d\.9|\w+ votes \*\*\w+\*\*)/.exec(textOf(message))?.[0] ?? [],
  );
  expect(told).toEqual(expected);
  expect(linesIn(world).map(({ flags }) => flags)).toEqual(Array(10).fill(SILENT));
  expect(channel.messages.filter((message) => /~[0-9a-f]{12}/.test(textOf(message)))).toEqual([]);
});

test('a flurry of votes shares one message, which makes a sound only for the player in danger', async () => {
  const world = await openWorld({ gatherMs: MINUTE });
  const { people, board, timeUp } = await startCartel(world, world.people(10));
  await timeUp();
  for (const voter of people.slice(0, 5)) await voter.click(board(), 'Jo');
  await world.pass(MINUTE);

  expect(linesIn(world)).toMatchObject([{ flags: 0, pings: [people[9].id] }]);
  expect(linesIn(world)[0].content.match(/votes \*\*Jo\*\*: \d of 6/g)).toHaveLength(5);
  expect(textOf(board())).toContain('**Jo 5**');
});

test.each([
  ['stored', 'dropAfterStore'],
  ['not stored', 'serverError'],
])('a line that repeats an earlier one, and was %s when its answer was lost, arrives once', async (_, fault) => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana] = table.people;
  await table.timeUp();
  for (const label of ['Bo', 'Withdraw']) await world.click(ana, table.board(), label);

  world.discord.faults.once(SEND, fault);
  await world.click(ana, table.board(), 'Bo');
  await world.restart(30 * MINUTE);
  await world.pass(MINUTE);
  expect(count(world.channel, 'Ana votes **Bo**: 1 of 4.')).toBe(2);
  expect(textOf(latest(world.channel.messages, '[Withdraw]'))).toContain('**Bo 1**: Ana');
});
