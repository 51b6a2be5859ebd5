import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/scratch.js';

const BIOME = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints a src/ of just these files under the project's configuration. */
function lint(files: Record<string, string>) {
  const cwd = scratchFolder();
  for (const name of ['biome.json', '.gitignore']) copyFileSync(name, join(cwd, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', path)), { recursive: true });
    writeFileSync(join(cwd, 'src', path), text);
  }
  const { status, stdout } = spawnSync(
    process.execPath,
    [BIOME, 'lint', '--reporter=github', '--max-diagnostics=none'],
    {
      cwd,
      encoding: 'utf8',
    },
  );
  const found = [...stdout.matchAll(/title=lint\/\w+\/(\w+),file=[^,]*?src\/([^,]+)/g)];
  return { status, faults: found.map(([, rule, path]) => `${rule} ${path}`).sort() };
}

const importing = (pairs: string[][]) =>
  Object.fromEntries(pairs.map(([folder, source], index) => [`${folder}/${index}.ts`, `import '${source}';`]));

test.each([
  [
    'values',
    "import { b } from './b.js'; export const a = () => b;",
    "import { a } from './a.js'; export const b = () => a;",
  ],
  [
    'types',
    "import type { B } from './b.js'; export type A = B[];",
    "import type { A } from './a.js'; export type B = A[];",
  ],
])('the lint fails on a circle of %s, and passes once it is cut', (_, a, b) => {
  expect(lint({ 'lib/a.ts': a, 'lib/b.ts': b })).toEqual({
    status: 1,
    faults: ['noImportCycles lib/a.ts', 'noImportCycles lib/b.ts'],
  });
  const cut = 'export const b = 1; export type B = 1;';
  expect(lint({ 'lib/a.ts': a, 'lib/b.ts': cut })).toEqual({ status: 0, faults: [] });
});

const LAYERS =
  'terminal sandbox bot commands controls discord clubs reports replay runtime store match games lib'.split(' ');
const MATCH = 'host written play cards state words'.split(' ');

/** Every pair of a folder and one after it in the list. */
const downward = (list: string[]) => list.flatMap((high, index) => list.slice(index + 1).map((low) => [high, low]));

test('the lint fails on every import that points up, or into what is kept apart', () => {
  const files = importing([
    ...downward(LAYERS).map(([high, low]) => [low, `../${high}/x.js`]),
    ...downward(LAYERS).map(([high, low]) => [`${low}/deep`, `../../${high}/deep/x.js`]),
    ...downward(MATCH).map(([high, low]) => [`match/${low}`, `../${high}/x.js`]),
    ...MATCH.flatMap((part) => ['../input.js', '../../store/x.js', 'discord.js'].map((to) => [`match/${part}`, to])),
    ...LAYERS.flatMap((layer) => ['../cli.js', '../games/cartel/x.js'].map((to) => [layer, to])),
    ...LAYERS.map((layer) => ['fake-discord', `../${layer}/x.js`]),
    ...LAYERS.filter((layer) => layer !== 'sandbox').map((layer) => [layer, '../fake-discord/index.js']),
    ...LAYERS.filter((layer) => layer !== 'store').flatMap((layer) =>
      ['pg', 'better-sqlite3', '@prisma/client', '../store/generated/sqlite/client.js'].map((to) => [layer, to]),
    ),
    ['games', './economy/x.js'],
    ['games/cartel', '../economy/x.js'],
  ]);
  const faults = Object.keys(files).map((path) => `noRestrictedImports ${path}`);
  expect(lint(files)).toEqual({ status: 1, faults: faults.sort() });
});

test('the lint passes imports that point down, and names that two layers share', () => {
  const files = importing([
    ...downward(LAYERS).map(([high, low]) => [high, `../${low}/x.js`]),
    ...downward(MATCH).map(([high, low]) => [`match/${high}`, `../${low}/x.js`]),
    ['sandbox', '../fake-discord/index.js'],
    ['store', 'pg'],
    ['runtime', '../store/clubs.js'],
    ['match/words', '../../lib/cards/x.js'],
    ['games/cartel', './reports/x.js'],
  ]);
  expect(lint({ ...files, 'games/registry.ts': "import './cartel/x.js';" })).toEqual({ status: 0, faults: [] });
});
