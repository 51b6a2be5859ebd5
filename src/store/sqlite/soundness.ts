import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { DRIVER } from './driver/choice.js';

/** Unlike the quick check, this also compares each index with its table. It stops at the first fault. */
const CHECK = 'integrity_check(1)';

/** Copies one snapshot row by row, so nothing that was deleted comes along, as it could page by page. */
export const COPY = 'VACUUM INTO ?';

/** Without this, the copy holds some rows twice, and erasing one after a restore would leave the other. */
export const BEFORE_COPY = 'PRAGMA secure_delete = ON';

/** Too little to be worth a file, which would have to be found in both the source and the build. */
const THREAD = `
  const { parentPort, workerData: { driver, file, copyOf } } = require('node:worker_threads');
  function reading(name, work) {
    const sqlite = new (require(driver))(name, { readonly: true });
    try {
      return work(sqlite);
    } finally {
      sqlite.close();
    }
  }
  const check = (name) => reading(name, (sqlite) => sqlite.pragma('${CHECK}', { simple: true }));
  try {
    const original = copyOf ? check(copyOf) : 'ok';
    if (copyOf && original === 'ok') reading(copyOf, (sqlite) => sqlite.exec('${BEFORE_COPY}').prepare('${COPY}').run(file));
    parentPort.postMessage({ verdict: original === 'ok' ? check(file) : original });
  } catch ({ code }) {
    parentPort.postMessage({ code });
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

/** With `copyOf`, it first copies that database into the empty `file`. A copy can hide damage, so both are checked. */
export async function checkSoundInThread(file: string, { copyOf }: { copyOf?: string } = {}): Promise<void> {
  const workerData = { driver: createRequire(import.meta.url).resolve(DRIVER), file, copyOf };
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData });
  const [[{ verdict, code }]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  if (verdict !== 'ok') throw damaged(code);
}
