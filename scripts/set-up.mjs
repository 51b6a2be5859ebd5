// Makes a fresh clone ready: installs the dependencies if they are missing or out of date, and builds if need be.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { DRIVER } from '../src/store/sqlite/driver/choice.js';
import { missingCompiler } from './compiler.mjs';

const STAMP = 'node_modules/.installed';
const wanted = `${process.versions.modules} ${createHash('sha256').update(readFileSync('package-lock.json')).digest('hex')}`;

const works = (/** @type {string} */ command) => spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0;

/** @param {string} command */
function install(command) {
  const { status, stderr } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  process.stderr.write(`${(status !== 0 && missingCompiler(stderr)) || stderr.trimEnd()}\n`);
  if (status !== 0) process.exit(status ?? 1);
}

// What somebody installed by hand is kept, if it is all there.
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  const complete = () => works('npm ls --include=dev') && existsSync(`node_modules/${DRIVER}`);
  if (!complete()) {
    console.error('Installing dependencies.');
    install('npm ci --include=dev --include=optional --ignore-scripts --no-audit');
  }
  if (DRIVER === 'sqlite12' && !works(`node -e "require('sqlite12')(':memory:')"`)) {
    console.error(
      'Compiling SQLite, which takes a few minutes. A current update of Node 22 or later needs no compiler.',
    );
    install('npm rebuild sqlite12 --ignore-scripts=false');
  }
  writeFileSync(STAMP, wanted);
}
await import('./build.mjs');
