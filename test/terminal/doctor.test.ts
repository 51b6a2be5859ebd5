import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/bot/config.js';
import { startStandIn } from '../../src/fake-discord/index.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { openSqlite } from '../../src/store/sqlite/open.js';
import { examine } from '../../src/terminal/doctor.js';
import { scratchFolder } from '../support/scratch.js';

async function patient(changes = {}) {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const file = join(scratchFolder(), 'games.db');
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `file:${file}`,
    ...changes,
  };
  return { file, discord, config: readConfig(settings, 'no-such-file') };
}

const problems = (findings) => findings.filter(({ ok }) => !ok).map(({ name, text }) => `${name}: ${text}`);

test('a healthy set-up passes, before the first start and while the bot runs, and nothing is changed', async () => {
  const { file, config } = await patient();
  expect(problems(await examine(config))).toEqual([]);
  expect(existsSync(file)).toBe(false);
  const store = openSqlite(config.databaseUrl);
  expect((await examine(config))[1]).toMatchObject({ ok: true, text: `${file} is sound.` });
  await store.close();
});

test('a bad token says where to click', async () => {
  const { config } = await patient({ DISCORD_TOKEN: 'wrong' });
  expect(problems(await examine(config))).toEqual([expect.stringMatching(/^Token: .*press Reset Token/)]);
});

test('a damaged database says what to do', async () => {
  const { file, config } = await patient();
  writeFileSync(file, 'x'.repeat(5000));
  expect(problems(await examine(config))).toEqual([expect.stringMatching(/^Database: .*restore a backup/)]);
});

test('a database that could never be made, or that lost its contents, is noticed', async () => {
  const { file, config } = await patient();
  writeFileSync(file, '');
  expect((await examine(config))[1].text).toContain('holds no games');
  expect(problems(await examine({ ...config, databaseUrl: join(file, 'games.db') }))).toEqual([
    expect.stringContaining('is a file and cannot hold the database'),
  ]);
});

test('SQLite with only some of the shards is noticed', async () => {
  const { config } = await patient({ SHARD_COUNT: '2', SHARDS: '1' });
  expect(problems(await examine(config))).toEqual([expect.stringContaining('SQLite serves one process')]);
});

test('a wrong clock is no problem for games, but it says by how much, and where to set it', async () => {
  const { config } = await patient();
  const findings = await examine(config, () => Date.now() + 10.5 * MINUTE);
  expect(problems(findings)).toEqual([]);
  expect(findings[2].text).toMatch(/^It is 10 minutes .*ahead of Discord’s. Games keep Discord’s time.*Date and Time/);
});

test('it says where the privacy policy and players’ reports are, and notices a channel that is not there', async () => {
  const { config } = await patient();
  expect((await examine(config)).slice(3)).toMatchObject([
    { toDo: true, text: expect.stringContaining(`fill in and publish ${resolve('docs/privacy-policy.md')}`) },
    { text: expect.stringContaining('by DM to the application’s owner') },
    { ok: true, text: expect.stringContaining('Message Content is off') },
  ]);
  const set = await patient({
    PRIVACY_POLICY_URL: 'https://example.org/privacy',
    REPORT_CHANNEL_ID: '<#123456789012345678>',
  });
  const findings = await examine(set.config);
  expect(findings[3].text).toContain('https://example.org/privacy');
  expect(problems(findings)).toEqual([expect.stringMatching(/^Reports: .*REPORT_CHANNEL_ID/)]);
});

test('it says what the bot can read once Message Content is on', async () => {
  const { config, discord } = await patient();
  discord.application.messageContent = true;
  expect((await examine(config)).at(-1).text).toMatch(/^Message Content is on.*every channel that it can see/);
});
