import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { Mutex } from 'async-mutex';
import { packageFile } from '../../lib/package-file.js';
import { SECOND } from '../../lib/time/units.js';
import { giveWay } from '../../runtime/give-way.js';
import type { Jobs, Outcome, Task } from './jobs.js';

const TIMEOUT_MS = 30 * SECOND;
/** A machine that is kept busy has no spare time. A job that has not ended by now begins again, with a fair share. */
const ON_SPARE_TIME_MS = 3 * SECOND;
/** The worker holds tens of megabytes, and takes a fraction of a second to start again. */
const IDLE_MS = 30 * SECOND;

class Overdue extends Error {}

const turns = new Mutex();
let current: ChildProcess | null = null;
/** Whether the present worker runs only when a core has nothing else to do, which Linux alone offers. */
let onSpareTime = false;
let dismissal: NodeJS.Timeout | undefined;

/** A process and not a thread: its memory all comes back when it ends, and a crash in the canvas stops no game. */
function startWorker(spare: boolean): ChildProcess {
  onSpareTime = spare;
  const fromSource = import.meta.url.endsWith('.ts');
  const main = packageFile(fromSource ? 'src/reports/worker/main.ts' : 'dist/reports/worker/main.js');
  const worker = fork(main, spare ? ['--on-spare-time'] : [], {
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

async function answerFrom(worker: ChildProcess, withinMs: number): Promise<unknown> {
  const done = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const next = (event: string): Promise<unknown[]> => once(worker, event, { signal: done.signal });
  const outcome = await Promise.race<Outcome>([
    next('message').then(([message]) => message as Outcome),
    next('exit').then(([code, signal]) => ({
      error: Object.assign(new Error('The worker ended'), { code: signal ?? code }),
    })),
    new Promise((resolve) => {
      timer = setTimeout(resolve, withinMs, { error: new Overdue('The job took too long') });
    }),
  ]).finally(() => {
    clearTimeout(timer);
    done.abort();
  });
  if ('error' in outcome) throw outcome.error;
  return outcome.result;
}

function dismiss(): void {
  current?.kill('SIGKILL');
  current = null;
}

async function attempt(task: Task, spare: boolean): Promise<unknown> {
  clearTimeout(dismissal);
  await giveWay();
  current ??= startWorker(spare);
  try {
    current.send(task);
    return await answerFrom(current, onSpareTime ? ON_SPARE_TIME_MS : TIMEOUT_MS);
  } catch (error) {
    dismiss();
    if (error instanceof Overdue && onSpareTime) return await attempt(task, false);
    throw error;
  } finally {
    clearTimeout(dismissal);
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
  const done = turns.runExclusive(
    () => attempt({ name, args }, process.platform === 'linux'),
    name === 'picture' ? 1 : 0,
  );
  return done as Promise<Awaited<ReturnType<Jobs[Name]>>>;
}
