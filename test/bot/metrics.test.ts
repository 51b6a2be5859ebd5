import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/bot/config.js';
import { serveMetrics } from '../../src/bot/metrics.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { startEconomy } from '../support/tables.js';
import { openWorld } from '../support/world.js';

async function listener() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => new Promise((closed) => server.close(closed)) };
}

async function watched() {
  const world = await openWorld();
  const { port, close } = await listener();
  await close();
  const metrics = await serveMetrics(world.bot, { host: '127.0.0.1', port });
  onTestFinished(() => metrics.close());
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const figure = async (name) =>
    Number(new RegExp(`^invisible_hand_${name} (.*)$`, 'm').exec(await (await get('/metrics')).text())[1]);
  return { world, get, figure };
}

test('it is off by default, and on loopback unless told otherwise', () => {
  expect(readConfig({}, 'none').metrics).toBeNull();
  expect(readConfig({ METRICS_PORT: '9464' }, 'none').metrics).toEqual({ host: '127.0.0.1', port: 9464 });
});

test('it counts answers, and shows an outage as ill health, a backlog and late deadlines', async () => {
  const { world, get, figure } = await watched();
  const table = await startEconomy(world, world.people(5), { pace: 'live' });
  expect([(await get('/health')).status, await figure('answer_seconds_count'), await figure('outbox_depth')]).toEqual([
    200, 6, 0,
  ]);

  world.discord.faults.once('POST /channels/{channel_id}/messages', 'serverError', 1000);
  await table.people[0].command(world.channel, 'host say', { text: 'Hello' });
  world.discord.faults.outage(true);
  await world.discord.until(() => !world.bot.isServing());
  world.jump(10 * MINUTE);
  expect([(await get('/health')).status, await figure('outbox_depth')]).toEqual([503, 1]);
  expect(await figure('outbox_age_seconds')).toBeGreaterThanOrEqual(600);
  expect(await figure('deadline_lag_seconds')).toBeGreaterThanOrEqual(480);
  world.discord.faults.outage(false);
  await world.discord.until(() => world.bot.isServing(), 'the bot to reconnect', 60_000);
});

test('a port that is taken gets one plain sentence', async () => {
  const world = await openWorld();
  const { port, close } = await listener();
  await expect(serveMetrics(world.bot, { host: '127.0.0.1', port })).rejects.toThrow('so change METRICS_PORT');
  await close();
});
