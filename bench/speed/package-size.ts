import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '../../src/lib/lists.js';

const DRIVER_BUILD = 'node_modules/sqlite12/build';

/**
 * The disk that the tarball takes when installed outside the checkout. SQLite's driver is copied from the checkout
 * instead of being built again, with whatever compiling it left behind.
 */
export async function packageSize(): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-package-'));
  try {
    execSync(`npm pack --ignore-scripts --loglevel=error --pack-destination "${folder}"`);
    const tarball = at(readdirSync(folder), 0);
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    execSync(`npm install --ignore-scripts --prefer-offline --no-audit --loglevel=error ./${tarball}`, { cwd: folder });
    if (existsSync(DRIVER_BUILD)) cpSync(DRIVER_BUILD, join(folder, DRIVER_BUILD), { recursive: true });
    const kb = Number.parseInt(execFileSync('du', ['-sk', join(folder, 'node_modules')], { encoding: 'utf8' }), 10);
    return { installedMb: kb / 1024 };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
