import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { range } from '../../src/lib/lists.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const RESTART_AFTER_MS = 200;

export interface Launch {
  processes: number;
  environment(index: number): Record<string, string>;
  /** A module that Node loads ahead of the bot. */
  preload?: URL;
  /** Gets each line that a process writes to stderr. */
  onComplaint(line: string): void;
}

/** One process of the real bot, started again whenever it ends, as a service manager would. */
export class BotProcess {
  readonly #launch: Launch;
  readonly #index: number;
  readonly #folder: string;
  #child: ChildProcess | undefined;
  #restart: NodeJS.Timeout | undefined;
  #downFor: number | null = RESTART_AFTER_MS;
  state: 'starting' | 'up' | 'down' = 'down';
  /** How long its last complete start-up took. */
  startUpMs = 1000;

  constructor(launch: Launch, index: number, folder: string) {
    this.#launch = launch;
    this.#index = index;
    this.#folder = folder;
    this.#start();
  }

  /** False if there was no process to kill. With a `downFor` of null it is not started again. */
  kill(downFor: number | null): boolean {
    if (downFor === null) clearTimeout(this.#restart);
    if (downFor === null || this.state !== 'down') this.#downFor = downFor;
    if (this.state === 'down') return false;
    this.state = 'down';
    return this.#child?.kill('SIGKILL') ?? false;
  }

  async stop(): Promise<void> {
    this.kill(null);
    if (this.#child) await once(this.#child, 'close');
  }

  #start(): void {
    const { environment, preload, onComplaint } = this.#launch;
    const startedAt = performance.now();
    const child = spawn(process.execPath, [...(preload ? ['--import', preload.href] : []), CLI, 'start'], {
      // Neither this machine's environment nor its .env file may point the bot at a real token or database.
      cwd: this.#folder,
      env: environment(this.#index),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.#downFor = RESTART_AFTER_MS;
    this.state = 'starting';
    createInterface(child.stderr).on('line', onComplaint);
    createInterface(child.stdout).on('line', (line) => {
      if (this.state !== 'starting' || !line.includes(' is running.')) return;
      this.state = 'up';
      this.startUpMs = performance.now() - startedAt;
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
    async stop() {
      await Promise.all(processes.map((bot) => bot.stop()));
      process.off('exit', clearAway);
      clearAway();
    },
  };
}
