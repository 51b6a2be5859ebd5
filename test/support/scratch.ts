import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** An empty folder that is deleted when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchSqlite() {
  return `file:${join(scratchFolder(), 'test.db')}`;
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
