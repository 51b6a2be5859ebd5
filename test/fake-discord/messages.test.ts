import { type ChatInputCommandInteraction, Routes, SnowflakeUtil, type TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { MINUTE, present, setUp, times } from './setup.js';

async function inChannel() {
  const it = await setUp();
  return { ...it, text: (await it.client.channels.fetch(it.channel.id)) as TextChannel };
}

test('an ordinary message pings whoever it mentions, unless allowed_mentions narrows it', async () => {
  const { ana, bo, post } = await setUp();
  const content = `<@${ana.id}> <@${bo.id}> @everyone`;
  expect((await post({ content })).pings).toEqual([ana.id, bo.id, 'everyone']);
  expect((await post({ content, allowed_mentions: { users: [bo.id, '1'] } })).pings).toEqual([bo.id]);
  expect((await post({ embeds: [{ description: content }] })).pings).toEqual([]);
});

test('an edit does not inherit allowed_mentions', async () => {
  const { ana, post, edit } = await setUp();
  const message = await post({ content: `<@${ana.id}>`, allowed_mentions: { parse: [] } });
  await edit(message, { content: `<@${ana.id}>!` });
  expect(ana.received).toMatchObject([{ snapshot: { pings: [] } }, { snapshot: { pings: [ana.id] } }]);
});

test('an interaction reply pings users only by default', async () => {
  const { channel, ana, bo, next } = await setUp();
  const answer = ana.command(channel, 'play');
  await (await next<ChatInputCommandInteraction>()).reply(`<@${bo.id}> @everyone`);
  expect((await answer).message?.pings).toEqual([bo.id]);
});

test('a person received each version as it was, and nothing after leaving', async () => {
  const { guild, channel, ana, bo, post, edit } = await setUp();
  const message = await post({ content: 'One' });
  await post({ content: 'For Ana' }, ana.dm);
  await edit(message, { content: 'Two' });
  guild.removeMember(bo);
  channel.deleteMessage(message);
  expect(ana.received.map(({ kind }) => kind)).toEqual(['create', 'create', 'edit', 'delete']);
  expect(bo.received).toMatchObject([{ snapshot: { content: 'One' } }, { snapshot: { content: 'Two' } }]);
});

test.each([
  ['ViewChannel', 50001],
  ['SendMessages', 50013],
  ['EmbedLinks', 50013],
  ['AttachFiles', 50013],
] as const)('sending an embed and a file needs %s', async (permission, code) => {
  const { discord, channel, text } = await inChannel();
  const send = () => text.send({ embeds: [{ title: 'x' }], files: [Buffer.from('x')] });
  channel.denyBot(permission);
  await expect(send()).rejects.toMatchObject({ code });
  channel.allowBot(permission);
  await send();
  expect(discord.violations).toEqual([]);
});

test('history pages newest first, and is silently empty without the permission', async () => {
  const { channel, ana, text } = await inChannel();
  const ids = times(5, (i) => ana.say(channel, `${i}`).id);
  const page = async (options: object) => [...(await text.messages.fetch({ limit: 2, ...options })).keys()];
  expect(await page({})).toEqual([ids[4], ids[3]]);
  expect(await page({ before: ids[3] })).toEqual([ids[2], ids[1]]);
  expect(await page({ after: ids[0] })).toEqual([ids[2], ids[1]]);
  channel.denyBot('ReadMessageHistory');
  expect(await page({})).toEqual([]);
});

test.each([50007, 50278] as const)('a closed DM opens, then refuses the message with %i', async (code) => {
  const { discord, client, ana } = await setUp();
  ana.closeDms(code);
  const dm = await client.users.createDM(ana.id);
  await expect(dm.send('Hi')).rejects.toMatchObject({ status: 403, code });
  ana.openDms();
  await dm.send('Hi');
  expect([ana.dm.messages.map(textOf), discord.violations]).toEqual([['Hi'], []]);
});

test('someone who left is no member and, sharing no guild, takes no DM', async () => {
  const { client, guild, ana, post } = await setUp();
  const { members } = await client.guilds.fetch({ guild: guild.id, force: true });
  expect((await members.fetch(ana.id)).displayName).toBe('Ana');
  guild.removeMember(ana);
  await expect(members.fetch({ user: ana.id, force: true })).rejects.toMatchObject({ code: 10007 });
  await expect(post({ content: 'Hi' }, ana.dm)).rejects.toMatchObject({ code: 50278 });
});

test('an enforced nonce returns the earlier message, in any channel, until it expires', async () => {
  const { clock, channel, ana, post } = await setUp();
  const body = { content: 'Once', nonce: 'n', enforce_nonce: true };
  const first = await post(body);
  expect(await post(body, ana.dm)).toBe(first);
  clock.now += 4 * MINUTE;
  const second = await post(body);
  expect(second).not.toBe(first);
  channel.deleteMessage(second);
  await expect(post(body)).rejects.toMatchObject({ code: 10008 });
});

test('a file is served back, and stays until an edit leaves it out', async () => {
  const { discord, channel, text } = await inChannel();
  const sent = await text.send({
    embeds: [{ image: { url: 'attachment://chart.png' } }],
    files: [{ attachment: Buffer.from('png'), name: 'chart.png', description: 'Wealth' }],
  });
  const message = present(channel.messages[0]);
  expect(await (await fetch(present(sent.embeds[0]?.image).url)).text()).toBe('png');
  await sent.edit('Kept');
  expect(message.attachments).toMatchObject([{ description: 'Wealth', contentType: 'image/png' }]);
  await sent.edit({ attachments: [] });
  expect([message.attachments, discord.violations]).toEqual([[], []]);
});

test('a thread has its own permissions to create and to post', async () => {
  const { discord, channel, ana, text } = await inChannel();
  channel.denyBot('SendMessages');
  const thread = await text.threads.create({ name: 'North' });
  await thread.send('Hi');
  await thread.members.add(ana.id);
  channel.denyBot('SendMessagesInThreads', 'CreatePublicThreads');
  await expect(thread.send('Hi')).rejects.toMatchObject({ code: 50013 });
  await expect(text.threads.create({ name: 'South' })).rejects.toMatchObject({ code: 50013 });
  expect([channel.threads[0]?.threadMembers.has(ana.id), discord.violations]).toEqual([true, []]);
});

test('an archived thread takes no edit until it is unarchived or posted in', async () => {
  const { discord, channel, text } = await inChannel();
  const thread = await (await text.send('Start')).startThread({ name: 'North' });
  const sent = await thread.send('Board');
  channel.threads[0]?.archive();
  await expect(sent.edit('New')).rejects.toMatchObject({ code: 50083 });
  await thread.setArchived(false);
  await sent.edit('New');
  await thread.setArchived(true);
  await thread.send('Wake');
  expect([channel.threads[0]?.archived, discord.violations]).toEqual([false, []]);
});

test('a deleted message, a deleted channel and a lost guild are ordinary refusals', async () => {
  const { discord, guild, channel, post, edit } = await setUp();
  const message = await post({ content: 'x' });
  channel.deleteMessage(message);
  await expect(edit(message, { content: 'y' })).rejects.toMatchObject({ code: 10008 });
  channel.delete();
  await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 10003 });
  guild.removeBot();
  await expect(post({ content: 'x' }, guild.addChannel('other'))).rejects.toMatchObject({ code: 50001 });
  expect(discord.violations).toEqual([]);
});

