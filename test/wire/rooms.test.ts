import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { forget, personalData } from '../../src/runtime/privacy.js';
import { startCartel } from '../support/tables.js';
import { labels, latest, openWorld } from '../support/world.js';

const SEND = 'Send to the cartel';
const POST = 'POST /channels/{channel_id}/messages';

/** The lines that came as DMs of their own. */
const heard = ({ dm }) =>
  dm.messages.flatMap((message) => /-# \*\*Cartel chat\*\*\n> \*\*\w+:\*\* (.*)/.exec(textOf(message))?.[1] ?? []);

async function talking() {
  const world = await openWorld();
  const table = await startCartel(world, world.people(9));
  const [writer, partner] = table.members;
  const offer = await world.write(writer, 'good evening');
  expect((await personalData(world.bot.runtime, writer.id)).games).toMatchObject([
    { chatNotYetSent: ['good evening'] },
  ]);
  await world.click(writer, offer, SEND);
  expect([textOf(offer), labels(offer)]).toEqual([expect.stringContaining('Sent to the cartel'), ['My panel']]);
  return { world, table, writer, partner };
}

test('members talk by DM, each line arrives once through downtime and lost answers, and moves stay moves', async () => {
  const { world, table, writer, partner } = await talking();
  await world.write(writer, `bankrupt ${table.council.name}`);
  await world.down();
  for (const text of ['are you there?', 'are you there?']) writer.say(writer.dm, text);
  world.discord.faults.once(POST, 'dropAfterStore', 3);
  await world.up();
  await world.restart(30 * MINUTE);
  await world.pass(MINUTE);
  expect(heard(partner)).toEqual(['good evening', 'are you there?', 'are you there?']);
  expect(textOf(latest(writer.dm.messages, 'Saved'))).toContain(table.council.name);
  expect(heard(table.council)).toEqual([]);
  expect(writer.dm.messages.filter(({ replyTo }) => replyTo)).toEqual([]);
});

test('a timeout and the server’s setting stop a line, whether it is tapped or would go straight on', async () => {
  const { world, writer, partner } = await talking();
  const offer = await world.write(partner, 'rude answer');
  for (const person of [writer, partner]) world.guild.timeOut(person, world.now() + MINUTE);
  expect(textOf(await world.write(writer, 'rude words'))).toContain('You are timed out');
  expect((await world.click(partner, offer, SEND)).text).toContain('You are timed out');
  await world.pass(MINUTE);
  await world.command(world.person('Mod', ['ManageGuild']), 'setup relay', { on: false });
  expect(labels(offer)).not.toContain(SEND);
  expect(labels(await world.write(writer, 'more words'))).not.toContain(SEND);
  expect([heard(writer), heard(partner)]).toEqual([[], ['good evening']]);
});

test('a line that is still waiting does not go to a member who has been replaced', async () => {
  const { world, table, writer, partner } = await talking();
  world.discord.faults.always('serverError', ({ channelId }) => channelId === partner.dm.id);
  await world.write(writer, 'too late for one of us');
  const [player, substitute] = [partner.name, world.person('Sub')];
  await world.command(world.person('Mod', ['ManageGuild']), 'host replace', { player, with: substitute });
  world.discord.faults.clear();
  await world.pass(HOUR);
  expect(partner.dm.messages.map(textOf).join()).toMatch(/gone to a substitute/);
  expect(JSON.stringify(partner.received.map(({ snapshot }) => snapshot))).not.toContain('too late');
  expect(heard(table.members[2])).toContain('too late for one of us');
});

test.each(['heard', 'never heard'])(
  'a line whose notification the bot %s was out says so if it is dropped',
  async (told) => {
    const { world, writer, partner } = await talking();
    const { faults } = world.discord;
    await world.command(partner, 'me');
    faults.always('serverError', ({ name, channelId }) => channelId === partner.dm.id && name !== POST);
    if (told !== 'heard')
      faults.always('dropAfterStore', ({ name, channelId }) => channelId === partner.dm.id && name === POST);
    await world.write(writer, 'too late for all of us');
    const lead = latest(partner.dm.messages, 'There is something new');
    await world.command(world.person('Mod', ['ManageGuild']), 'host end');
    faults.clear();
    await world.pass(HOUR);
    expect([textOf(lead), heard(partner)]).toEqual([
      expect.stringContaining('closed to you before it arrived'),
      ['good evening'],
    ]);
  },
);

test('somebody with a room in each of two games is asked every time', async () => {
  const { world, table, writer, partner } = await talking();
  const second = await startCartel(world, table.people, {}, world.guild.addChannel('second'));
  await second.quit(writer);
  const before = writer.dm.messages.length;
  await world.write(writer, 'which of you hears this?');
  const offered = writer.dm.messages.slice(before + 1).map((message) => labels(message)[0]);
  expect([offered.sort(), heard(partner)]).toEqual([[SEND, 'Send to the lounge'], ['good evening']]);
});

test('somebody with no seat follows from the board and guesses by tapping, which /privacy knows of', async () => {
  const world = await openWorld();
  const [table, zed] = [await startCartel(world, world.people(6)), world.person('Zed')];
  const { runtime } = world.bot;
  const { message: panel } = await world.click(zed, latest(world.channel.messages, '[Follow]'), 'Follow');
  await table.timeUp();
  expect(latest(world.channel.messages, 'that you follow').pings).toEqual([zed.id]);
  const { message: guess } = await zed.click(panel, 'Guess the cartel');
  const wrong = table.council.name;
  for (const label of [wrong, wrong, ...table.members.map(({ name }) => name)]) await zed.click(guess, label);
  await world.click(zed, guess, 'Save my guess');
  const seats = table.members.map((member) => table.people.indexOf(member) + 1);
  expect((await personalData(runtime, zed.id)).games).toMatchObject([{ follows: true, guesses: [{ seats }] }]);

  await world.command(world.person('Mod', ['ManageGuild']), 'host end');
  expect(textOf(latest(world.channel.messages, '[Rematch]'))).toContain('Zed named 2 of the 2 members');
  expect((await personalData(runtime, zed.id)).games).toMatchObject([{ name: 'Zed', bestGuess: { score: 2 } }]);
  await forget(runtime, zed.id);
  expect((await runtime.store.db.game.findFirst()).data).not.toMatch(new RegExp(`Zed|${zed.id}`));
});
