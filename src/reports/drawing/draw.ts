import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import type { Figure } from '../../lib/figure.js';
import { packageFile } from '../../lib/package-file.js';
import { SECOND } from '../../lib/time/units.js';

const TIMEOUT_MS = 30 * SECOND;
/** The worker holds tens of megabytes, and takes a fraction of a second to start again. */
const IDLE_MS = 30 * SECOND;

/** Enough for every role card, and for a room that looks up the same few games at once. */
const PICTURES_KEPT = 24;

const turns = new Mutex();
const kept = new LRUCache<string, Promise<Buffer>>({ max: PICTURES_KEPT });
let current: ChildProcess | null = null;
let dismissal: NodeJS.Timeout | undefined;

/** A process and not a thread: its memory all comes back when it ends, and a crash in the canvas stops no game. */
function startWorker(): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts');
  const worker = fork(packageFile(fromSource ? 'src/reports/drawing/worker.ts' : 'dist/reports/drawing/worker.js'), {
    execArgv: fromSource ? ['--import', 'tsx'] : [],
    cwd: packageFile('.'),
    serialization: 'advanced',
    stdio: 'ignore',
  });
  // Where cores are few, moves come before pictures.
  if (worker.pid) setPriority(worker.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const forget = (): void => {
    if (current === worker) current = null;
  };
  worker.on('error', forget).on('exit', forget);
  // The timer of a picture that is awaited keeps the bot alive. The worker itself never does.
  worker.unref();
  worker.channel?.unref();
  return worker;
}

async function answerFrom(worker: ChildProcess): Promise<Buffer> {
  const done = new AbortController();
  const next = (event: string): Promise<unknown[]> => once(worker, event, { signal: done.signal });
  const answer = await Promise.race([
    next('message').then(([message]) => message),
    next('exit').then(([code, signal]) => Object.assign(new Error('The worker ended'), { code: signal ?? code })),
  ]).finally(() => done.abort());
  if (Buffer.isBuffer(answer)) return answer;
  throw answer;
}

function dismiss(): void {
  current?.kill('SIGKILL');
  current = null;
}

async function drawNow(figure: Figure): Promise<Buffer> {
  clearTimeout(dismissal);
  current ??= startWorker();
  const overdue = setTimeout(dismiss, TIMEOUT_MS);
  try {
    current.send(figure);
    return await answerFrom(current);
  } catch (error) {
    dismiss();
    throw error;
  } finally {
    clearTimeout(overdue);
    dismissal = setTimeout(dismiss, IDLE_MS).unref();
  }
}

/** A PNG, drawn by a worker that alone loads the drawing libraries, and lasts only while it has work. */
export function draw(figure: Figure): Promise<Buffer> {
  const key = JSON.stringify(figure);
  const known = kept.get(key);
  if (known) return known;
  const picture = turns.runExclusive(() => drawNow(figure));
  kept.set(key, picture);
  picture.catch(() => kept.delete(key));
  return picture;
}
