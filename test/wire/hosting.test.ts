import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { DAY, MINUTE } from '../../src/lib/time/units.js';
import { personalData } from '../../src/runtime/privacy.js';
import { narrated, openLobby, startCartel, tableAt } from '../support/tables.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

test('a narrated live game of ten: a pause, an extension, a held dawn, a substitution, and one advance at the bell', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 10, { pace: 'live' });
  const { members, council, entrepreneurs } = table;
  const left = async () => (await table.deadline()) - world.now();

  await world.click(narrator, desk(), 'Pause');
  await world.pass(14 * MINUTE);
  expect((await table.press(members[0], entrepreneurs[0].name)).text).toContain('Saved');
  await world.click(narrator, desk(), 'Resume');
  const before = await left();
  expect(before).toBeGreaterThan(30_000);
  await world.click(narrator, desk(), 'Extend');
  expect(Math.round(((await left()) - before) / 10_000)).toBe(3);

  await table.press(council, members[0].name);
  await table.timeUp();
  expect(textOf(desk())).toContain(`The cartel bankrupted ${entrepreneurs[0].name}.`);
  expect(textOf(desk())).toMatch(/To read aloud:\*\*\n> The sun comes up over the market\. .* have left the market\./);
  expect(everything(world.channel) + everything(council.dm)).not.toMatch(/Dawn|was in the cartel/);
  expect(textOf(await world.write(council, `inspect ${members[1].name}`))).toContain('Night 1 has closed');
  await world.restart();
  await world.click(narrator, desk(), 'Reveal');
  expect(count(world.channel, 'Dawn 1')).toBe(1);

  const sub = world.person('Sub');
  await world.command(narrator, 'host replace', { player: members[1].name, with: sub });
  expect(textOf(sub.dm.messages[0])).toContain('You are in the **cartel**');
  await world.fillIn(narrator, desk(), 'Say', 'Order, @everyone');
  expect(everything(world.channel)).toContain('**Nora** says:\n> Order, @\u200beveryone');

  const advance = buttonsOf(desk()).find(({ label }) => label === 'Advance').customId;
  world.jump((await left()) + 1000);
  await Promise.all([narrator.clickId(desk(), advance), world.bot.settle()]);
  expect((await narrator.clickId(desk(), advance)).text).toContain('That was for Day 1');
  await world.settle();
  expect(await table.status()).toMatch(/Night 2.*⏳ Deadline/s);

  await table.press(council, 'Sub');
  await world.click(narrator, desk(), 'Advance');
  await world.click(narrator, desk(), 'Reveal');
  await table.votes([council, ...entrepreneurs.slice(1, 4)], members[2]);
  expect(table.last()).toContain('The market wins');
  expect((await narrator.click(latest(table.channel.messages, 'The market wins'), 'Full story')).text).toMatch(
    /host’s log.*paused.*resumed.*extended the phase by 30 seconds.*substitute.*spoke.*Night 2: \*\*Nora\*\* moved the game on/s,
  );
});

test('the narrator’s panel can peek, offer a seat, remove, move, transfer and end', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 9);
  const [offered, removed, heir] = table.entrepreneurs;
  const choose = async (power, choice) => {
    const { message } = await world.click(narrator, desk(), power);
    await world.select(narrator, message, power, choice);
    return message;
  };
  expect((await world.click(narrator, desk(), 'Peek')).text).toContain(
    `**${table.council.name}**: Competition Council`,
  );
  expect(everything(world.channel)).not.toContain('looked at the secrets');
  await choose('Replace', offered.name);
  expect(
    (await world.click(narrator, latest(world.channel.messages, '[Take the seat]'), 'Take the seat')).text,
  ).toContain('has seen this game’s secrets');
  const question = await choose('Remove', removed.name);
  expect(textOf(question)).toContain(`Remove **${removed.name}** from the game?`);
  expect(everything(world.channel)).not.toContain('removed');
  await world.click(narrator, question, 'Yes, remove');
  table.channel = world.guild.addChannel('annex');
  await choose('Move', '#annex');
  expect(everything(table.channel)).toMatch(/Night 1.*Take the seat/s);
  await choose('Transfer', heir.name);
  expect((await world.command(narrator, 'host pause', {}, table.channel)).text).toContain('Only this game’s host');

  const mod = world.person('Mod', ['ManageGuild']);
  const { message } = await world.command(mod, 'host panel', {}, table.channel);
  await world.click(mod, message, 'End');
  await world.click(mod, message, 'Yes, end it');
  expect((await mod.click(latest(table.channel.messages, 'Cartel ended early'), 'Full story')).text).toMatch(
    /substitute.*removed.*moved the game to.*the host.*\*\*Mod\*\* ended the game/s,
  );
});

