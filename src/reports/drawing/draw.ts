import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import type { Figure } from '../../lib/figure.js';
import { SECOND } from '../../lib/time/units.js';

const TIMEOUT_MS = 30 * SECOND;

/** Enough for every role card, and for a room that looks up the same few games at once. */
const PICTURES_KEPT = 24;

const turns = new Mutex();
const kept = new LRUCache<string, Promise<Buffer>>({ max: PICTURES_KEPT });
let current: Worker | null = null;

function startWorker(): Worker {
  const entry = import.meta.url.endsWith('.ts') ? './worker-from-source.mjs' : './worker.js';
  const worker = new Worker(new URL(entry, import.meta.url), { execArgv: [] });
  const forget = (): void => {
    if (current === worker) current = null;
  };
  return worker.on('error', forget).on('exit', forget);
}

async function drawNow(figure: Figure): Promise<Buffer> {
  current ??= startWorker();
  const worker = current;
  // Only while somebody waits for it does the thread keep the process alive.
  worker.ref();
  try {
    worker.postMessage(figure);
    const [png]: Uint8Array[] = await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return Buffer.from(png ?? []);
  } catch (error) {
    current = null;
    void worker.terminate();
    throw error;
  } finally {
    worker.unref();
  }
}

/** A PNG, drawn in another thread. That thread alone loads the drawing libraries, when it is first needed. */
export function draw(figure: Figure): Promise<Buffer> {
  const key = JSON.stringify(figure);
  const known = kept.get(key);
  if (known) return known;
  const picture = turns.runExclusive(() => drawNow(figure));
  kept.set(key, picture);
  picture.catch(() => kept.delete(key));
  return picture;
}
