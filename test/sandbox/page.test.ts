import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { Action, Update } from '../../src/sandbox/page/protocol.js';
import { MAX_REQUEST_BYTES } from '../../src/sandbox/page/server.js';
import { serveSandbox } from '../../src/sandbox/serve.js';
import { start } from '../fake-discord/setup.js';
import { scratchFolder } from '../support/scratch.js';
import { launch, run } from '../support/terminal.js';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

async function address(): Promise<string> {
  return (await launch(['sandbox'], { SANDBOX_PORT: '0' }).prints(/http:\S+(?=\n)/))[0];
}

function statusOf(url: string, headers: OutgoingHttpHeaders = {}, path = '/', method = 'GET'): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const done = (response: IncomingMessage): void => {
      resolve(response.statusCode);
      response.socket.destroy();
    };
    request(url, { headers, path, method, agent: false }, done).on('upgrade', done).on('error', reject).end();
  });
}

async function connect(url: string): Promise<{ socket: WebSocket; ask(action: Action): Promise<Update> }> {
  const socket = new WebSocket(url, { origin: url });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const ask = (action: Action): Promise<Update> =>
    new Promise((resolve) => {
      socket.on('message', (data) => {
        const update: Update = JSON.parse(String(data));
        if (update.answers) resolve(update);
      });
      socket.send(JSON.stringify({ ticket: 1, action }));
    });
  return { socket, ask };
}

async function takenPort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

test('the page is served only under its own name, to its own origin', async () => {
  const url = await address();
  const { port, hostname } = new URL(url);
  const rebound = { host: `rebound.test:${port}`, origin: `http://rebound.test:${port}` };
  expect(hostname).toBe('127.0.0.1');
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await statusOf(url, { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(url, { ...UPGRADE, origin: url })).toBe(101);
  for (const headers of [rebound, { host: rebound.host }, { origin: 'http://127.0.0.1:1' }, { origin: 'null' }]) {
    expect(await statusOf(url, headers)).toBe(403);
    expect(await statusOf(url, { ...UPGRADE, ...headers })).toBe(403);
  }
  expect(await statusOf(url, UPGRADE)).toBe(403);
  expect(await statusOf(url, {}, '/', 'POST')).toBe(405);
  for (const path of ['/../server.js', '/%2e%2e/server.js', '/files/1/2/3']) {
    expect(await statusOf(url, {}, path)).toBe(404);
  }
});

test('a guarded stand-in turns web pages away too', async () => {
  const { origin } = new URL((await start({ guarded: true })).apiUrl);
  expect(await statusOf(origin, {}, '/attachments/1/x')).toBe(404);
  expect(await statusOf(origin, { host: 'rebound.test' }, '/attachments/1/x')).toBe(403);
  expect(await statusOf(origin, { ...UPGRADE, origin: 'http://rebound.test' })).toBe(403);
});

test('an oversized or garbled request loses its socket and harms nothing else', async () => {
  const url = await address();
  for (const [sent, code] of [
    ['x'.repeat(MAX_REQUEST_BYTES + 1), 1009],
    ['{', 1008],
  ] as const) {
    const { socket } = await connect(url);
    socket.send(sent);
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
  const { ask } = await connect(url);
  expect((await ask({ do: 'add-people', names: ['x'.repeat(33)] })).answers?.outcome.error).toContain('32 characters');
});

test('nobody is sent another person’s DMs, private replies, files or commands', async () => {
  const url = await address();
  const { ask } = await connect(url);
  await ask({ do: 'play', game: 'cartel' });
  const { screen: ana } = await ask({ do: 'command', path: 'privacy data', entries: {} });
  const bo = ana.people[1]?.id ?? '';
  const file = ana.messages.at(-1)?.parts[0].parts.at(-1).files[0].url;
  expect(await statusOf(url, {}, file)).toBe(200);
  expect(await statusOf(url, {}, file.replace(ana.me.id, bo))).toBe(404);
  expect((await ask({ do: 'look', personId: bo, placeId: ana.here.id })).screen.messages).toEqual([]);
  const { screen } = await ask({ do: 'look', placeId: ana.channelId });
  expect(screen.messages.filter(({ isPrivate }) => isPrivate)).toEqual([]);
  expect(screen.commands.map(({ path }) => path)).not.toContain('setup check');
});

test('a taken port gets one sentence, unless any port will do', async () => {
  const port = await takenPort();
  const { code, stderr } = await run(['sandbox'], { SANDBOX_PORT: String(port) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is taken[^\n]+\.\n$/)]);
  const sandbox = await serveSandbox({ port, orAnyPort: true });
  await sandbox.close();
  expect(new URL(sandbox.url).port).not.toBe(String(port));
});

test('without a token `auto` runs the sandbox, which leaves nothing behind and the real database alone', async () => {
  const [temporary, real] = [scratchFolder(), join(scratchFolder(), 'real.db')];
  const auto = launch(['auto'], { SANDBOX_PORT: '0', TMPDIR: temporary, DATABASE_URL: `file:${real}` });
  const [, url = ''] = await auto.prints(/DISCORD_TOKEN is not set.*(http:\S+)\n/s);
  await (await connect(url)).ask({ do: 'play', game: 'economy' });
  auto.child.kill('SIGINT');
  expect(await auto.ended).toMatchObject({ code: 0, stderr: '' });
  expect([readdirSync(temporary), existsSync(real)]).toEqual([[], false]);
});
