import { expect, test } from 'vitest';
import { type Channel, type Person, textOf } from '../../../src/fake-discord/index.js';
import { DAY, HOUR } from '../../../src/lib/time/units.js';
import { GRACE_DAYS } from '../../../src/match/state/limits.js';
import { changeServer } from '../../../src/runtime/servers.js';
import { purge } from '../../../src/store/purge.js';
import { subscribe } from '../../../src/store/subscriptions.js';
import { hide } from '../../support/hidden.js';
import { openLobby, startEconomy, underMore } from '../../support/tables.js';
import { labels, latest, openWorld, type World } from '../../support/world.js';

function calls(channel: Channel) {
  return channel.messages.filter((message) => textOf(message).includes('You asked to be told'));
}

function pingedIn(world: World, channel: Channel) {
  const ids = calls(channel).flatMap(({ pings }) => pings);
  return ids.map((id) => world.discord.people.find((person) => person.id === id).name).sort();
}

/** Opens a lobby in a new channel, and gives the names that it pinged. */
async function pingedBy(
  world: World,
  host: Person,
  kind = 'cartel',
  options = {},
  channel = world.guild.addChannel('more'),
) {
  await world.command(host, kind, options, channel);
  return pingedIn(world, channel);
}

async function subscribed(world: World, people: Person[], kind = 'cartel') {
  const { store } = world.bot.runtime;
  await changeServer(store, world.guild.id, {});
  for (const { id } of people) await subscribe(store, { guildId: world.guild.id, kind, userId: id });
}

test('Notify me is a switch for a person and a game, and pings at most once in four hours', async () => {
  const world = await openWorld();
  const [ana, bo, cy, di] = world.people(4);
  const lobby = await openLobby(world, 'cartel', [ana]);
  for (const person of [ana, bo, cy]) expect((await underMore(world, person, lobby, 'Notify me')).private).toBe(true);
  const { message } = await underMore(world, di, lobby, 'Notify me');
  await world.click(di, message, 'Stop notifying me');
  expect(labels(message)).toEqual(['Notify me']);

  expect(await pingedBy(world, di, 'economy')).toEqual([]);
  const second = world.guild.addChannel('second');
  expect(await pingedBy(world, ana, 'cartel', {}, second)).toEqual(['Bo', 'Cy']);
  expect(second.messages.map(labels).map(([first]) => first)).toEqual(['Join', 'Stop notifying me']);
  await subscribed(world, [bo], 'economy');
  await world.pass(3 * HOUR);
  expect(await pingedBy(world, di)).toEqual(['Ana']);
  expect(await pingedBy(world, di, 'economy')).toEqual([]);

  await world.click(cy, calls(second)[0], 'Stop notifying me');
  expect(labels(calls(second)[0])).toEqual(['Stop notifying me']);
  await world.pass(1.1 * HOUR);
  expect(await pingedBy(world, di)).toEqual(['Bo']);
  expect(bo.dm.messages).toEqual([]);
});

test('an ending has the switch, and a rematch pings nobody twice', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const watcher = world.person('Zed');
  await (await startEconomy(world, people, { rounds: 1 })).timeUp();
  const ending = latest(world.channel.messages, 'The year is over');
  for (const person of [people[1], watcher]) await underMore(world, person, ending, 'Notify me');
  await world.click(people[0], ending, 'Rematch');
  expect(pingedIn(world, world.channel)).toEqual(['Zed']);
});

test('nobody is pinged where they cannot see, into a private thread, or after leaving the server', async () => {
  const world = await openWorld();
  const [ana, bo, cy, di] = world.people(4);
  await subscribed(world, [bo, cy, di]);
  const thread = world.channel.addThread('secret', { variant: 'private' });
  ana.say(thread, `<@${world.discord.botId}>`);
  await world.settle();
  expect(await pingedBy(world, ana, 'cartel', {}, thread)).toEqual([]);
  expect(labels(latest(thread.messages))).toContain('Join');

  const staff = world.guild.addChannel('staff');
  hide(staff, bo);
  world.guild.removeMember(di);
  expect(await pingedBy(world, ana, 'cartel', {}, staff)).toEqual(['Cy']);
  expect(await pingedBy(world, ana)).toEqual(['Bo']);
  expect(await world.bot.runtime.store.db.subscription.count({ where: { userId: di.id } })).toBe(0);
});

test('a slow lobby’s pings wait out the quiet hours, and are dropped if it has closed by then', async () => {
  const world = await openWorld();
  const [ana, bo, cy] = world.people(3);
  await subscribed(world, [bo]);
  await subscribed(world, [cy], 'economy');
  await changeServer(world.bot.runtime.store, world.guild.id, { quiet: { from: 11 * 60, to: 14 * 60 } });
  const closed = world.guild.addChannel('closed');
  expect(await pingedBy(world, ana, 'cartel', {}, world.channel)).toEqual([]);
  expect(await pingedBy(world, ana, 'economy', {}, closed)).toEqual([]);
  await world.command(ana, 'host end', {}, closed);
  await world.pass(2.1 * HOUR);
  expect([world.channel, closed].map((channel) => pingedIn(world, channel))).toEqual([['Bo'], []]);
  expect(textOf(calls(world.channel)[0])).toMatch(/opened in this channel <t:\d+:R>/);
});

test('a crowd is pinged once each, across a restart and two lobbies at once', async () => {
  const world = await openWorld();
  const [ana, bo, ...crowd] = world.people(162);
  await subscribed(world, crowd);
  const channels = [world.channel, world.guild.addChannel('second')];
  await world.settle();
  await Promise.all([ana, bo].map((host, index) => host.command(channels[index], 'cartel')));
  await world.discord.until(
    () => world.discord.requests.filter(({ route }) => route.includes('/members/')).length > 20,
  );
  await world.restart(HOUR);
  await world.pass(HOUR);
  expect(channels.flatMap((channel) => pingedIn(world, channel)).sort()).toEqual(crowd.map(({ name }) => name).sort());
});

test('it is in a person’s data, and goes when they are forgotten or the server is purged', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  const { store } = world.bot.runtime;
  await subscribed(world, [ana, bo]);
  const [file] = (await world.command(ana, 'privacy data')).message.attachments;
  expect(JSON.parse(file.data.toString()).notifyMe).toEqual([
    { game: 'cartel', serverId: world.guild.id, lastPingedAt: null },
  ]);
  await world.click(ana, (await world.command(ana, 'privacy forget')).message, 'Forget me');
  expect(await store.db.subscription.findMany()).toMatchObject([{ userId: bo.id }]);
  world.guild.removeBot();
  await world.settle();
  await purge(store, world.now() + (GRACE_DAYS + 1) * DAY, GRACE_DAYS);
  expect(await store.db.subscription.count()).toBe(0);
});
