import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { loadScript } from '../../src/replay/script-file.js';
import { resultOf, settleScript } from '../../src/replay/settle.js';
import { scratchFolder } from '../support/scratch.js';
import { startCartel, without } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('six play by DM, survive a restart, and the market wins', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  const { members, council, entrepreneurs, people } = table;
  expect([members.length, entrepreneurs.length]).toEqual([2, 3]);
  const [victim] = entrepreneurs;
  const dm = (person) => person.dm.messages[0];
  expect(textOf(dm(members[0]))).toContain(`With you in the cartel: **${members[1].name}**`);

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

  const ending = table.last();
  expect(ending).toContain('The market wins');
  expect(ending).toContain(`**Cartel:** ${members.map(({ name }) => name).join(', ')}`);
  const opened = /`(\w+ 1=.*)`/.exec(ending)?.[1] as string;
  expect(textOf(latest(world.channel.messages, 'is sealed'))).toContain(
    createHash('sha256').update(opened).digest('hex'),
  );
});

test('ten go through a tie, speeches and a re-vote, survive a restart in each, and the cartel wins', async () => {
  const world = await openWorld({ seed: 2 });
  const table = await startCartel(world, world.people(10), { pace: 'live' });
  const { members, council, entrepreneurs: market } = table;
  expect(members).toHaveLength(3);

  await table.press(members[0], market[0].name);
  await table.timeUp();
  await table.votes([members[0], members[1]], market[1]);
  await table.votes([market[2], market[3]], members[0]);
  expect(textOf(table.board())).toContain('would face a re-vote');
  await world.restart();
  await table.timeUp();

  const speeches = latest(world.channel.messages, 'Last speeches');
  expect(textOf(speeches).match(/speaks from/g)).toHaveLength(2);
  expect((await table.deadline()) - world.now()).toBeGreaterThan(50_000);
  await world.fillIn(market[1], speeches, 'Write my speech', 'I am **honest**, @everyone');
  expect(table.last()).toContain(`**${market[1].name}**’s last speech:\n> I am \\*\\*honest\\*\\*, @\u200beveryone`);
  expect((await world.click(council, speeches, 'I rest my case')).text).toBe('Only a nominee has a speech to finish.');
  await world.click(market[1], speeches, 'I rest my case');
  await world.restart();
  await world.click(members[0], speeches, 'I rest my case');

  expect(labels(table.board())).not.toContain('Pass');
  expect((await world.click(members[0], table.board(), market[1].name)).text).toBe(
    'Nominees have no vote in the re-vote.',
  );
  await table.votes([members[1], members[2]], market[1]);
  await world.restart();
  await table.votes([market[2]], members[0]);
  await table.timeUp();
  expect(table.last()).toContain(
    `**${market[1].name}** was voted out with 2 votes, and shows their role: **entrepreneur**`,
  );

  await table.press(members[2], council.name);
  await table.timeUp();
  await table.votes([...members, market[2]], market[3]);
  expect(table.last()).toContain('The cartel wins');
  for (const news of ['Dawn 1', 'Dawn 2', 'are tied', 'The cartel wins']) expect(count(world.channel, news)).toBe(1);

  const script = await world.click(council, latest(world.channel.messages), 'Replay script');
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, script.message.attachments[0].data);
  const loaded = loadScript(file);
  expect(resultOf(loaded, settleScript(loaded))).toMatchObject({
    winner: 'cartel',
    refused: [],
    left: [market[0], market[1], council, market[3]].map(({ name }) => ({ name })),
  });
});

test('three days with nobody leaving are a draw', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  for (let day = 1; day <= 3; day++) {
    await table.timeUp();
    expect(textOf(table.board()).includes('the game is a draw')).toBe(day === 3);
    await table.votes(table.people.slice(0, 4), 'Pass');
  }
  expect(table.last()).toContain('A draw');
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
  expect(textOf(await world.write(survivor, `inspect ${victim.name}`))).toContain(
    'Your move at night is to press Ready.',
  );
  expect(textOf(await world.write(members[0], `bankrupt ${members[1].name}`))).toContain('your partner');
  await table.press(members[0], victim.name);
  await table.timeUp();

  const board = table.board();
  await refused(() => outsider.click(board, survivor.name), 'You don’t have a seat');
  await refused(() => victim.click(board, survivor.name), 'You have left this game');
  await refused(() => survivor.click(board, survivor.name), 'You can’t name yourself');
  await refused(() => survivor.click(board, 'Withdraw'), 'no vote to withdraw');
  await refused(() => survivor.command(world.channel, 'vote', { player: victim.name }), 'not in the game any more');
  await refused(() => survivor.click(survivor.dm.messages[0], 'Ready'), 'That was for Night 1');
  expect(labels(survivor.dm.messages[0])).toContain('Pass');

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

test('a quitter leaves at once with their role unshown, and votes on them are dropped', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(8));
  const [quitter, voter] = table.entrepreneurs;
  await table.timeUp();
  await table.votes([voter], quitter);
  await table.quit(quitter);
  expect(table.last()).toContain(`**${quitter.name}** has quit, role unshown.`);
  expect(textOf(table.board())).toContain('No votes yet');
  expect(labels(table.board())).not.toContain(quitter.name);
});

test('a secret move written in the channel is not taken', async () => {
  const world = await openWorld();
  const { members, entrepreneurs } = await startCartel(world, world.people(6));
  const answer = await world.write(
    members[0],
    `<@${world.discord.botId}> bankrupt ${entrepreneurs[0].name}`,
    world.channel,
  );
  expect(textOf(answer)).toContain('That move is a secret');
  expect(textOf(members[1].dm.messages[0])).toContain('has not picked yet');
});
