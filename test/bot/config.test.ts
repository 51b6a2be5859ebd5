import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/bot/config.js';
import { sqliteFile } from '../../src/store/opening/address.js';
import { scratchFolder } from '../support/scratch.js';

function fromFile(content, environment = {}) {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, content);
  return readConfig(environment, file);
}

test.each([
  '\ufeffDISCORD_TOKEN=abc.def\r\n',
  'DISCORD_TOKEN = "abc.def"  \r\n',
  "export DISCORD_TOKEN=' abc.def '",
  'DISCORD_TOKEN=“abc.def”',
  'DISCORD_TOKEN=Bot abc.def',
  'DISCORD_TOKEN="Bot abc.def" # from the portal',
  'discord_token=abc.def',
  'DISCORD_TOKEN=abc.def\nDISCORD_TOKEN=\n',
  Buffer.concat([Buffer.from('DISCORD_TOKEN=\n'), Buffer.from('DISCORD_TOKEN=abc.def\r\n', 'utf16le')]),
  Buffer.from('\ufeffDISCORD_TOKEN=abc.def\r\n', 'utf16le'),
])('.env %# gives the bare token', (content) => {
  expect(fromFile(content).token).toBe('abc.def');
});

test('a Windows code page is harmless in a remark or in quotes, and refused in a path', () => {
  const saved = (text) => fromFile(Buffer.from(text, 'latin1'));
  expect(saved('# Andr\xe9\x92s bot\nDISCORD_TOKEN=\x93abc.def\x94\xa0').token).toBe('abc.def');
  expect(saved('LOG_LEVEL\xa0=\xa0warn').logLevel).toBe('warn');
  expect(() => saved('DATABASE_URL=file:Andr\xe9/games.db')).toThrow(/DATABASE_URL .* as UTF-8/);
  expect(fromFile('DATABASE_URL=file:André/games.db').databaseUrl).toBe('file:André/games.db');
});

test('shards are listed or given as spans, and are all of them by default', () => {
  expect(fromFile('SHARD_COUNT=8\nSHARDS=0, 4-6').shards).toEqual({ ids: [0, 4, 5, 6], count: 8 });
  expect(fromFile('SHARD_COUNT=2').shards).toEqual({ ids: [0, 1], count: 2 });
});

test('the environment wins over the file', () => {
  expect(fromFile('DISCORD_TOKEN=file', { DISCORD_TOKEN: 'environment' }).token).toBe('environment');
  expect(fromFile('DISCORD_TOKEN=file', { DISCORD_TOKEN: '' }).token).toBe('file');
});

test.each([
  ['file:games.db?connection_limit=1', resolve('games.db')],
  ['FILE:~/games.db', join(homedir(), 'games.db')],
])('DATABASE_URL=%s names the file that was meant', (url, file) => {
  expect(sqliteFile(fromFile(`DATABASE_URL=${url}`).databaseUrl)).toBe(file);
});

test('a folder in the place of .env is named', () => {
  expect(() => readConfig({}, scratchFolder())).toThrow('this is a folder');
});

test('.env.example, copied as it is, gives the defaults', () => {
  expect(fromFile(readFileSync('.env.example'))).toEqual(fromFile(''));
  expect(fromFile('')).toMatchObject({ token: null, databaseUrl: 'file:data/invisible-hand.db' });
});

test.each([
  ['DISCORD_TOKEN=abc def', 'DISCORD_TOKEN must be one unbroken word'],
  ['DATABASE_URL=mysql://db/games', 'DATABASE_URL must name a file'],
  ['DISCORD_API_URL=localhost', 'DISCORD_API_URL must be an address'],
  ['SANDBOX_PORT=70000', 'SANDBOX_PORT must be a whole number from 0 to 65535.'],
  ['SHARDS=one', 'SHARDS must list shard numbers'],
  ['SHARD_COUNT=2\nSHARDS=1,2', 'SHARDS must list numbers from 0 to 1'],
  ['PRIVACY_POLICY_URL=privacy.md', 'PRIVACY_POLICY_URL must be a web address'],
  ['REPORT_CHANNEL_ID=reports', 'REPORT_CHANNEL_ID must be a channel’s id or link'],
  ['LOG_LEVEL=loud', 'LOG_LEVEL must be one of'],
])('%s is refused by name', (line, message) => {
  expect(() => fromFile(line)).toThrow(message);
});
