import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../src/fake-discord/index.js';
import { openStore } from '../../src/store/opening/open.js';
import { migrateSqlite } from '../../src/store/sqlite/migrate.js';
import { connectSqlite } from '../../src/store/sqlite/open.js';
import type { Store } from '../../src/store/store.js';
import { type Postgres, startPostgres } from '../postgres.js';

const BOT = [resolve('dist/cli.js'), 'start'];
const CPU_USAGE = import.meta.resolve('./cpu-usage.mjs');
const QUIET_MS = 700;

export type Database = 'sqlite' | 'postgres';

/** A stand-in on loopback, and one bot at a time in a process of its own, with a database of its own. */
export class Rig {
  readonly discord: StandIn;
  /** For the real bot's Node. */
  readonly flags: string[] = process.env.PROFILE_DIR
    ? ['--cpu-prof', `--cpu-prof-dir=${resolve(process.env.PROFILE_DIR)}`]
    : [];
  readonly #folder = mkdtempSync(join(tmpdir(), 'invisible-hand-bench-'));
  readonly #file = join(this.#folder, 'bench.db');
  readonly #postgres: Postgres | null;
  readonly #speed: number;
  #bot: ChildProcess | null = null;

  readonly #cleanUp = (): void => {
    this.#bot?.kill('SIGKILL');
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  };

  private constructor(discord: StandIn, speed: number, postgres: Postgres | null) {
    this.discord = discord;
    this.#postgres = postgres;
    this.#speed = speed;
    process.on('exit', this.#cleanUp);
  }

  /** `speed` 1 is Discord's real rate limits. */
  static async open(speed: number, database: Database): Promise<Rig> {
    const postgres = database === 'postgres' ? await startPostgres() : null;
    return new Rig(await startStandIn({ speed, openapi: false }), speed, postgres);
  }

  /** It claims no shard, so the bot may be running. */
  async withDatabase(work: (store: Store) => Promise<unknown>): Promise<void> {
    if (!this.#postgres) migrateSqlite(this.#file);
    const store = this.#postgres
      ? await openStore(this.#postgres.url, { ids: [], count: 1 })
      : connectSqlite(this.#file);
    await work(store).finally(() => store.close());
  }

  /** Gives the time until the bot said that it was running. `onRunning` is called at that moment. */
  async start(which: 'real' | 'bare' | 'bare-rounds', onRunning: (pid: number) => void = () => {}): Promise<number> {
    const env = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_URL: this.#postgres?.url ?? `file:${this.#file}`,
      DISCORD_REQUESTS_PER_SECOND: String(50 * this.#speed),
      // Its players stand for people whom the bot has met before.
      DISCORD_NEW_DMS_PER_MINUTE: '1000000',
      LOG_LEVEL: 'warn',
    };
    const args = which === 'real' ? [...this.flags, ...BOT] : [resolve(`bench/speed/${which}-bot.mjs`)];
    const began = performance.now();
    const bot = spawn(process.execPath, ['--import', CPU_USAGE, ...args], {
      env,
      cwd: this.#folder,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    this.#bot = bot;
    const [said] = await Promise.race([once(bot.stdout ?? bot, 'data'), once(bot, 'exit')]);
    if (!String(said).includes('is running')) throw new Error(`The ${which} bot did not start`);
    const ms = performance.now() - began;
    onRunning(bot.pid ?? 0);
    await this.quiet();
    return ms;
  }

  /** Waits until the bot has stopped making requests. */
  async quiet(length: number = QUIET_MS): Promise<void> {
    for (let seen = -1; seen !== this.discord.requests.length; await sleep(length)) seen = this.discord.requests.length;
  }

  /** Waits until the outbox is empty, and gives the time of the last request that sent or edited a message. */
  async delivered(): Promise<number> {
    await this.quiet(200);
    await this.withDatabase(async ({ db }) => {
      while ((await db.outbox.count()) > 0) await this.quiet(200);
    });
    return this.discord.requests.findLast(({ route }) => route.includes('/messages'))?.at ?? 0;
  }

  async cpuMs(): Promise<number> {
    const bot = this.#bot;
    if (!bot) throw new Error('No bot is running');
    bot.send('usage');
    const [{ user, system }] = (await once(bot, 'message')) as [NodeJS.CpuUsage];
    return (user + system) / 1000;
  }

  residentKb(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.#bot?.pid)]));
  }

  async stop(): Promise<void> {
    const bot = this.#bot;
    if (bot?.kill()) await once(bot, 'exit');
    this.#bot = null;
  }

  async close(): Promise<void> {
    await this.stop();
    await this.discord.close();
    this.#postgres?.stop();
    // Left in place, it would keep this stand-in in memory through every later lap.
    process.off('exit', this.#cleanUp);
    this.#cleanUp();
  }
}
