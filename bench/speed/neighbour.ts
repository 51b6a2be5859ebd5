import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, buttonsOf, type Channel, type Person } from '../../src/fake-discord/index.js';
import { ascending, at, range } from '../../src/lib/lists.js';
import { MINUTE } from '../../src/lib/time/units.js';
import type { Draft } from '../../src/match/play/draft.js';
import { closePhase, placeMove } from '../../src/match/play/phases.js';
import { seeded } from '../seeded.js';
import { clicker, saved } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, seedGames } from './seed.js';

const PLAYED = 20;
const PUPILS = 200;
const WEEKS = 6;
/** Moves come on a timetable, not one after another, so that a stall counts against every move that it holds up. */
const MOVE_EVERY_MS = 10;
/** Both are far past a person's allowance. */
const [DM_EVERY_MS, EXPORT_EVERY_MS] = [20, 85];
const LONG_DM = 'steal from whoever has the most tokens '.repeat(50);
const CHOICES = ['build', 'good-deed', 'selfless-act'];

function playToTheEnd(draft: Draft, week: number): void {
  const random = seeded(week);
  draft.match.club = { id: 'season', home: draft.match.channelId, week };
  while (draft.match.status === 'running') {
    for (const seat of draft.match.seats.keys()) placeMove(draft, seat, { do: at(CHOICES, random(CHOICES.length)) });
    closePhase(draft, true);
  }
}

interface Timing {
  ms: number;
  /** How much of that this process, which is the stand-in's, spent working and not waiting for the bot. */
  standInMs: number;
}

async function timeMove(click: () => Promise<Answer>): Promise<Timing> {
  const [began, before] = [performance.now(), performance.eventLoopUtilization()];
  const ms = saved(await click()) ? performance.now() - began : Number.POSITIVE_INFINITY;
  return { ms, standInMs: performance.eventLoopUtilization(before).active };
}

async function timeMoves(click: () => Promise<Answer>, during: Promise<unknown>): Promise<Timing[]> {
  const timings: Promise<Timing>[] = [];
  const timer = setInterval(() => timings.push(timeMove(click)), MOVE_EVERY_MS);
  await during.finally(() => clearInterval(timer));
  return Promise.all(timings);
}

/** A recap is in progress until its last page is out, and until then the next request is turned away. */
async function askForFile(ask: () => Promise<Answer>, ending: string): Promise<void> {
  const { message, text } = await ask();
  if (text.includes('still making')) return askForFile(ask, ending);
  if (!message?.attachments.some(({ filename }) => filename.endsWith(ending)))
    throw new Error(`In place of a ${ending} file the bot said: ${text}`);
}

/** Each time it is another game and another person, so that no picture is drawn from the cache. */
async function heavyWork(channel: Channel, [asker, leaver]: [Person, Person], game: string): Promise<void> {
  await askForFile(() => asker.command(channel, 'results game', { game }), '.png');
  await askForFile(() => asker.command(channel, 'results export', { season: 'season' }), '.csv');
  const { message } = await leaver.command(channel, 'privacy forget');
  if (!message) throw new Error('Nobody was forgotten');
  await leaver.click(message, at(buttonsOf(message), 0).label);
}

/** Each has a whole allowance to spend. Gives the number of exports that were served. */
async function flood(channel: Channel, [writer, exporter]: [Person, Person], during: Promise<void>): Promise<number> {
  const answers: Promise<Answer>[] = [];
  const timers = [
    setInterval(() => writer.say(writer.dm, LONG_DM), DM_EVERY_MS),
    setInterval(() => answers.push(exporter.command(channel, 'results export', { season: 'season' })), EXPORT_EVERY_MS),
  ];
  await during.finally(() => timers.forEach(clearInterval));
  return (await Promise.all(answers)).filter(({ message }) => message?.attachments.length).length;
}

function percentile99(times: number[]): number {
  return at(ascending(times), Math.floor(0.99 * (times.length - 1)));
}

export async function neighbour(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(100, database);
  const { discord } = rig;
  // The worker has a low priority, so on a busy machine a report can take long.
  discord.answerTimeoutMs = 2 * MINUTE;
  const venues = addChannels(discord, PLAYED).map((channel) => addPlayers(discord, channel));
  const school = addPlayers(discord, at(addChannels(discord, 1), 0), PUPILS);
  const annexe = school.channel.guild?.addChannel('annexe');
  if (!annexe) throw new Error('The school has no server');
  // They are in a running game, so their DMs have to be read.
  const flooders = addPlayers(discord, annexe, 2 * WEEKS);
  const games: string[] = [];
  await rig.withDatabase(async (store) => {
    for (const week of range(WEEKS)) {
      await seedGames(store, [school], (draft) => {
        games.push(draft.match.id);
        playToTheEnd(draft, week + 1);
      });
    }
    await store.db.outbox.deleteMany();
    await seedGames(store, [...venues, flooders]);
  });
  await rig.start('real');
  const click = clicker(venues.flatMap(({ players }) => players));
  await timeMoves(click, sleep(3000));

  const [busy, quiet]: [Timing[], Timing[]] = [[], []];
  let floodExports = 0;
  const ownDelay = monitorEventLoopDelay();
  ownDelay.enable();
  for (const [index, game] of games.entries()) {
    const pairFrom = (people: Person[]): [Person, Person] => [at(people, 2 * index), at(people, 2 * index + 1)];
    const began = performance.now();
    const work = heavyWork(school.channel, pairFrom(school.players), game);
    const flooding = flood(school.channel, pairFrom(flooders.players), work);
    busy.push(...(await timeMoves(click, flooding)));
    floodExports += await flooding;
    quiet.push(...(await timeMoves(click, sleep(performance.now() - began))));
  }
  await rig.close();
  const whole = (timings: Timing[]): number => percentile99(timings.map(({ ms }) => ms));
  const botOnly = (timings: Timing[]): number => percentile99(timings.map(({ ms, standInMs }) => ms - standInMs));
  const [busyMs, quietMs] = [whole(busy), whole(quiet)];
  return {
    neighbourLatencyRatio: busyMs / quietMs,
    neighbourBotOnlyRatio: botOnly(busy) / botOnly(quiet),
    neighbourBotOnlyP99Ms: botOnly(busy),
    neighbourP99Ms: busyMs,
    quietP99Ms: quietMs,
    neighbourFloodExports: floodExports,
    neighbourStandInStallMs: ownDelay.max / 1e6,
  };
}
