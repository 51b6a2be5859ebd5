import { expect, test } from 'vitest';
import { addChannels, addPlayers, seedGames } from '../../bench/speed/seed.js';
import { textOf } from '../../src/fake-discord/index.js';
import { HOUR, MINUTE } from '../../src/lib/time/units.js';
import { openStore } from '../../src/store/opening/open.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const reads = ({ discord }) =>
  discord.requests.filter(({ method, route }) => method === 'GET' && route.endsWith('/messages')).length;

/** Ana writes her choice while the bot is down. Enough other games fall due before hers that it is not read at once. */
async function writtenOnABusyBot() {
  const world = await openWorld({ start: Date.now() });
  const table = await startEconomy(world, world.people(6), { round: '3 days' });
  await world.command(world.person('Mod', ['ManageGuild']), 'host remove', { player: 'Flo' });

  const venues = addChannels(world.discord, 40).map((channel) => addPlayers(world.discord, channel, 5));
  await world.down();
  const other = await openStore(world.databaseUrl, { ids: [0], count: 1 });
  await seedGames(other, venues, undefined, { round: 48 * HOUR, pace: 'async' });
  await other.db.outbox.deleteMany();
  await other.db.person.createMany({
    data: venues.map(({ players: [{ id, dm }] }) => ({ id, dmChannelId: dm.id, createdAt: Date.now() - HOUR })),
  });
  await other.close();
  const [ana, bo] = table.people;
  ana.say(ana.dm, 'steal bo');
  const before = reads(world);
  await world.restart(HOUR);
  expect(everything(world.channel)).toContain('I was away');
  // Each of the 40 has one player with DMs, and its channel.
  expect([reads(world) - before, count(ana.dm, 'Saved')]).toEqual([40 + 40, 0]);
  return { world, table, ana, bo };
}

test('on a busy bot a choice written during downtime is read before the reminder, and counts', async () => {
  const { world, table, ana } = await writtenOnABusyBot();
  await world.bot.runtime.store.db.game.deleteMany({ where: { guildId: { not: world.guild.id } } });
  for (const { channels } of world.discord.guilds.filter((guild) => guild !== world.guild))
    for (const message of channels.flatMap(({ messages }) => messages)) world.beyondReach.add(message);
  for (const { dm } of world.discord.people.filter((person) => !table.people.includes(person)))
    for (const message of dm.messages) world.beyondReach.add(message);
  const { dueAt } = await world.bot.runtime.store.db.game.findFirst();
  await world.passTo(dueAt - HOUR / 2);
  expect(textOf(latest(ana.dm.messages))).toContain('Saved: **Steal from Bo');
  await table.timeUp();
  expect(everything(world.channel)).toContain('stole 6 from Bo');
});

test('it is read as soon as anybody moves in that game, and the DMs of a player who has left are not', async () => {
  const { world, table, ana, bo } = await writtenOnABusyBot();
  const before = reads(world);
  await table.press(bo, 'Build');
  // Five people’s DMs, and the channel.
  expect(reads(world) - before).toBe(5 + 1);
  expect(textOf(latest(ana.dm.messages))).toContain('Saved: **Steal from Bo');
});

test('and before a round that a host advances is settled', async () => {
  const { world } = await writtenOnABusyBot();
  await world.command(world.person('Mod', ['ManageGuild']), 'host advance');
  expect(everything(world.channel)).toContain('stole 6 from Bo');
});

test('on a small bot even a player who had just left is answered', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(7));
  const [gone] = table.entrepreneurs;
  await table.press(table.members[0], gone.name);
  await table.timeUp();
  await world.down();
  gone.say(gone.dm, 'ready');
  await world.up();
  expect(textOf(latest(gone.dm.messages))).toContain('You have left this game');
});

test('a DM that was written unheard, to a game whose ending was held up, is answered', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { rounds: 1 });
  const { faults } = world.discord;
  let held = true;
  faults.set({ longWaitMs: 5 * MINUTE });
  faults.always('longRateLimit', ({ channelId }) => held && channelId === world.channel.id);
  for (const person of table.people) await table.press(person, 'Build');
  await world.pass(2 * MINUTE);
  expect(count(world.channel, 'The year is over')).toBe(0);

  const [ana] = table.people;
  faults.silence('gateway');
  ana.say(ana.dm, 'good deed');
  held = false;
  world.jump(4 * MINUTE);
  await world.discord.until(() => count(ana.dm, 'no move to make') > 0, 'an answer');
  faults.clear();
  await world.settle();
  expect(count(ana.dm, 'no move to make')).toBe(1);
});
