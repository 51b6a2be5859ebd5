import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download } from '../../src/commands/setup/download.js';
import { textOf } from '../../src/fake-discord/index.js';
import { limits } from '../../src/match/state/limits.js';
import { startEconomy } from '../support/tables.js';
import { latest, openWorld } from '../support/world.js';

const upload = (text: string, filename = 'chart.csv') => ({ file: { filename, data: Buffer.from(text) } });

test('a server edits the template, plays with its own chart, and goes back to the standard one', async () => {
  const world = await openWorld();
  const moderator = world.person('Mo', ['ManageGuild']);
  const people = world.people(5);
  const template = async () => (await world.command(moderator, 'setup chart')).message.attachments[0].data.toString();
  const built = async () => {
    await (await startEconomy(world, people, { rounds: 1 })).timeUp();
    return /built (\d+)/.exec(textOf(latest(world.channel.messages, 'Round 1 results')))[1];
  };

  const standard = await template();
  const edited = standard.replace('8,12,10,6,3', '8,12,10,6,77');
  const saved = await world.command(moderator, 'setup chart', upload(edited));
  expect(saved.private).toBe(true);
  expect(saved.text).toContain('**8 to 12 tokens**\nVandalise 10 · Steal 6 · Build 77\n');
  expect(await template()).toBe(edited);
  expect((await world.command(moderator, 'setup check')).text).toContain('this server’s own');
  expect(await built()).toBe('77');

  await world.command(moderator, 'setup chart', { standard: true });
  expect(await template()).toBe(standard);
  expect(await built()).toBe('3');
});

test('a bad file changes nothing, and a large one or a workbook is not even downloaded', async () => {
  const world = await openWorld();
  const moderator = world.person('Mo', ['ManageGuild']);
  const answer = async (values: object) => (await world.command(moderator, 'setup chart', values)).text;
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetched.mockRestore());
  const downloads = () => fetched.mock.calls.filter(([url]) => String(url).includes('/attachments/')).length;
  const header = 'tokens,vandalise,steal,build,share,good deed,selfless act\n';

  expect(await answer(upload('x'.repeat(limits.fileBytes + 1)))).toContain('at most 64 KB');
  expect(await answer(upload('PK', 'Chart.XLSX'))).toContain('Save As');
  expect(await answer({ ...upload(header), standard: true })).toContain('not both');
  expect(downloads()).toBe(0);
  expect(await answer(upload(`${header}0+,**x**,1,1,1,1,1`))).toContain('Row 2, Vandalise: “\\*\\*x\\*\\*”');
  expect(downloads()).toBe(1);
  expect(await answer({})).toContain('uses the standard chart');

  const bands = Array.from({ length: 50 }, (_, from) => `${from}${',1000000'.repeat(6)}`);
  expect(await answer(upload(header + bands.join('\n')))).toContain('Saved');
});

test('a download stops at its size, at a redirect, at an error and when it stalls', async () => {
  const server = createServer(({ url }, response) => {
    if (url === '/moved') response.writeHead(302, { Location: '/file' }).end();
    else if (url === '/stalls') response.write('12');
    else response.writeHead(url === '/file' ? 200 : 404).end('12345');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  expect(String(await download(`${origin}/file`, 5))).toBe('12345');
  expect(await download(`${origin}/file`, 4)).toBeNull();
  for (const path of ['moved', 'missing']) expect(await download(`${origin}/${path}`, 5)).toBeNull();
  expect(await download(`${origin}/stalls`, 5, 50)).toBeNull();
});
