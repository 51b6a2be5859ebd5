import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type StandIn, startStandIn } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { shardOf } from '../../src/store/shards.js';
import { startPostgres } from '../postgres.js';
import { type BotProcess, type Launch, startBots } from './bots.js';
import { Calendar } from './calendar.js';
import type { Dice } from './dice.js';
import type { Flags } from './flags.js';
import { judgeAnswers } from './judge/answers.js';
import { judgeBytes } from './judge/bytes.js';
import type { Finding } from './judge/finding.js';
import { judge, judgeClub, type Verdict } from './judge/judge.js';
import { type Aim, KILLS_A_CLUB, Killer, untilAllUp } from './killer.js';
import { type Deafness, makeOutage } from './outages.js';
import { Clubs } from './play/club.js';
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
/** What the bot promises of its file. */
const ERASED_WITHIN_MS = 60_000;

const DATABASE = 'crash.db';

/** This run's part of the whole check. */
export interface Share extends Flags {
  /** How many outages the runs before it have, so that between them they have every kind. */
  firstOutage: number;
}

interface Stage {
  discord: StandIn;
  bots: BotProcess[];
  hall: Hall;
  /** They play Cartel, so a run of the other game has none. */
  clubs: Clubs | null;
  calendar: Calendar;
}

export interface Result {
  verdicts: Verdict[];
  /** Those that belong to no one game. */
  findings: Finding[];
  games: number;
  faults: number;
  reconnects: number;
  hits: Aim[];
  /** Worth a look, but no finding: errors that the bot logged, and breaches of Discord's rules. */
  remarks: string[];
}

function isUncaught(logged: string): boolean {
  return logged.includes('was not caught');
}

function launchOf(
  { discord, calendar }: Pick<Stage, 'discord' | 'calendar'>,
  { sabotage, processes }: Flags,
  databaseUrl: string,
  remarks: string[],
): Launch {
  return {
    processes,
    calendar,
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
      if (!injected || isUncaught(line)) remarks.push(line.replace(/"time":"[^"]*",/, ''));
    },
  };
}

/** One of `parts` nearly equal shares of `total`. */
export function shareOf(total: number, parts: number, index: number): number {
  return Math.ceil((total * (index + 1)) / parts) - Math.ceil((total * index) / parts);
}

/** Stretches of kills in bad weather, with a long outage between each and the next. */
async function makeTrouble(stage: Stage, flags: Share, dice: Dice): Promise<{ hits: Aim[]; deaf: Deafness[] }> {
  const { discord, bots, hall } = stage;
  const killer = new Killer(stage, hall.plans.some(({ tables }) => tables) ? ['seating'] : [], dice.fork());
  const deaf: Deafness[] = [];
  for (const stretch of range(flags.outages + 1)) {
    const calm = new AbortController();
    const weather = makeWeather(discord, dice.fork(), calm.signal);
    try {
      for (const _ of range(shareOf(flags.kills, flags.outages + 1, stretch))) await killer.kill();
    } finally {
      calm.abort();
      await weather;
    }
    if (stretch === flags.outages) break;
    await discord.until(() => hall.playing.length > hall.plans.length / 2, 'games to be running', STUCK_AFTER_MS);
    await untilAllUp(discord, bots);
    deaf.push(...(await makeOutage(discord, hall.playing, bots, flags.firstOutage + stretch)));
  }
  // With little or no trouble, the bot may not have started yet.
  await discord.until(() => hall.tables.length > 0, 'the bot to start', STUCK_AFTER_MS);
  return { hits: killer.hits, deaf };
}

async function untilEndedOrStuck({ hall, clubs }: Stage, calmSince: number): Promise<void> {
  const isMoving = ({ finished, movedOnAt, parts }: Table): boolean =>
    !finished &&
    performance.now() - Math.max(calmSince, movedOnAt, ...parts.map((part) => part.movedOnAt)) < STUCK_AFTER_MS;
  const isWaiting = (): boolean =>
    performance.now() - calmSince < STUCK_AFTER_MS && !!clubs?.all.some(({ waiting }) => waiting);
  while (hall.tables.some(isMoving) || isWaiting()) await sleep(100);
}

