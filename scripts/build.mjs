// Builds dist/ from src/. With --if-needed it does nothing when dist/ is newer than every input.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const PAGE = 'sandbox/page';

/** @param {string} path @returns {number} */
function lastChange(path) {
  if (!statSync(path).isDirectory()) return statSync(path).mtimeMs;
  return Math.max(statSync(path).mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))));
}

const inputs = ['src', 'prisma', 'scripts', 'tsconfig.json', 'package.json'];
const current = existsSync(STAMP) && inputs.every((path) => lastChange(path) <= lastChange(STAMP));

if (!current || !process.argv.includes('--if-needed')) {
  await import('./generate.mjs');
  rmSync('dist', { recursive: true, force: true });
  await import('./bundle.mjs');
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', `src/${PAGE}/client`], { stdio: 'inherit' });
  cpSync(`src/${PAGE}/static`, `dist/${PAGE}/client`, { recursive: true });
  chmodSync('dist/cli.js', 0o755);
  writeFileSync(STAMP, '');
}
