import { once } from 'node:events';
import { type Client, GatewayIntentBits, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { clientFor, logIn, present, setUp, start, times } from './setup.js';

function heardBy(client: Client): string[] {
  const heard: string[] = [];
  client.on('messageCreate', ({ content }) => heard.push(content));
  return heard;
}

test('a privileged intent is refused', async () => {
  const discord = await start();
  const client = clientFor(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(client.login(discord.token)).rejects.toThrow(/disallowed intents/i);
});

test('with Message Content switched on, a session has the text only if it asked, and the history always does', async () => {
  const { discord, client, channel, ana } = await setUp();
  const history = async () => (await client.rest.get(Routes.channelMessages(channel.id))).map(({ content }) => content);
  discord.application.messageContent = true;
  expect((await client.rest.get(Routes.currentApplication())).flags).toBe(1 << 19);
  const asker = await logIn(discord, { intents: ['Guilds', 'GuildMessages', 'MessageContent'] });
  const heard = [heardBy(client), heardBy(asker)];
  ana.say(channel, 'chat');
  await discord.until(() => heard.flat().length === 2);
  expect([heard, await history()]).toEqual([[[''], ['chat']], ['chat']]);

  const closed = once(asker, 'shardDisconnect');
  discord.switchOffMessageContent({ closeSockets: true });
  expect([(await closed)[0].code, await history()]).toEqual([4014, ['']]);
});

test('a bad token gets 401 from REST and 4004 from the gateway', async () => {
  const discord = await start();
  await expect(clientFor(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  socket.on('open', () => socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 0 } })));
  expect(await new Promise((resolve) => socket.on('close', resolve))).toBe(4004);
});

test('content is blank except in DMs, mentions and the messages of the bot', async () => {
  const { discord, client, channel, ana, post } = await setUp();
  const heard = heardBy(client);
  ana.say(channel, 'chat');
  ana.say(channel, `<@${discord.botId}> vote`);
  ana.say(ana.dm, 'steal bo');
  await post({ content: 'mine' });
  await discord.until(() => heard.length === 4);
  expect(heard).toEqual(['', `<@${discord.botId}> vote`, 'steal bo', 'mine']);
});

test('a reply is readable only with its ping on, and a mention of the bot’s role is not', async () => {
  const { discord, client, channel, ana, post } = await setUp();
  const heard = heardBy(client);
  const roles = [];
  client.on('messageCreate', ({ mentions }) => roles.push(...mentions.roles.map(({ tags }) => tags.botId)));
  await post({ content: 'mine' });
  ana.reply(channel.messages[0], 'pinged');
  ana.reply(channel.messages[0], 'unpinged', { ping: false });
  ana.say(channel, `<@&${channel.guild.botRoleId}> vote`);
  await discord.until(() => heard.length === 4);
  expect([heard, roles]).toEqual([['mine', 'pinged', '', ''], [discord.botId]]);
});

test('an edit and a link preview are both updates, and only the edit has a time', async () => {
  const { discord, client, channel, ana } = await setUp();
  const updates = [];
  client.on('messageUpdate', (_, { content, editedTimestamp }) => updates.push([content.slice(-3), editedTimestamp]));
  const message = ana.say(channel, `<@${discord.botId}> https://example.org`);
  ana.previewLink(message);
  ana.edit(message, `<@${discord.botId}> new`);
  await discord.until(() => updates.length === 2);
  expect(updates).toEqual([
    ['org', null],
    ['new', expect.any(Number)],
  ]);
});

test('intents decide which events are sent', async () => {
  const intents = [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages];
  const { discord, client, channel, ana } = await setUp({}, { intents });
  const heard = heardBy(client);
  ana.say(channel, 'chat');
  ana.say(ana.dm, 'dm');
  await discord.until(() => heard.includes('dm'));
  expect(heard).toEqual(['dm']);
});

test('the client learns of guilds, channels and threads as they come and go', async () => {
  const { discord, client } = await setUp();
  const guild = discord.addGuild('Late');
  const thread = guild.addChannel('new').addThread('side');
  await discord.until(() => client.channels.cache.get(thread.id)?.isThread());
  thread.parent?.delete();
  await discord.until(() => client.guilds.cache.get(guild.id)?.channels.cache.size === 0);
  guild.removeBot();
  await discord.until(() => !client.guilds.cache.has(guild.id));
});

test('a dropped socket resumes with the missed events and no new identify', async () => {
  const { discord, client, ana } = await setUp();
  const heard = heardBy(client);
  discord.faults.dropSockets();
  ana.say(ana.dm, 'one');
  ana.say(ana.dm, 'two');
  await discord.until(() => heard.length === 2);
  expect(heard).toEqual(['one', 'two']);
  expect(await client.rest.get(Routes.gatewayBot())).toMatchObject({ session_start_limit: { remaining: 999 } });
});

test.each([0, 3000])(
  'Reconnect, with a close %i ms later, leads to a resume that misses nothing',
  async (closeAfterMs) => {
    const { discord, client, ana } = await setUp();
    const heard = heardBy(client);
    const resumed = once(client, 'shardResume');
    discord.askToReconnect({ closeAfterMs });
    ana.say(ana.dm, 'one');
    await resumed;
    expect([heard, discord.reconnects, discord.identifies, discord.violations]).toEqual([['one'], 1, 1, []]);
  },
);

test('each guild belongs to the shard its id gives, and DMs to shard 0', async () => {
  const discord = await start({ shards: 2 });
  const ana = discord.addPerson('Ana');
  const guilds = times(4, (i) => discord.addGuild(`${i}`));
  const clients = await Promise.all([0, 1].map((id) => logIn(discord, { shards: [id], shardCount: 2 })));
  const heard = clients.map(heardBy);
  ana.say(ana.dm, 'dm');
  for (const guild of guilds) {
    guild.addMember(ana);
    ana.say(guild.addChannel('games'), 'chat');
    expect(present(clients[Number((BigInt(guild.id) >> 22n) % 2n)]).guilds.cache.has(guild.id)).toBe(true);
  }
  await discord.until(() => heard.flat().length === 5);
  expect(heard).toEqual([
    ['dm', '', ''],
    ['', ''],
  ]);
});
