import { type ChildProcessWithoutNullStreams as Child, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { range } from '../../src/lib/lists.js';
import type { Calendar } from './calendar.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const STANDBY = new URL('standby.mjs', import.meta.url);
const RESTART_AFTER_MS = 200;

export interface Launch {
  processes: number;
  calendar: Calendar;
  environment(index: number): Record<string, string>;
  /** A module that Node loads ahead of the bot. */
  preload?: URL;
  /** Gets each line that a process writes to stderr. */
  onComplaint(line: string): void;
}

/**
 * One process of the real bot, started again whenever it ends, as a service manager would. Loading modules is most of
 * a start, so the next process does that while this one runs.
 */
export class BotProcess {
  readonly #launch: Launch;
  readonly #index: number;
  readonly #folder: string;
  #child: Child | undefined;
  #next: Child;
  #restart: NodeJS.Timeout | undefined;
  #downFor: number | null = RESTART_AFTER_MS;
  state: 'starting' | 'up' | 'down' = 'down';
  /** How long its quickest start-up took, once its modules were loaded. */
  startUpMs = 1000;

  constructor(launch: Launch, index: number, folder: string) {
    this.#launch = launch;
    this.#index = index;
    this.#folder = folder;
    this.#next = this.#spawn();
    this.#start();
  }

  /** False if there was no process to kill. With a `downFor` of null it is not started again. */
  kill(downFor: number | null): boolean {
    if (downFor === null) {
      clearTimeout(this.#restart);
      this.#next.kill('SIGKILL');
    } else if (this.state === 'down') return false;
    this.#downFor = downFor;
    this.state = 'down';
    return this.#child?.kill('SIGKILL') ?? false;
  }

  freeze(frozen: boolean): void {
    this.#child?.kill(frozen ? 'SIGSTOP' : 'SIGCONT');
  }

  async stop(): Promise<void> {
    this.kill(null);
    if (this.#child) await once(this.#child, 'close');
  }

  #spawn(): Child {
    const { environment, preload, onComplaint } = this.#launch;
    const imports = [preload ?? [], STANDBY].flat().flatMap(({ href }) => ['--import', href]);
    const child = spawn(process.execPath, [...imports, CLI, 'start'], {
      // Neither this machine's environment nor its .env file may point the bot at a real token or database.
      cwd: this.#folder,
      env: environment(this.#index),
    });
    createInterface(child.stderr).on('line', onComplaint);
    child.stdin.on('error', ({ message }) => onComplaint(message));
    return child;
  }

  #start(): void {
    const child = this.#next;
    let startedAt = 0;
    this.#child = child;
    this.#downFor = RESTART_AFTER_MS;
    child.stdin.write(`${this.#launch.calendar.aheadMs}\n`);
    createInterface(child.stdout).on('line', (line) => {
      if (child.killed) return;
      if (line === 'Released.') {
        this.#next = this.#spawn();
        this.state = 'starting';
        startedAt = performance.now();
      } else if (line.includes(' is running.')) {
        this.state = 'up';
        this.startUpMs = Math.min(this.startUpMs, performance.now() - startedAt);
      }
    });
    child.on('close', () => {
      this.#child = undefined;
      this.state = 'down';
      if (this.#downFor !== null) this.#restart = setTimeout(() => this.#start(), this.#downFor);
    });
  }
}

export interface Bots {
  processes: BotProcess[];
  folder: string;
  stop(): Promise<void>;
}

/** The processes share a temporary working folder, which goes when they do. */
export function startBots(launch: Launch): Bots {
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-crash-'));
  const processes = range(launch.processes).map((index) => new BotProcess(launch, index, folder));
  const clearAway = (): void => {
    for (const bot of processes) bot.kill(null);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', clearAway);
  return {
    processes,
    folder,
    async stop() {
      await Promise.all(processes.map((bot) => bot.stop()));
      process.off('exit', clearAway);
      clearAway();
    },
  };
}
