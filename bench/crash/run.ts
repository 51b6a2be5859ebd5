import { setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { startPostgres } from '../postgres.js';
import { type BotProcess, type Launch, startBots } from './bots.js';
import type { Dice } from './dice.js';
import type { Flags } from './flags.js';
import { judge, type Verdict } from './judge/judge.js';
import { Killer, untilAllUp } from './killer.js';
import { makeOutage } from './outages.js';
import { Hall } from './play/hall.js';
import { plans } from './play/plans.js';
import type { Scene } from './play/scene.js';
import type { Table } from './play/table.js';
import { makeWeather, NONCE_LIFE_MS } from './weather.js';

/** Discord's rate limits, this many times faster. */
const SPEED = 20;

/** For one phase in calm weather: three times the longest. A slow machine may take as long as it needs over a game. */
const STUCK_AFTER_MS = 120_000;
/** The outbox rests at most 15 s between tries, so by now any message that will come twice has. */
const LAST_RETRY_MS = 16_000;
/** A thread whose creation is in doubt waits for a gateway heartbeat, and then for the outbox. */
const MISSING_AFTER_MS = 60_000;

export interface Result {
  verdicts: Verdict[];
  games: number;
  faults: number;
  killsWhileSeating: number;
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

/** One of `parts` nearly equal shares of `total`. */
export function shareOf(total: number, parts: number, index: number): number {
  return Math.ceil((total * (index + 1)) / parts) - Math.ceil((total * index) / parts);
}

/** Stretches of kills in bad weather, with a long outage between each and the next. Returns the kills while seating. */
async function makeTrouble(
  discord: StandIn,
  bots: BotProcess[],
  hall: Hall,
  flags: Flags,
  dice: Dice,
): Promise<number> {
  const killer = new Killer(discord, bots, dice.fork());
  // So that even a short run has one.
  const first = hall.plans.some(({ tables }) => tables) ? 'seating' : undefined;
  for (const stretch of range(flags.outages + 1)) {
    const calm = new AbortController();
    const weather = makeWeather(discord, dice.fork(), calm.signal);
    try {
      for (const index of range(shareOf(flags.kills, flags.outages + 1, stretch))) {
        await killer.kill(stretch + index === 0 ? first : undefined);
      }
    } finally {
      calm.abort();
      await weather;
    }
    if (stretch === flags.outages) break;
    await discord.until(() => hall.playing.length > hall.plans.length / 2, 'games to be running', STUCK_AFTER_MS);
    await untilAllUp(discord, bots);
    await makeOutage(discord, hall.playing, stretch);
  }
  // With little or no trouble, the bot may not have started yet.
  await discord.until(() => hall.tables.length > 0, 'the bot to start', STUCK_AFTER_MS);
  return killer.whileSeating;
}

async function untilEndedOrStuck(hall: Hall, calmSince: number): Promise<void> {
  const isMoving = ({ finished, movedOnAt, parts }: Table): boolean =>
    !finished &&
    performance.now() - Math.max(calmSince, movedOnAt, ...parts.map((part) => part.movedOnAt)) < STUCK_AFTER_MS;
  while (hall.tables.some(isMoving)) await sleep(100);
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

/** A busy machine answers many clicks late, and a line for each would bury the rest. */
function breaches({ violations }: StandIn): string[] {
  const others = violations.filter((each) => !each.includes('was not acknowledged'));
  const late = violations.length - others.length;
  return late > 0 ? [...others, `${late} clicks and commands were not acknowledged within 3 s`] : others;
}

/** One Discord and one database: play, kill, let every game end, and judge. */
export async function run(flags: Flags, dice: Dice): Promise<Result> {
  const discord = await startStandIn({
    speed: SPEED,
    nonceLifeMs: NONCE_LIFE_MS,
    shards: flags.processes,
    openapi: false,
  });
  const hall = new Hall(
    discord,
    plans.filter(({ kind }) => kind === (flags.game ?? kind)),
  );
  const remarks: string[] = [];
  const postgres = flags.postgres ? await startPostgres() : null;
  const bots = startBots(launchOf(discord, flags, postgres?.url ?? 'file:crash.db', remarks));
  // Discord sends every DM to shard 0.
  const scene: Scene = { closing: false, over: false, dmsUnheard: () => bots.processes[0]?.state !== 'up' };
  try {
    const playing = hall.play(scene, dice.fork());
    const trouble = makeTrouble(discord, bots.processes, hall, flags, dice.fork());
    await Promise.race([playing, trouble]);
    scene.closing = true;
    const calmSince = performance.now();
    await Promise.race([playing, untilEndedOrStuck(hall, calmSince)]);
    scene.over = true;
    return {
      verdicts: await verdictsOnceQuiet(hall, calmSince),
      games: hall.tables.filter(({ plan }) => !plan.tables).length,
      killsWhileSeating: await trouble,
      faults: discord.requests.filter(({ fault }) => fault).length,
      remarks: [...remarks, ...breaches(discord)],
    };
  } catch (error) {
    for (const remark of new Set(remarks)) console.error(remark);
    throw error;
  } finally {
    scene.over = true;
    await bots.stop();
    await discord.close();
    postgres?.stop();
  }
}
