import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/bot/log.js';
import { Budget } from '../../src/discord/budget.js';
import { createClient, createRest, logIn } from '../../src/discord/login.js';
import { DiscordReachability } from '../../src/discord/reachability.js';
import { Transport } from '../../src/discord/transport.js';
import { start } from '../fake-discord/setup.js';

async function connect() {
  const discord = await start();
  discord.addGuild('Club');
  const transport = new Transport();
  const connection = { token: discord.token, apiUrl: discord.apiUrl, shards: { ids: [0], count: 1 }, transport };
  const client = createClient(connection);
  onTestFinished(() => client.close());
  await logIn(client, connection, createLog('silent'));
  const parts = { client, rest: createRest(connection), transport, budget: new Budget(1000), now: Date.now };
  // A new one each time, since a check trusts a heartbeat of the last second.
  const check = () => new DiscordReachability({ ...parts, patienceMs: 30_000, onTime: () => {} }).check([0], 0);
  return { discord, client, check };
}

test('the extra heartbeat carries the last sequence number', async () => {
  const { discord, check } = await connect();
  expect(await check()).toEqual([0]);
  expect(discord.lastHeartbeat).toEqual({ carried: 2, lastSent: 2 });
});

test('a shard is out of reach while it follows a Reconnect that came with its close, though discord.js says Ready', async () => {
  const { discord, client, check } = await connect();
  const resumed = once(client, 'shardResume');
  const whileConnecting = new Promise((resolve) => {
    client.on('debug', (line) => {
      // Once the new socket has been made, and before it opens.
      if (line.includes('Waiting for event hello')) resolve(Promise.all([client.ws.shards.get(0).status, check()]));
    });
  });
  discord.askToReconnect({ closeAfterMs: 0 });
  expect(await whileConnecting).toEqual([0, []]);
  await resumed;
  expect([await check(), discord.identifies]).toEqual([[0], 1]);
});

test('a heartbeat that cannot be sent is a failed check, and no stray rejection', async () => {
  const { client, check } = await connect();
  vi.spyOn(client.ws._ws, 'send').mockRejectedValueOnce(new Error('WebSocket is not open'));
  expect([await check(), await check()]).toEqual([[], [0]]);
});