test('a question reaches the desk and its answer the panel, and /host say with no text opens a form', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 6);
  const { council } = table;
  await world.fillIn(council, latest(council.dm.messages), 'Ask the Narrator', 'May I inspect twice?');
  expect(textOf(desk())).toContain('> May I inspect twice?');
  await world.fillIn(narrator, desk(), `Answer ${council.name}`, 'Once a night.');
  expect(textOf(latest(council.dm.messages))).toMatch(/has answered you.*May I inspect twice\?.*Once a night\./s);
  expect(textOf(desk())).not.toContain('inspect twice');
  const [kept] = (await personalData(world.bot.runtime, council.id)).games;
  expect(kept.questions).toEqual([{ text: 'May I inspect twice?', answer: 'Once a night.' }]);
  expect((await personalData(world.bot.runtime, narrator.id)).games[0].answers).toEqual(['Once a night.']);

  await world.after(narrator.submit(await world.command(narrator, 'host say'), { text: 'Hush.\n\nIt is late.' }));
  expect(table.last()).toContain('> Hush.\n> \u200b\n> It is late.');
  expect(everything(world.channel)).not.toMatch(/twice|Once a night/);
});

function everyPower(someone) {
  return Object.entries({
    panel: {},
    pause: {},
    resume: {},
    extend: {},
    advance: {},
    say: { text: 'Hello' },
    replace: { player: 'Bo' },
    remove: { player: 'Bo' },
    peek: {},
    move: {},
    transfer: { to: someone },
    end: {},
  });
}

test('every power is refused to a bystander, a mere player and another server’s moderator', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [host, , player] = table.people;
  const [{ value: game }] = await host.autocomplete(world.channel, 'host end', { game: '' }, 'game');
  const abroad = world.discord.addGuild('Abroad');
  const theirs = abroad.addChannel('theirs');
  const foreigner = world.person('Foreigner', ['ManageGuild'], abroad);
  world.guild.addMember(foreigner);
  const spare = world.guild.addChannel('spare');
  const before = everything(world.channel);

  for (const person of [world.person('Bystander'), player, foreigner]) {
    for (const [power, options] of everyPower(person)) {
      const answer = await (power === 'move'
        ? world.command(person, 'host move', { game }, spare)
        : world.command(person, `host ${power}`, options));
      expect([power, answer.private, answer.text]).toEqual([
        power,
        true,
        expect.stringContaining('Only this game’s host'),
      ]);
    }
    expect(await person.autocomplete(world.channel, 'host end', { game: '' }, 'game')).toEqual([]);
  }
  for (const power of ['panel', 'move', 'end']) {
    expect((await world.command(foreigner, `host ${power}`, { game }, theirs)).text).toContain('Only this game’s host');
  }
  expect([everything(world.channel), theirs.messages, spare.messages]).toEqual([before, [], []]);
});

test('a host who plays runs the game by command, and puts the rest to the table', async () => {
  const world = await openWorld();
  const people = world.people(7);
  const [ana, bo, cy, , , flo] = people;
  const annex = world.guild.addChannel('annex');
  const use = async (power, options?) => (await world.command(ana, `host ${power}`, options, annex)).text;
  const lobby = await openLobby(world, 'economy', people);
  await world.command(ana, 'host remove', { player: 'Gus' });
  expect(latest(world.channel.messages, 'removed Gus').pings).toEqual([people[6].id]);
  await use('move');
  expect([textOf(lobby), labels(lobby)]).toEqual([expect.stringContaining(`moved to <#${annex.id}>`), []]);
  await world.click(ana, latest(annex.messages, '[Join]'), 'Start');

  expect(await use('peek')).toContain('can’t look at its secrets');
  expect(await use('extend', { length: '2 days' })).toContain('by its own length at most');
  for (const power of ['extend', 'pause', 'resume']) expect(await use(power)).toContain('✅ **Ana**');
  for (const power of ['advance', 'finish']) expect(await use(power)).toContain('I have asked the table');
  const { message: sure } = await world.command(ana, 'host end', {}, annex);
  expect((await world.click(ana, sure, 'Yes, end it')).text).toContain('I have asked the table');
  const petition = latest(annex.messages, '[Agree]');
  for (const person of [bo, cy]) await world.click(person, petition, 'Agree');
  await tableAt(world, people, annex).quit(flo);
  expect(everything(annex)).toContain('The table ended the game');
  expect(labels(petition)).not.toContain('Agree');
});

test('a narrator with no clock advances by hand long after any token has died, and /me tells a new one to move', async () => {
  const world = await openWorld();
  const { narrator, desk, table } = await narrated(world, 6, { clock: false });
  await world.pass(13 * DAY);
  const first = desk();
  const advance = buttonsOf(first)[0].customId;
  await world.click(narrator, first, 'Advance');
  expect(labels(first)).not.toContain('Advance');
  expect((await world.after(narrator.clickId(first, advance))).text).toContain('Night 1 had already ended');
  await world.click(narrator, desk(), 'Reveal');
  expect(await table.status()).toContain('Day 1');

  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'host transfer', { to: mod });
  await world.command(mod, 'economy', {}, world.guild.addChannel('other'));
  expect((await world.command(mod, 'me', {}, mod.dm)).text).toContain('Day 1: **waiting for you**');
});