test("ids rise strictly and carry the world's time", async () => {
  const { clock, channel, ana } = await setUp();
  clock.now += 9999 * MINUTE;
  const [first, second] = [ana.say(channel, 'a'), ana.say(channel, 'b')];
  expect(BigInt(second.id)).toBeGreaterThan(BigInt(first.id));
  expect(SnowflakeUtil.timestampFrom(second.id)).toBe(clock.now);
});

test('a new reaction needs Add Reactions, and a pin needs Pin Messages and posts a notice', async () => {
  const { client, channel, post } = await setUp();
  const message = await post({ content: 'Vote' });
  const react = (emoji) => client.rest.put(Routes.channelMessageOwnReaction(channel.id, message.id, emoji));
  await react('✅');
  await expect(react('tick')).rejects.toMatchObject({ code: 10014 });
  channel.denyBot('AddReactions');
  await react('✅');
  await expect(react('❌')).rejects.toMatchObject({ code: 50013 });

  const pin = Routes.channelMessagesPin(channel.id, message.id);
  await expect(client.rest.put(pin)).rejects.toMatchObject({ code: 50013 });
  channel.allowBot('PinMessages');
  await client.rest.put(pin);
  expect(await client.rest.get(Routes.channelMessages(channel.id))).toMatchObject([{ type: 6 }, { pinned: true }]);
  await client.rest.delete(pin);
  expect([message.pinned, [...message.reactions]]).toEqual([false, ['✅']]);
});

test('a channel that the bot may not view is disguised until it may', async () => {
  const { discord, client, channel } = await setUp();
  const named = (name) => discord.until(() => client.channels.cache.get(channel.id).name === name);
  channel.denyBot('ViewChannel');
  await named('___hidden___');
  expect(client.channels.cache.get(channel.id).viewable).toBe(false);
  channel.allowBot('ViewChannel');
  await named('games');
});
