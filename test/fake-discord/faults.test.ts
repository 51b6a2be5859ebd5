import type { ChatInputCommandInteraction } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { CALLBACK, raw, SEND, setUp } from './setup.js';

test.each([
  ['rateLimit', 1],
  ['serverError', 1],
  ['errorAfterStore', 2],
  ['dropAfterStore', 2],
] as const)('a send retried after %s leaves %i, or 1 with a nonce', async (fault, count) => {
  const { discord, channel, ana, post } = await setUp();
  discord.faults.once(SEND, fault);
  await post({ content: 'x' });
  discord.faults.once(SEND, fault);
  await post({ content: 'x', nonce: 'n', enforce_nonce: true }, ana.dm);
  expect([channel.messages.length, ana.dm.messages.length, discord.violations]).toEqual([count, 1, []]);
});

test('a clean close fails the send although the message was stored', async () => {
  const { discord, channel, post } = await setUp();
  discord.faults.once(SEND, 'closeAfterStore');
  await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
  expect(channel.messages).toHaveLength(1);
});

test('a second acknowledgement caused by a fault is refused but is no violation', async () => {
  const { discord, channel, ana, next } = await setUp();
  discord.faults.once(CALLBACK, 'dropAfterStore');
  const answer = ana.command(channel, 'play');
  await expect((await next<ChatInputCommandInteraction>()).reply('Hi')).rejects.toMatchObject({ code: 40060 });
  expect([(await answer).text, discord.violations]).toEqual(['Hi', []]);
});

test('a repeated event reaches the client twice', async () => {
  const { discord, client, channel, ana } = await setUp();
  const ids: string[] = [];
  client.on('interactionCreate', ({ id }) => ids.push(id));
  discord.faults.repeatOnce('INTERACTION_CREATE');
  void ana.command(channel, 'play');
  await discord.until(() => ids.length === 2);
  expect(ids[0]).toBe(ids[1]);
});

test('the same seed spoils the same requests', async () => {
  const { discord } = await setUp();
  const run = async (): Promise<number[]> => {
    discord.faults.set({ seed: 7, serverError: 0.3, rateLimit: 0.3 });
    const statuses: number[] = [];
    while (statuses.length < 30) statuses.push((await raw(discord, 'GET', '/users/@me')).status);
    return statuses;
  };
  const first = await run();
  expect([await run(), new Set(first)]).toEqual([first, new Set([200, 429, 502])]);
});

test('an outage refuses REST and the gateway until it ends', async () => {
  const { discord, client, post } = await setUp();
  let attempts = 0;
  client.on('shardReconnecting', () => attempts++);
  discord.faults.outage(true);
  await expect(post({ content: 'x' })).rejects.toMatchObject({ status: 503 });
  await discord.until(() => attempts >= 2, 'a refused reconnection');
  expect(discord.connections).toBe(0);
  discord.faults.outage(false);
  await discord.until(() => discord.connections === 1, 'the reconnection');
  await post({ content: 'x' });
});

test.each([
  ['htmlForbidden', 403, /^<!DOCTYPE/],
  ['htmlError', 520, /^<!DOCTYPE/],
  ['htmlSuccess', 200, /^<!DOCTYPE/],
  ['emptySuccess', 200, /^$/],
  ['emptyForbidden', 403, /^$/],
  ['strayUnauthorized', 401, /"code":0/],
  ['longRateLimit', 429, /"retry_after":3600/],
  ['dmsTooFast', 400, /"code":40003/],
])('%s can be drawn by rate', async (fault, status, body) => {
  const { discord, ana } = await setUp();
  discord.faults.set({ [fault]: 1 });
  const response = await raw(discord, 'POST', '/users/@me/channels', { recipient_id: ana.id });
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(body)]);
});

test('Cloudflare’s ban covers every route, in HTML and without Discord’s headers', async () => {
  const { discord } = await setUp();
  discord.faults.once('GET /gateway/bot', 'edgeBan');
  await raw(discord, 'GET', '/gateway/bot');
  const { status, headers } = await raw(discord, 'GET', '/users/@me');
  expect([status, headers.get('content-type'), headers.get('x-ratelimit-scope')]).toEqual([429, 'text/html', null]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(3500);
});

test('a private thread sends commands but takes no message, until the bot is mentioned there', async () => {
  const { discord, channel, ana, post, next } = await setUp();
  const thread = channel.addThread('secret', { variant: 'private' });
  void ana.command(thread, 'play');
  const command = await next<ChatInputCommandInteraction>();
  expect(command.appPermissions.has('SendMessagesInThreads')).toBe(true);
  await command.reply('Hi');
  await expect(post({ content: 'x' }, thread)).rejects.toMatchObject({ code: 50001 });
  ana.say(thread, `<@${discord.botId}>`);
  expect((await post({ content: 'x' }, thread)).channel).toBe(thread);
});

test('a voice channel’s chat has no history without Connect', async () => {
  const { discord, guild, ana } = await setUp();
  const voice = guild.addChannel('Lounge', 'voice');
  ana.say(voice, 'Hello');
  const history = async () => (await raw(discord, 'GET', `/channels/${voice.id}/messages`)).json();
  expect(await history()).toHaveLength(1);
  voice.denyBot('Connect');
  expect(await history()).toEqual([]);
});

test('what a silence held up arrives in order, so a look in the history finds an earlier upload', async () => {
  const { discord, channel } = await setUp();
  const path = `/channels/${channel.id}/messages`;
  const body = new FormData();
  body.append('payload_json', JSON.stringify({ content: 'role' }));
  body.append('files[0]', new Blob(['card']), 'role.png');
  const headers = { authorization: `Bot ${discord.token}`, 'user-agent': 'DiscordBot (test, 1)' };
  discord.faults.silence('network');
  const { carried } = discord.faults;
  const held = vi.spyOn(discord.faults, 'carried', 'get').mockReturnValue(carried);
  const upload = fetch(`${discord.apiUrl}/v10${path}`, { method: 'POST', headers, body });
  await discord.until(() => held.mock.calls.length === 1);
  const look = raw(discord, 'GET', path);
  await discord.until(() => held.mock.calls.length === 2);
  discord.faults.clear();
  expect([(await upload).status, await (await look).json()]).toMatchObject([200, [{ content: 'role' }]]);
});
