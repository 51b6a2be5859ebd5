import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is deleted when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function scratchDatabase() {
  return `file:${join(scratchFolder(), 'test.db')}`;
}
