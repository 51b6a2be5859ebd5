import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** An empty folder that is deleted when the test ends. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'invisible-hand-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const RAM_DISK = '/dev/shm';

/** Every commit waits for the disk, which a test gains nothing from. A container's RAM disk may be too small. */
const DATABASES = existsSync(RAM_DISK) && statfsSync(RAM_DISK).bavail > 100_000 ? RAM_DISK : tmpdir();

export function scratchSqlite() {
  return `file:${join(scratchFolder(DATABASES), 'test.db')}`;
}

/** Set by `npm run test:postgres`, which starts a throw-away server. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

/** An empty database, of whichever kind this run is testing. */
export async function scratchDatabase() {
  if (!POSTGRES) return scratchSqlite();
  const name = `test_${randomBytes(6).toString('hex')}`;
  const server = new pg.Client(POSTGRES);
  await server.connect();
  await server.query(`CREATE DATABASE ${name}`).finally(() => server.end());
  return new URL(name, POSTGRES).href;
}