async function judgeAll({ hall, clubs }: Stage, file: string | null): Promise<Verdict[]> {
  const verdicts = (clubs?.all ?? []).map(judgeClub);
  for (const table of hall.tables) {
    verdicts.push(judge(table));
    // Another run's Discord may share this thread.
    await nextTurn();
  }
  return clubs && file ? [...verdicts, await judgeBytes(file, clubs.all)] : verdicts;
}

async function verdictsOnceQuiet(stage: Stage, file: string | null, calmSince: number): Promise<Verdict[]> {
  const endedAt = performance.now();
  const toldAt = stage.clubs?.all.flatMap(({ leavers }) => [...leavers.values()].map(Number)) ?? [];
  // Waiting mends nothing but a late message, and a file that has yet to be cleaned.
  const awaitedUntil: Partial<Record<Finding['kind'], number>> = {
    missing: endedAt + MISSING_AFTER_MS,
    unerased: Math.max(calmSince, ...toldAt) + ERASED_WITHIN_MS,
  };
  await sleep(Math.max(1000, calmSince + LAST_RETRY_MS - endedAt));
  for (;;) {
    const verdicts = await judgeAll(stage, file);
    const findings = verdicts.flatMap((verdict) => verdict.findings);
    const awaited = findings.length > 0 && findings.every(({ kind }) => performance.now() < (awaitedUntil[kind] ?? 0));
    if (!awaited) return verdicts;
    await sleep(1000);
  }
}

/** Breaches of Discord's rules, apart from late answers, which are judged. */
function breaches({ violations, lateAnswers }: StandIn): string[] {
  const late = new Set(lateAnswers.map(({ violation }) => violation));
  return violations.filter((each) => !late.has(each));
}

/** One Discord and one database: play, kill, let every game end, and judge. */
export async function run(flags: Share, dice: Dice): Promise<Result> {
  const calendar = new Calendar();
  const { now } = calendar;
  const discord = await startStandIn({
    now,
    speed: SPEED,
    nonceLifeMs: NONCE_LIFE_MS,
    shards: flags.processes,
    openapi: false,
  });
  discord.application.messageContent = true;
  const hall = new Hall(
    discord,
    plans.filter(({ kind }) => kind === (flags.game ?? kind)),
  );
  const clubs = flags.game === 'economy' ? null : new Clubs(discord);
  const remarks: string[] = [];
  const postgres = flags.postgres ? await startPostgres() : null;
  const bots = startBots(launchOf({ discord, calendar }, flags, postgres?.url ?? `file:${DATABASE}`, remarks));
  const stage = { discord, bots: bots.processes, hall, clubs, calendar };
  const isDown = (shard: number): boolean => bots.processes[shard]?.state !== 'up';
  const scene: Scene = {
    closing: false,
    over: false,
    now,
    // Discord sends every DM to shard 0.
    dmsUnheard: () => isDown(0),
    channelUnheard: ({ guild }) => isDown(shardOf(guild?.id ?? '0', flags.processes)),
  };
  try {
    const playing = Promise.all([
      hall.play(scene, dice.fork()),
      clubs?.play(Math.ceil(flags.kills / KILLS_A_CLUB), scene),
    ]);
    // Only a failure of the scripted people ends a wait.
    const failure = playing.then(() => new Promise<never>(() => {}));
    const { hits, deaf } = await Promise.race([failure, makeTrouble(stage, flags, dice.fork())]);
    scene.closing = true;
    const calmSince = performance.now();
    await Promise.race([failure, untilEndedOrStuck(stage, calmSince)]);
    scene.over = true;
    const verdicts = await verdictsOnceQuiet(stage, postgres ? null : join(bots.folder, DATABASE), calmSince);
    return {
      verdicts,
      findings: [
        ...judgeAnswers(discord, deaf),
        ...remarks.filter(isUncaught).map((what): Finding => ({ kind: 'uncaught', what })),
      ],
      games: hall.tables.filter(({ plan }) => !plan.tables).length,
      hits,
      reconnects: discord.reconnects,
      faults: discord.requests.filter(({ fault }) => fault).length,
      remarks: [...remarks.filter((line) => !isUncaught(line)), ...breaches(discord)],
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
