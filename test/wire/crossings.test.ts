import { expect, test, vi } from 'vitest';
import { DiscordSender } from '../../src/discord/sender.js';
import { textOf } from '../../src/fake-discord/index.js';
import { economy } from '../../src/games/economy/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { channelLost } from '../../src/match/play/outages.js';
import { Undeliverable } from '../../src/runtime/outbox/sender.js';
import { gameIn } from '../../src/store/games.js';
import { openClub, TUESDAYS } from '../support/clubs.js';
import { startCartel, startEconomy, tableAt } from '../support/tables.js';
import { everything, latest, openWorld } from '../support/world.js';

// Where two features meet.

function breaking(method) {
  return vi.spyOn(economy.rules, method).mockImplementation(() => {
    throw new Error('Broken');
  });
}

test('a DM for a faulty game, written during downtime, holds up none of the writer’s other games', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const people = world.people(6);
  await startEconomy(world, people, { round: '14 days' });
  const sound = await startCartel(world, people, {}, world.guild.addChannel('sound'));
  await world.down();
  people[1].say(people[1].dm, 'build');
  const fault = breaking('move');
  await world.up();
  fault.mockRestore();
  expect(textOf(latest(people[1].dm.messages))).toContain('nothing was saved');
  await sound.timeUp();
  expect(await sound.status()).toContain('Day 1');
});

test('a host cannot win by moving the game to a thread and deleting it', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [host, bo] = table.people;
  const thread = world.guild.addChannel('elsewhere').addThread('trap');
  await world.command(host, 'host move', {}, thread);
  expect(everything(world.channel)).toContain(`<#${thread.id}>`);
  expect((await world.command(bo, 'host move')).text).toContain('You don’t run any game');
  thread.delete();
  await world.settle();
  await world.command(bo, 'host move');
  expect(await table.status()).toMatch(/Night 1.*⏳ Deadline/s);
});

test('losing a permission pauses a quiet day at once, so that nobody is marked silent', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  await table.timeUp();
  world.channel.denyBot('SendMessages');
  await world.settle();
  await world.pass(3 * DAY);
  world.channel.allowBot('SendMessages');
  await world.settle();
  await world.pass(10 * MINUTE);
  expect(await table.status()).toMatch(/Day 1.*⏳ Deadline/s);
});

test('a permission that is back before the bot next posts leaves no game paused', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const { store, queue } = world.bot.runtime;
  const gameId = await gameIn(store, [world.channel.id]);
  await world.after(queue.change(gameId, (draft) => channelLost(draft, world.channel.id, 'no-permission')));
  expect(table.last()).toContain('I can post here again');
});

test('when Discord refuses a public message, the channel is told how to catch up', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  const table = await startEconomy(world, world.people(5));
  const [first] = table.people;
  vi.spyOn(DiscordSender.prototype, 'send').mockRejectedValueOnce(new Undeliverable('rejected'));
  await world.command(first, 'host say', { text: 'A word that AutoMod dislikes' });
  expect(table.last()).toContain('Discord would not let me post a message here');
});

test('a substitute’s data holds none of the sealed choices made before they sat down', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { anonymous: true });
  const sub = world.person('Sub');
  await table.press(table.people[1], 'Steal', 'Cy');
  await table.timeUp();
  await world.command(world.person('Mod', ['ManageGuild']), 'host replace', { player: 'Bo', with: sub });
  await table.press(sub, 'Build');
  const { message } = await world.command(sub, 'privacy data');
  expect(JSON.parse(message.attachments[0].data).games[0].moves).toEqual([{ do: 'build' }]);
});

test('a player’s data holds their promises', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  await table.press(table.people[0], 'Promise', 'Promise: Build');
  const { message } = await world.command(table.people[0], 'privacy data');
  expect(JSON.parse(message.attachments[0].data).games[0].moves).toEqual([{ do: 'promise-build' }]);
});

async function term(weeks) {
  const club = await openClub('economy', 'One round each week', 5, { weeks });
  await club.world.passTo(TUESDAYS[0]);
  return { ...club, table: tableAt(club.world, club.members, club.world.channel) };
}

test('a seat given up in a term stays on offer through a skip and downtime, and cannot win', async () => {
  const { world, members, card, skip, table } = await term(2);
  const leaver = members[4];
  await world.click(leaver, (await world.click(leaver, card, 'Leave the club')).message, 'Leave the club');
  await world.restart(3 * HOUR);
  await skip();
  await table.timeUp();
  await world.passTo(TUESDAYS[3] - MINUTE);
  expect(everything(world.channel)).not.toContain('has left the game');
  await world.passTo(TUESDAYS[3]);
  expect(textOf(latest(world.channel.messages, 'The year is over'))).toMatch(/Ed .*quit/);
});

test('skipping a later date leaves an extension alone, and a restart leaves a deadline in quiet hours alone', async () => {
  const club = await openClub('economy', 'One round each week', 5);
  const { world, officer, members, skip } = club;
  const mod = world.person('Mod', ['ManageGuild']);
  await world.command(mod, 'setup quiet', { hours: '16:30-18:00' });
  await world.passTo(TUESDAYS[0]);
  const table = tableAt(world, members, world.channel);
  await world.restart(MINUTE);
  expect(await table.deadline()).toBe(TUESDAYS[1]);
  await world.command(officer, 'host extend', { length: '36h' });
  await skip({ date: '2030-04-02' });
  expect(await table.deadline()).toBe(TUESDAYS[1] + 36 * HOUR);
});

test('a club whose channel is deleted is brought to another by /club edit', async () => {
  const { world, officer } = await openClub('cartel', 'A whole game each week', 6);
  world.channel.delete();
  await world.settle();
  const home = world.guild.addChannel('new-home');
  await world.command(officer, 'club edit', {}, home);
  await world.passTo(TUESDAYS[0] - HOUR);
  expect(latest(home.messages, '[Check in]').pings).toHaveLength(6);
});

test('a short history does not take the early weeks of a term under way', async () => {
  const { world, members, checkIn } = await openClub('economy', 'A whole game each week', 5, { rounds: 1 });
  await world.command(world.person('Mod', ['ManageGuild']), 'setup history', { days: 30 });
  await checkIn(TUESDAYS[0], members);
  await world.passTo(TUESDAYS[0]);
  await world.pass(3 * MINUTE);
  await world.restart(40 * DAY);
  await world.restart();
  expect((await world.command(members[0], 'results season')).text).toContain('1 played');
});
