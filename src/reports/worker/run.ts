import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { Mutex } from 'async-mutex';
import { packageFile } from '../../lib/package-file.js';
import { SECOND } from '../../lib/time/units.js';
import type { Jobs, Outcome, Task } from './jobs.js';

const TIMEOUT_MS = 30 * SECOND;
/** The worker holds tens of megabytes, and takes a fraction of a second to start again. */
const IDLE_MS = 30 * SECOND;

const turns = new Mutex();
let current: ChildProcess | null = null;
let dismissal: NodeJS.Timeout | undefined;

/** A process and not a thread: its memory all comes back when it ends, and a crash in the canvas stops no game. */
function startWorker(): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts');
  const worker = fork(packageFile(fromSource ? 'src/reports/worker/main.ts' : 'dist/reports/worker/main.js'), {
    // With helper threads it would take every core, where there are few.
    execArgv: fromSource ? ['--import', 'tsx'] : ['--single-threaded-gc', '--v8-pool-size=1'],
    cwd: packageFile('.'),
    serialization: 'advanced',
    stdio: 'ignore',
  });
  // Where cores are few, moves come before reports.
  if (worker.pid) setPriority(worker.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const forget = (): void => {
    if (current === worker) current = null;
  };
  worker.on('error', forget).on('exit', forget);
  // The timer of a job that is awaited keeps the bot alive. The worker itself never does.
  worker.unref();
  worker.channel?.unref();
  return worker;
}

async function answerFrom(worker: ChildProcess): Promise<unknown> {
  const done = new AbortController();
  const next = (event: string): Promise<unknown[]> => once(worker, event, { signal: done.signal });
  const outcome = await Promise.race<Outcome>([
    next('message').then(([message]) => message as Outcome),
    next('exit').then(([code, signal]) => ({
      error: Object.assign(new Error('The worker ended'), { code: signal ?? code }),
    })),
  ]).finally(() => done.abort());
  if ('error' in outcome) throw outcome.error;
  return outcome.result;
}

function dismiss(): void {
  current?.kill('SIGKILL');
  current = null;
}

async function runNow(task: Task): Promise<unknown> {
  clearTimeout(dismissal);
  current ??= startWorker();
  const overdue = setTimeout(dismiss, TIMEOUT_MS);
  try {
    current.send(task);
    return await answerFrom(current);
  } catch (error) {
    dismiss();
    throw error;
  } finally {
    clearTimeout(overdue);
    dismissal = setTimeout(dismiss, IDLE_MS).unref();
  }
}

/**
 * Does one job off the main thread, in a worker that lasts only while it has work. Jobs take turns. Pictures go first,
 * since a game's next message may be waiting for one.
 */
export function inWorker<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const done = turns.runExclusive(() => runNow({ name, args }), name === 'picture' ? 1 : 0);
  return done as Promise<Awaited<ReturnType<Jobs[Name]>>>;
}
