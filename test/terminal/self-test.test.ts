import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { startStandIn } from '../../src/fake-discord/index.js';
import { selfTest } from '../../src/terminal/self-test/index.js';
import { MINUTE } from '../fake-discord/setup.js';
import { launch, run } from '../support/terminal.js';

async function setUp(options = {}) {
  let waited = 0;
  const discord = await startStandIn({ now: () => Date.now() + waited, speed: 100, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild('Secret Society');
  const channel = guild.addChannel('quiet-corner');
  guild.addChannel('staff-room').denyBot('ViewChannel');
  const owner = discord.addPerson('Owner');
  guild.addMember(owner);
  discord.application.ownerId = owner.id;
  const touched = new Set();
  discord.onChange((change) => change.message && touched.add(change.channel));

  async function trial({ apiUrl = discord.apiUrl, place = channel, minutes = 1 } = {}) {
    const lines = [];
    const wait = async (ms) => {
      waited = ms;
    };
    const connection = { token: discord.token, apiUrl, shards: { ids: [], count: 1 } };
    const ok = await selfTest(connection, { channelId: place.id, minutes, wait, print: (line) => lines.push(line) });
    const named = (verdict) =>
      lines.filter((line) => line.startsWith(verdict)).map((line) => line.slice(8).split(':')[0]);
    return { ok, report: lines.join('\n'), named };
  }
  return {
    discord,
    guild,
    channel,
    owner,
    touched,
    trial,
    env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
  };
}

/** Stands between the command and the stand-in, so that Discord seems to behave in some other way. */
async function misbehaving(discord, { request = (it) => it, answer = (it) => it, event = (text) => text }) {
  const server = createServer(async (incoming, outgoing) => {
    const bytes = Buffer.concat(await incoming.toArray());
    const { authorization, 'user-agent': agent, 'content-type': type = 'application/json' } = incoming.headers;
    const upload = type.startsWith('multipart') ? bytes : undefined;
    const sent = !upload && bytes.length > 0 && JSON.parse(bytes.toString());
    const asked = request({ method: incoming.method, path: incoming.url, body: sent });
    const real = await fetch(new URL(asked.path, discord.apiUrl), {
      method: asked.method,
      headers: { authorization, 'user-agent': agent, 'content-type': type },
      body: asked.body ? JSON.stringify(asked.body) : upload,
    });
    const { 'content-length': _, ...headers } = Object.fromEntries(real.headers);
    const body = (await real.text()).replace(/ws:\/\/[\d.:]+/, `ws://${host()}`);
    const given = answer({ status: real.status, headers, body }, asked);
    outgoing.writeHead(given.status, given.headers).end(given.body);
  });
  const host = () => `127.0.0.1:${server.address().port}`;
  new WebSocketServer({ server }).on('connection', (near, { url }) => {
    const far = new WebSocket(`ws://${new URL(discord.apiUrl).host}${url}`).on('error', () => {});
    far.on('message', (data) => near.send(event(String(data))));
    near.on('message', (data) => far.send(String(data))).on('close', () => far.terminate());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${host()}/api`;
}

test('the stand-in agrees, nothing is left behind, and the report names nobody and nothing', async () => {
  const { discord, guild, channel, owner, touched, trial } = await setUp();
  const { ok, report } = await trial();
  expect(report).toContain('Agreed: 19. Differed: 0. Failed: 0. Skipped: 5.');
  expect(report).toContain('The same nonce after 15 min: needs --wait 15');
  expect([ok, [...touched]]).toEqual([true, [channel, ...channel.threads, owner.dm]]);
  expect([...touched].flatMap(({ messages }) => messages)).toEqual([]);
  expect(report).toContain('agrees  An edit that keeps the picture: card, words, button, picture');
  for (const secret of [discord.token, guild.id, guild.name, channel.id, channel.name, 'staff-room'])
    expect(report).not.toContain(secret);
  expect(discord.violations).toEqual(
    [/40 components|40 items/, /4000 characters/, /V2/].map((it) => expect.stringMatching(it)),
  );
});

test('the long waits find where a nonce is forgotten', async () => {
  const { channel, trial } = await setUp({ nonceLifeMs: 10 * MINUTE });
  const { ok, report } = await trial({ minutes: 15 });
  expect(report).toMatch(/noted .* 5 min: one message\n +Waiting \d+ s.*\nnoted .* 15 min: a second message/);
  expect([ok, channel.messages]).toEqual([true, []]);
});

test('what needs a permission to be missing is tried where it is', async () => {
  const { guild, channel, trial } = await setUp();
  channel.denyBot('ReadMessageHistory');
  const { ok, report, named } = await trial();
  expect(report).toContain('agrees  Reply without history: refused with 400, code 160002');
  expect(named('skipped')).toContain('Paging through history');
  expect([ok, channel.messages]).toEqual([true, []]);

  const thread = channel.addThread('plot', { variant: 'private' });
  expect((await trial({ place: thread })).report).toMatch(/agrees .*private thread: refused with 403, code 50001/);
  const voice = guild.addChannel('lounge', 'voice');
  voice.denyBot('Connect');
  expect((await trial({ place: voice })).named('noted')).toEqual(['Sending in a voice channel’s chat without Connect']);
  expect(voice.messages).toEqual([]);
});

test('a Discord that behaves otherwise is found out, check by check', async () => {
  const { discord, channel, trial } = await setUp();
  const apiUrl = await misbehaving(discord, {
    request({ method, path, body }) {
      if (!body?.allowed_mentions && !path.includes('/messages')) return { method, path, body };
      if (!body) return { method, path: path.replace(/after=\d+&limit=1$/, 'limit=1') };
      const { enforce_nonce: _, message_reference: __, ...kept } = body;
      const shrunk = body.components?.[0] && [
        { type: 10, content: body.components[0].components[0].content.slice(0, 30) },
      ];
      return { method, path, body: method === 'PATCH' ? {} : { ...kept, components: shrunk } };
    },
    answer: (given, { method }) =>
      method === 'PATCH' ? { ...given, headers: { ...given.headers, 'x-ratelimit-limit': '3' } } : given,
    event: (text) => text.replace('41250', '9000').replace('___hidden___', 'staff-room'),
  });
  const { ok, report, named } = await trial({ apiUrl });
  expect(named('DIFFERS')).toEqual([
    'The same nonce at once',
    'A notification edited into its card',
    'An earlier release’s embed edited into a card',
    'Paging through history',
    'Rate limit of editing',
    'Components V2 with 41 parts',
    'Components V2 with 4,001 characters',
    'Components V2 edited back to plain text',
    'Reply to a deleted message',
    'Heartbeat interval',
    'Channels that the bot cannot view',
    'The same nonce after 1 min',
  ]);
  expect(report).toMatch(/at once: a second message \(expected one message\).*paste this into a bug report/s);
  expect([ok, channel.messages]).toEqual([false, []]);
});

test('a proxy’s page is no refusal, and a message whose answer was lost is still deleted, but nobody else’s', async () => {
  const { discord, guild, channel, trial } = await setUp();
  const ana = discord.addPerson('Ana');
  guild.addMember(ana);
  const theirs = ana.say(channel, 'Hello');
  discord.faults.once('POST /channels/{channel_id}/messages', 'errorAfterStore');
  const page = { status: 403, headers: { 'content-type': 'text/html' }, body: '<h1>Forbidden</h1>' };
  const apiUrl = await misbehaving(discord, {
    answer: (given, { path }) => (path.endsWith('/threads') ? page : given),
  });
  const { ok, named } = await trial({ apiUrl, minutes: 0 });
  expect(named('FAILED')).toEqual(['The same nonce at once', 'A thread']);
  expect([ok, channel.messages]).toEqual([false, [theirs]]);
});

test('messages that cannot be deleted are owned up to', async () => {
  const { discord, channel, trial } = await setUp();
  discord.faults.once(/^DELETE/, 'serverError', 1000);
  const { ok, report } = await trial();
  expect(ok).toBe(false);
  expect(report).toContain(`delete any that start with “${channel.messages[0].content}”`);
});

test('a channel that will not do is refused with the cure', async () => {
  const { discord, guild, channel, trial } = await setUp();
  await expect(trial({ place: guild })).rejects.toThrow('Copy Link');
  await expect(trial({ place: discord.addPerson('Ana').dm })).rejects.toThrow('a channel in a server');
  channel.denyBot('SendMessages');
  await expect(trial()).rejects.toThrow('give it Send Messages');
});

test('the command takes a channel’s link, and cleans up when it is interrupted', async () => {
  const { guild, channel, env } = await setUp();
  const command = launch(['self-test', '--channel', `https://discord.com/channels/${guild.id}/${channel.id}`], env);
  await command.prints(/without Connect/);
  command.child.kill('SIGINT');
  expect(await command.ended).toMatchObject({ code: 1, stdout: expect.stringMatching(/Stopped early.*are deleted/s) });
  expect(channel.messages).toEqual([]);
  expect((await run(['self-test', '--channel', 'general'], env)).stderr).toContain('by its id or its link');
});
