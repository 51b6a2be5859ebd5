import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/bot/config.js';
import { startStandIn } from '../../src/fake-discord/index.js';
import { scratchFolder } from '../support/scratch.js';
import { run } from '../support/terminal.js';

/* These addresses are only read. Those that reach the command name loopback, in case one should get through. */

const read = (url) => readConfig({ DATABASE_URL: url }, 'no-such-file').databaseUrl;

function refusalOf(attempt) {
  try {
    return `accepted ${attempt()}`;
  } catch (error) {
    return error.message;
  }
}

const variable = (name) => `$\{${name}}`;

const mistakes = {
  'list of keywords': [
    'host=db user=bot password=hunter2',
    'dbname=club host=db',
    'Server=db;Database=club;User Id=bot;Password=hunter2;',
    'file:host=db password=hunter2',
    'Data Source=games.db',
  ],
  'postgres://user:password@host/name': [
    'postgres//bot@db/club',
    'postgresql//db/club',
    'postgres;//db/club',
    'postgres:/bot:hunter2@db/club',
    'postgres:bot:hunter2@db/club',
    'postgress://bot:hunter2@db/club',
    'postgresql+psycopg2://bot:hunter2@db/club',
    'file:postgres://bot:hunter2@db/club',
    'mysql://bot:hunter2@db/club',
    'bot:hunter2@db/club',
    'file:bot:hunter2@db/club',
    '//bot@db/club',
    'bot@db/club',
    'db:5432/club',
    'localhost/club',
    '127.0.0.1',
    'db.example.com/club',
    'sqlite:///games.db',
    'postgres',
    'file:',
  ],
  'never filled in': [
    variable('{Postgres.DATABASE_URL}'),
    variable('DATABASE_URL'),
    `file:${variable('DATA')}/games.db`,
    '$DATABASE_URL',
    '$HOME/games.db',
    '$(cat secret)',
    '%DATABASE_URL%',
    '{{ database_url }}',
    '<your database url>',
    'your-database-url',
    'undefined',
    'postgres://bot:[YOUR-PASSWORD]@db/club',
    'postgres://bot:<password>@db/club',
    'postgres://bot:********@db/club',
    `postgres://bot:hunter2@${variable('HOST')}/club`,
  ],
  'from postgres:// on': [
    "psql 'postgresql://bot:hunter2@db/club'",
    'jdbc:postgresql://db/club?password=hunter2',
    'DATABASE_URL=postgres://bot:hunter2@db/club',
  ],
  'its own name': ['DATABASE_URL=games.db'],
  'would keep nothing': [':memory:', 'file::memory:'],
  'percent-encode': [
    ...['#', '/', '?', '%cd', '@a/', '?a='].flatMap((symbol) =>
      ['ab', '12', ''].map((start) => `postgres://bot:${start}${symbol}hunter2@db/club`),
    ),
    'postgres://bot:hunter2/club',
  ],
  'put ? before them': ['postgres://bot@db/club&password=hunter2', 'postgres://bot@db/club password=hunter2'],
};

test.each(Object.entries(mistakes))('the cure "%s" is given by name, without the password', (cure, urls) => {
  for (const url of urls) {
    const refusal = refusalOf(() => read(url));
    expect(refusal, url).toMatch(/^DATABASE_URL [^\n]+\.$/);
    expect(refusal, url).toContain(cure);
    expect(refusal, url).not.toContain('hunter2');
  }
});

test('real paths and addresses are taken as they are', () => {
  const urls = [
    'games',
    'games.db',
    'data/games',
    'my games/club.sqlite3',
    'postgres/games.db',
    'postgres.db',
    'bot@home/games.db',
    'example.com/games.db',
    'year=2030/games',
    '100%/games.db',
    './localhost',
    'file:null',
    '/home/ana@example.com/games',
    '~/games.db',
    'C:\\Users\\ana@work\\games.db',
    'C://games.db',
    '\\\\nas\\c$\\games.db',
    'file:///srv/games.db',
    'file:C:/games.db',
    'file:games-12:30.db?connection_limit=1',
    'postgres://bot:ab%23cd@db/club',
    'postgres://bot:100%@db/club',
    'postgres://bot:p@s:s!$&=@db/club',
    'postgres://bot:password@[::1]:5432/club',
    'postgres://bot@corp:pw@db/club?sslmode=require&schema=games',
    'postgres://db:5432/club?user=bot@corp&password=a@b',
    'postgresql://bot@/club?host=/run/postgresql',
    'postgresql:///club',
  ];
  expect(urls.map((url) => refusalOf(() => read(url)))).toEqual(urls.map((url) => `accepted ${url}`));
});

test('a # in a password is no remark in .env, though one after the address is', () => {
  const file = join(scratchFolder(), '.env');
  const saved = (value) => {
    writeFileSync(file, `DATABASE_URL=${value}\n`);
    return refusalOf(() => readConfig({}, file).databaseUrl);
  };
  for (const value of [
    'postgres://bot:12#cd@db/club',
    '"postgres://bot:#cd@db/club"',
    ' postgres://bot:#cd@db/club # ours',
  ])
    expect(saved(value)).toContain('percent-encode');
  expect(saved('postgres://bot:pw@db/club # ask ana@club')).toBe('accepted postgres://bot:pw@db/club');
});

test('a folder is refused, and a file that a mistake has already made is pointed out', () => {
  const folder = scratchFolder();
  expect(() => read(folder)).toThrow('DATABASE_URL names a folder');
  const [made, used] = [join(folder, 'password=hunter2'), join(folder, '%DATA%.db')];
  for (const file of [made, used]) writeFileSync(file, '');
  expect(() => read(made)).toThrow('may hold games');
  expect(read(used)).toBe(used);
});

test.each([
  [['start']],
  [['doctor']],
  [['backup', 'copy.db']],
  [['restore', 'copy.db']],
  [['copy-to-postgres', 'postgres://127.0.0.1:1/club']],
])('%s refuses a mistaken address, and makes no file', async (args) => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const folder = scratchFolder();
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: 'host=127.0.0.1 user=bot password=hunter2',
  };
  const { code, stdout, stderr } = await run(args, env, folder);
  expect([code, stdout, readdirSync(folder)]).toEqual([1, '', []]);
  expect(stderr).toMatch(/^DATABASE_URL is a list of keywords(?!.*hunter2)/s);
});

test.each([[[]], [['doctor']], [['backup']], [['copy-to-postgres']]])(
  'an address given to %j is not repeated',
  async (args) => {
    const { code, stderr } = await run([...args, 'postgres://127.0.0.1:1/hunter2@127.0.0.1/club']);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^(?!.*hunter2).*address/s);
  },
);
