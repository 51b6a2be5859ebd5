import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { missingCompiler } from '../../scripts/compiler.mjs';
import { scratchFolder } from '../support/scratch.js';
import { run } from '../support/terminal.js';

/** The libraries that loading a built file loads at once. */
function librariesOf(file: string, seen = new Set<string>()): string[] {
  if (seen.has(file)) return [];
  seen.add(file);
  return [...readFileSync(file, 'utf8').matchAll(/^import (?:.* from )?"(.+)";$/gm)].flatMap(([, id]) =>
    id.startsWith('.') ? librariesOf(resolve(dirname(file), id), seen) : id,
  );
}

test('starting loads no library that only some bots need, and none that is not installed', () => {
  const loaded = librariesOf('dist/terminal/start.js').filter((id) => !id.startsWith('node:'));
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(loaded).toContain('pino');
  expect(loaded.filter((id) => /^(pg|@prisma\/adapter-pg|prom-client|@napi-rs|ajv|ws|chrono|@vvo)\b/.test(id))).toEqual(
    [],
  );
  expect(loaded.filter((id) => !Object.keys(dependencies).some((name) => id.startsWith(name)))).toEqual([]);
});

test('the libraries that are copied into the build bring their licences', () => {
  expect(readFileSync('dist/THIRD-PARTY-LICENCES.txt', 'utf8')).toMatch(/^@prisma\/client .*Apache.*^zod .*MIT/ms);
});

const failed = (line: string) => `npm error path /bot/node_modules/sqlite12\nnpm error ${line}`;

test.each([
  ['gyp ERR! find Python --python was not set on the command line', 'linux', 'apt install python3 make g++'],
  ['gyp ERR! stack Error: not found: make', 'linux', 'apt install'],
  ['make: cc: No such file or directory', 'linux', 'apt install'],
  ['gyp: No Xcode or CLT version detected!', 'darwin', 'xcode-select --install'],
  ['gyp ERR! find VS You need to install the latest version of Visual Studio', 'win32', 'Node’s installer'],
])('an install that ends in "%s" gets one sentence', (line, platform, cure) => {
  expect(missingCompiler(failed(line), platform)).toMatch(/^[^\n]+C\+\+ compiler[^\n]+\.$/);
  expect(missingCompiler(failed(line), platform)).toContain(cure);
});

test('an install that fails for another reason is left to npm to explain', () => {
  expect(missingCompiler(failed('ENOSPC: no space left on device'))).toBeNull();
});

test.each([
  ['was built for another Node', 'ERR_DLOPEN_FAILED'],
  ['was never built', 'MODULE_NOT_FOUND'],
])('a driver that %s gets one sentence', async (_, code) => {
  const preload = join(scratchFolder(), 'driver.cjs');
  writeFileSync(preload, `process.dlopen = () => { throw Object.assign(new Error('No'), { code: '${code}' }); };`);
  const env = { NODE_OPTIONS: `--require ${preload}`, DISCORD_TOKEN: 'x', DISCORD_API_URL: 'http://127.0.0.1:1' };
  expect(await run(['start'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^SQLite’s driver is not built for Node [^\n]+\.\n$/),
  });
});

test('the lockfile tells npm not to compile the ready-made driver, a line that npm drops when it rewrites the file', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(packages['node_modules/sqlite13']).toMatchObject({ gypfile: false });
});
