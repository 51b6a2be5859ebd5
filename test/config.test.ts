import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../src/config.js';
import { scratchFolder } from './support/scratch.js';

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
  Buffer.from('\ufeffDISCORD_TOKEN=abc.def\r\n', 'utf16le'),
])('.env %# gives the bare token', (content) => {
  expect(fromFile(content).token).toBe('abc.def');
});

test('the environment wins over the file', () => {
  expect(fromFile('DISCORD_TOKEN=file', { DISCORD_TOKEN: 'environment' }).token).toBe('environment');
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
  ['LOG_LEVEL=loud', 'LOG_LEVEL must be one of'],
])('%s is refused by name', (line, message) => {
  expect(() => fromFile(line)).toThrow(message);
});
