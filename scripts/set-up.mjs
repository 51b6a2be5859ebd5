// Makes a fresh clone ready: installs the dependencies if they are missing or out of date, and builds if need be.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { missingCompiler } from './compiler.mjs';

const STAMP = 'node_modules/.installed';
const wanted = `${process.versions.modules} ${createHash('sha256').update(readFileSync('package-lock.json')).digest('hex')}`;

/** Dependencies that somebody installed by hand are kept, if they are all there and SQLite loads. */
function installed() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return true;
  const works = (/** @type {string} */ command) => spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;
  return works('npm ls --include=dev') && works(`node -e "require('better-sqlite3')(':memory:')"`);
}

if (!installed()) {
  console.error('Installing dependencies. The first time, this can take a few minutes.');
  const { status, stderr } = spawnSync('npm ci --include=dev --no-audit', {
    shell: true,
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  process.stderr.write(`${(status !== 0 && missingCompiler(stderr)) || stderr.trimEnd()}\n`);
  if (status !== 0) process.exit(status ?? 1);
}
writeFileSync(STAMP, wanted);
await import('./build.mjs');
