import { expect, test } from 'vitest';
import { type Guild, textOf } from '../../../src/fake-discord/index.js';
import { DAY, HOUR } from '../../../src/lib/time/units.js';
import { changeServer } from '../../../src/runtime/servers.js';
import { count, everything, labels, latest, openWorld, type World } from '../../support/world.js';

const WELCOME = 'Thanks for adding me';

/** A server that has its channels, and has yet to add the bot. */
async function newServer(world: World, ...names: string[]) {
  const guild = world.discord.addGuild('New');
  guild.removeBot();
  await world.settle();
  return { guild, channels: names.map((name) => guild.addChannel(name)) };
}

async function invite(world: World, guild: Guild) {
  guild.addBot();
  await world.settle();
}

test('a server is welcomed once, where the bot may write, whatever happens afterwards', async () => {
  const world = await openWorld();
  const { guild, channels } = await newServer(world, 'notices', 'general', 'other');
  const [notices, general] = channels;
  const ana = world.person('Ana', [], guild);
  notices.denyBot('SendMessages');
  await world.pass(HOUR);
  world.discord.faults.once('POST /channels/{channel_id}/messages', 'closeAfterStore');
  guild.addBot();
  await world.discord.until(() => general.messages.length > 0);
  await world.restart(HOUR);
  expect(labels(latest(general.messages, WELCOME))).toEqual(['Play Cartel', 'Play Financial Year', 'Play alone']);

  guild.setAvailable(false);
  guild.setAvailable(true);
  notices.allowBot('SendMessages');
  guild.removeBot();
  await invite(world, guild);
  await world.restart();
  expect(channels.map((channel) => count(channel, WELCOME))).toEqual([0, 1, 0]);
  expect(ana.dm.messages).toEqual([]);
});

test('a server that the bot was in before this release first ran is never welcomed', async () => {
  const world = await openWorld();
  await world.restart(HOUR);
  world.guild.setAvailable(false);
  world.guild.setAvailable(true);
  world.channel.allowBot('AttachFiles');
  await world.settle();
  expect(world.channel.messages).toEqual([]);
});

test('a server that added the bot while it was down is welcomed, unless that was days ago', async () => {
  const world = await openWorld();
  await world.down();
  world.jump(HOUR);
  const old = world.discord.addGuild('Old').addChannel('general');
  world.jump(4 * DAY);
  const recent = world.discord.addGuild('Recent').addChannel('general');
  await world.up();
  expect([old, recent].map((channel) => count(channel, WELCOME))).toEqual([0, 1]);
});

test('with nowhere to write, the welcome waits for permission, and is in the server’s language', async () => {
  const world = await openWorld();
  const { guild, channels } = await newServer(world, 'general');
  const [general] = channels;
  general.denyBot('SendMessages');
  await world.pass(HOUR);
  await invite(world, guild);
  await changeServer(world.bot.runtime.store, guild.id, { language: 'lv' });
  expect(general.messages).toEqual([]);
  general.allowBot('SendMessages');
  await world.settle();
  expect(general.messages.map(textOf)).toEqual([expect.stringContaining('`/cartel` vai `/economy`')]);
});

test('its buttons open a game for those who may host and write there', async () => {
  const world = await openWorld();
  const { guild, channels } = await newServer(world, 'general');
  const [general] = channels;
  const [ana, bo, muted] = ['Ana', 'Bo', 'Cy'].map((name) => world.person(name, [], guild));
  const mo = world.person('Mo', ['ManageGuild'], guild);
  await invite(world, guild);
  const card = latest(general.messages, WELCOME);
  const press = async (who, label) => (await world.click(who, card, label)).text;
  const { store } = world.bot.runtime;

  guild.members.get(muted.id).permissions &= ~(1n << 11n);
  expect(await press(muted, 'Play Cartel')).toContain('You can’t write');
  await changeServer(store, guild.id, { hostRoleId: guild.roles[1].id });
  for (const label of labels(card)) expect(await press(ana, label)).toContain('and moderators open lobbies');
  general.denyBot('ReadMessageHistory');
  await world.settle();
  expect(await press(mo, 'Play Cartel')).toContain('I need **Read Message History**');
  general.allowBot('ReadMessageHistory');
  await world.settle();
  expect(await store.db.game.count()).toBe(0);

  expect(await press(mo, 'Play Financial Year')).toContain('Your lobby is open');
  await press(bo, 'Play Financial Year');
  expect(textOf(latest(general.messages))).toContain('Mo, Bo');
  general.denyBot('CreatePublicThreads');
  await world.settle();
  const playAlone = async () => world.click(mo, (await world.click(mo, card, 'Play alone')).message, 'Start');
  expect((await playAlone()).text).toContain('already');
  await world.command(mo, 'host end', {}, general);

  const trial = await playAlone();
  expect(everything(general)).toMatch(/Cartel begins.*Mo.*🤖.*Day 1/s);
  expect((await world.click(mo, trial.message, 'My panel')).text).toContain('Day 1');
  expect(JSON.parse((await store.db.game.findFirst({ where: { status: 'running' } })).data).values.pace).toBe('live');
});
