import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { startCartel, underMore, without } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('six play by DM, survive a restart, and the market wins', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  const { members, council, entrepreneurs, people } = table;
  expect([members.length, entrepreneurs.length]).toEqual([2, 3]);
  const [victim] = entrepreneurs;
  const dm = (person) => person.dm.messages[1];
  expect(textOf(dm(members[0]))).toContain(`With you in the cartel: **${members[1].name}**`);

  const seal = async (message) => (await underMore(world, council, message, 'Seal')).text;
  const kept = await seal(world.channel.messages.find((message) => labels(message).includes('More')));
  expect((await world.click(members[0], dm(members[0]), victim.name)).text).toContain(`Saved: **${victim.name}**`);
  expect(textOf(dm(members[1]))).toContain(`${members[0].name} picked ${victim.name}`);
  await world.restart();
  expect(textOf(await world.write(members[1], `bankrupt ${victim.name.toLowerCase()}`))).toContain(
    `Saved: **${victim.name}**`,
  );
  await world.write(council, `inspect ${people.indexOf(members[0]) + 1}`);
  for (const person of entrepreneurs) await world.click(person, dm(person), 'Ready');

  const gone = people.filter((person) => person === victim || person === members[0]).map(({ name }) => `**${name}**`);
  expect(textOf(latest(world.channel.messages, 'Dawn 1'))).toContain(`${gone.join(' and ')} have left the market.`);
  expect(textOf(latest(council.dm.messages))).toContain(`${members[0].name} **was in the cartel**`);

  const [first, second] = without(entrepreneurs, victim);
  await table.votes([first], members[1]);
  await world.command(second, 'vote', { player: members[1].name });
  expect(textOf(table.board())).toContain(`**${members[1].name} 2**`);
  await world.write(council, `<@${world.discord.botId}> vote ${members[1].name}`, world.channel);

  const ending = textOf(latest(world.channel.messages, '[Rematch]'));
  expect(ending).toContain('The market wins');
  expect(ending).toContain(`**Cartel:** ${members.map(({ name }) => name).join(', ')}`);
  const opened = /`(\w+ 1=.*)`/.exec(await seal(latest(world.channel.messages, '[Rematch]')))?.[1] as string;
  expect(kept).toContain(createHash('sha256').update(opened).digest('hex'));
});

test('a move out of turn, by an outsider, by a leaver or on an old button is refused privately and changes nothing', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  const { members, entrepreneurs } = table;
  const [victim, survivor] = entrepreneurs;
  const outsider = world.person('Zed');
  const refused = async (action, text) => {
    const before = everything(world.channel);
    expect(await world.after(action())).toMatchObject({ private: true, text: expect.stringContaining(text) });
    expect(everything(world.channel)).toBe(before);
  };

  await refused(() => survivor.command(world.channel, 'vote', { player: victim.name }), 'It is night');
  await refused(() => outsider.click(latest(world.channel.messages), 'My panel'), 'You don’t have a seat');
  expect(textOf(await world.write(members[0], `bankrupt ${members[1].name}`))).toContain('your partner');
  const mention = `<@${world.discord.botId}> bankrupt ${victim.name}`;
  expect(textOf(await world.write(members[0], mention, world.channel))).toContain('That move is a secret');
  await table.press(members[0], victim.name);
  const [, panel] = survivor.dm.messages;
  const ready = buttonsOf(panel)[0].customId;
  await table.timeUp();

  const board = table.board();
  await refused(() => outsider.click(board, survivor.name), 'You don’t have a seat');
  await refused(() => victim.click(board, survivor.name), 'You have left this game');
  await refused(() => survivor.click(board, survivor.name), 'You can’t name yourself');
  await refused(() => survivor.click(board, 'Withdraw'), 'no vote to withdraw');
  await refused(() => survivor.command(world.channel, 'vote', { player: victim.name }), 'not in the game any more');
  await refused(() => survivor.clickId(panel, ready), 'That was for Night 1');
  expect(labels(panel)).toEqual(['My panel']);

  const yesterday = buttonsOf(board).find(({ label }) => label === members[0].name).customId;
  await table.timeUp();
  await table.timeUp();
  await refused(() => survivor.clickId(board, yesterday), 'That was for Day 1');
  expect(textOf(table.board())).toContain('No votes yet');
});

test('/vote suggests the living, a pass and a withdrawal, and asks when a name is unclear', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana] = table.people;
  await table.timeUp();
  const suggested = await ana.autocomplete(world.channel, 'vote', { player: '' }, 'player');
  expect(suggested.map(({ name }) => name)).toEqual(['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Pass', 'Withdraw']);
  const texts = [];
  for (const { value } of suggested.slice(-3)) texts.push((await world.command(ana, 'vote', { player: value })).text);
  expect(texts).toEqual([
    '✅ Saved: your vote is for **Flo**.',
    '✅ Saved: you **pass**.',
    '✅ Saved: your vote is withdrawn.',
  ]);

  const unclear = await world.command(ana, 'vote', { player: 'f' });
  expect(unclear.text).toContain('nothing was saved');
  await world.click(ana, unclear.message, 'Vote: Flo');
  expect(textOf(table.board())).toContain('**Flo 1**: Ana');
});

test('a speech is written in a form, and a restart loses neither the votes, the speeches nor the re-vote', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana, bo, cy, di] = table.people;
  await table.timeUp();
  for (const [voters, target] of [
    [[bo, cy], ana],
    [[ana, di], bo],
  ])
    await table.votes(voters, target);
  await world.restart();
  await table.timeUp();

  const speeches = latest(world.channel.messages, 'Last speeches');
  await world.fillIn(ana, speeches, 'Write my speech', 'I am **honest**, @everyone');
  expect(everything(world.channel)).toContain('**Ana**’s last speech:\n> I am \\*\\*honest\\*\\*, @\u200beveryone');
  await world.click(ana, speeches, 'I rest my case');
  await world.restart();
  await world.click(bo, speeches, 'I rest my case');
  await table.votes([cy, di], ana);
  await world.restart();
  await table.timeUp();
  for (const news of ['Dawn 1', 'are tied', '**Ana** was voted out with 2 votes'])
    expect(count(world.channel, news)).toBe(1);
});
