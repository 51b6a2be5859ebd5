import { setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../src/fake-discord/index.js';
import { startPostgres } from '../postgres.js';
import { type Launch, startBots } from './bots.js';
import type { Dice } from './dice.js';
import type { Flags } from './flags.js';
import { judge, type Verdict } from './judge/judge.js';
import { killRepeatedly } from './killer.js';
import { Hall } from './play/hall.js';
import type { Scene } from './play/scene.js';
import { makeWeather, NONCE_LIFE_MS } from './weather.js';

/** Discord's rate limits, this many times faster. */
const SPEED = 20;

/** The longest game, with every phase run to its deadline, takes less. */
const STUCK_AFTER_MS = 180_000;
/** The outbox rests at most 15 s between tries, so by now any message that will come twice has. */
const LAST_RETRY_MS = 16_000;
/** A thread whose creation is in doubt waits for a gateway heartbeat, and then for the outbox. */
const MISSING_AFTER_MS = 60_000;

export interface Result {
  verdicts: Verdict[];
  faults: number;
  /** Worth a look, but no finding: errors that the bot logged, and breaches of Discord's rules. */
  remarks: string[];
}

function launchOf(discord: StandIn, { sabotage, processes }: Flags, databaseUrl: string, remarks: string[]): Launch {
  return {
    processes,
    environment: (index) => ({
      SHARDS: String(index),
      SHARD_COUNT: String(processes),
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_REQUESTS_PER_SECOND: String(50 * SPEED),
      DISCORD_NEW_DMS_PER_MINUTE: String(20 * SPEED),
      DATABASE_URL: databaseUrl,
      LOG_LEVEL: 'error',
    }),
    preload: sabotage && new URL(`sabotage/${sabotage}.mjs`, import.meta.url),
    onComplaint(line) {
      const injected = /^Discord cannot be reached|"status":50[23]|ECONNRESET|UND_ERR_SOCKET/.test(line);
      if (!injected) remarks.push(line.replace(/"time":"[^"]*",/, ''));
    },
  };
}

async function verdictsOnceQuiet(hall: Hall, calmSince: number): Promise<Verdict[]> {
  const endedAt = performance.now();
  await sleep(Math.max(1000, calmSince + LAST_RETRY_MS - endedAt));
  for (;;) {
    const verdicts = hall.tables.map(judge);
    const findings = verdicts.flatMap((verdict) => verdict.findings);
    // Waiting mends nothing but a late message.
    const awaited = findings.length > 0 && findings.every(({ kind }) => kind === 'missing');
    if (!awaited || performance.now() - endedAt > MISSING_AFTER_MS) return verdicts;
    await sleep(1000);
  }
}

/** One Discord and one database: play, kill, let every game end, and judge. */
export async function run(flags: Flags, dice: Dice): Promise<Result> {
  const discord = await startStandIn({
    speed: SPEED,
    nonceLifeMs: NONCE_LIFE_MS,
    shards: flags.processes,
    openapi: false,
  });
  const hall = new Hall(discord);
  const remarks: string[] = [];
  const postgres = flags.postgres ? await startPostgres() : null;
  const bots = startBots(launchOf(discord, flags, postgres?.url ?? 'file:crash.db', remarks));
  // Discord sends every DM to shard 0.
  const scene: Scene = { closing: false, over: false, dmsUnheard: () => bots.processes[0]?.state !== 'up' };
  const calm = new AbortController();
  try {
    const playing = hall.play(scene, dice.fork());
    const weather = makeWeather(discord.faults, dice.fork(), calm.signal);
    await killRepeatedly(discord, bots.processes, flags.kills, dice.fork());
    calm.abort();
    await weather;
    scene.closing = true;
    const calmSince = performance.now();
    await Promise.race([playing, sleep(STUCK_AFTER_MS, undefined, { ref: false })]);
    scene.over = true;
    return {
      verdicts: await verdictsOnceQuiet(hall, calmSince),
      faults: discord.requests.filter(({ fault }) => fault).length,
      remarks: [...remarks, ...discord.violations],
    };
  } catch (error) {
    for (const remark of new Set(remarks)) console.error(remark);
    throw error;
  } finally {
    calm.abort();
    scene.over = true;
    await bots.stop();
    await discord.close();
    postgres?.stop();
  }
}
