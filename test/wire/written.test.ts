import { expect, onTestFinished, test, vi } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { startCartel } from '../support/tables.js';
import { count, labels, latest, openWorld } from '../support/world.js';

async function openTable() {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  /** The DMs that an act brings its doer. */
  const answers = async (who, act) => {
    const before = who.dm.messages.length;
    act();
    await world.settle();
    return who.dm.messages
      .slice(before)
      .filter(({ authorId }) => authorId !== who.id)
      .map(textOf);
  };
  return { world, table, answers, channel: world.channel, bot: `<@${world.discord.botId}>` };
}

test('replies, the bot’s role and edits are counted or answered, and talk is left alone', async () => {
  const { world, table, answers, channel, bot } = await openTable();
  const [ana, bo, cy, di] = table.people;
  await table.timeUp();
  const saying = (text) => [expect.stringContaining(text)];

  expect(await answers(ana, () => ana.reply(table.board(), 'vote Gus'))).toEqual([]);
  const line = latest(channel.messages, 'Ana votes **Gus**');
  expect(await answers(bo, () => bo.reply(line, 'why would you vote Gus'))).toEqual([]);
  expect(await answers(bo, () => bo.reply(line, 'vote Gus', { ping: false }))).toEqual([]);
  expect(await answers(bo, () => bo.reply(table.board(), 'vote Gus', { ping: false }))).toEqual(saying('ping is off'));
  expect(await answers(bo, () => bo.say(channel, `<@&${world.guild.botRoleId}> vote Gus`))).toEqual(saying('my role'));
  expect(count(channel, 'Bo votes')).toBe(0);
  await world.click(bo, bo.dm.messages.at(-1), 'Vote: Gus');
  expect(count(channel, 'Bo votes **Gus**')).toBe(1);

  const vote = di.say(channel, `${bot} vote Cy https://example.org`);
  expect(await answers(di, () => di.previewLink(vote))).toEqual([]);
  const edited = await answers(di, () => di.edit(vote, `${bot} vote Gus https://example.org`));
  expect(edited).toEqual([expect.stringMatching(/Edits do not count.*\[Vote: Gus\]/s)]);
  expect(await answers(di, () => di.previewLink(vote))).toEqual([]);
  world.jump(1000);
  expect(await answers(di, () => di.edit(vote, 'never mind'))).toEqual(saying('Edits do not count'));
  expect(textOf(table.board())).toContain('**Cy 1**: Di');

  const dm = cy.say(cy.dm, `${bot} vote Ed`);
  await world.settle();
  expect(await answers(cy, () => cy.edit(dm, 'vote Flo'))).toEqual(saying('Edits do not count'));
  expect(textOf(table.board())).toContain('**Ed 1**: Cy');
  expect(await answers(cy, () => cy.say(world.guild.addChannel('other'), `${bot} pass`))).toEqual(
    saying('no game in that'),
  );
});

test('a DM is normalised once however many games its writer is in, and one that is too long is refused once', async () => {
  const { world, table, answers } = await openTable();
  const [ana] = table.people;
  await startCartel(world, table.people, {}, world.guild.addChannel('second'));
  const normalised = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalised.mockRestore());

  expect(await answers(ana, () => ana.say(ana.dm, 'whatever shall I do'))).toHaveLength(2);
  const forms = normalised.mock.calls.filter((_, call) => normalised.mock.contexts[call] === 'whatever shall I do');
  expect(forms).toEqual([['NFKC'], ['NFKD']]);

  const swollen = `ready ${'. '.repeat(33)}`.repeat(9).padEnd(2000, '\ufdfa');
  expect(await answers(ana, () => ana.say(ana.dm, swollen))).toEqual([expect.stringContaining('too long to read')]);
});

test('with DMs closed the answer is a reply, the same for every role at night, whose buttons serve whoever presses', async () => {
  const { world, table, channel, bot } = await openTable();
  const [ana, bo] = table.people;
  for (const person of table.people) person.closeDms();
  const replyTo = async (who, text) => {
    const message = who.say(channel, text);
    await world.settle();
    const replies = channel.messages.filter((each) => each.replyTo === message);
    expect(replies.map(({ pings }) => pings)).toEqual([[who.id]]);
    return replies[0];
  };

  const atNight = new Set();
  for (const who of [table.members[0], table.council, table.entrepreneurs[0]]) {
    const { components } = await replyTo(who, `${bot} inspect Gus`);
    atNight.add(JSON.stringify(components).replace(/~\w+|"id":\d+|<@\d+>/g, ''));
  }
  expect([...atNight]).toEqual([expect.not.stringMatching(/Gus|inspect/i)]);

  await table.timeUp();
  const asked = await replyTo(ana, `${bot} Gus`);
  expect(labels(asked)).toEqual(['Vote: Gus', 'Pass', 'My panel']);
  await world.click(bo, asked, 'Vote: Gus');
  expect((await world.click(world.person('Zed'), asked, 'Vote: Gus')).text).toContain('don’t have a seat');
  expect(textOf(table.board())).toContain('**Gus 1**: Bo');
});
