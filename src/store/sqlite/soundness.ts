import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';

/** Unlike the quick check, this also compares each index with its table. It stops at the first fault. */
const CHECK = 'integrity_check(1)';

/** Too little to be worth a file, which would have to be found in both the source and the build. */
const THREAD = `
  const { parentPort, workerData: { driver, file } } = require('node:worker_threads');
  let sqlite;
  try {
    sqlite = new (require(driver))(file, { readonly: true });
    parentPort.postMessage({ verdict: sqlite.pragma('${CHECK}', { simple: true }) });
  } catch ({ code }) {
    parentPort.postMessage({ code });
  } finally {
    sqlite?.close();
  }`;

/** SQLite throws the same code when it meets damage by itself. */
function damaged(code = 'SQLITE_CORRUPT'): Error {
  return Object.assign(new Error('The database did not pass its check'), { code });
}

export function isDamage(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^SQLITE_(CORRUPT|NOTADB)/.test(`${error.code}`);
}

/** Reads the whole file, so it is not for the running bot. */
export function checkSound(file: string): void {
  const sqlite = new Database(file, { readonly: true });
  try {
    if (sqlite.pragma(CHECK, { simple: true }) !== 'ok') throw damaged();
  } finally {
    sqlite.close();
  }
}

export async function checkSoundInThread(file: string): Promise<void> {
  const workerData = { driver: createRequire(import.meta.url).resolve('better-sqlite3'), file };
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData });
  const [[{ verdict, code }]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  if (verdict !== 'ok') throw damaged(code);
}
