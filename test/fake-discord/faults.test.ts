import type { ChatInputCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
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
