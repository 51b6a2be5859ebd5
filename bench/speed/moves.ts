import type { Answer, Person } from '../../src/fake-discord/index.js';
import { at, range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { clicker, saved, throughput } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, PLAYERS, seedGames } from './seed.js';

const GAMES = 200;
const CLICKS = GAMES * PLAYERS;
const IN_FLIGHT = 50;
const BURST = 1000;
const STRETCHES = 3;

/** A rate a second, with the CPU time that each one cost the bot and the stand-in. */
interface Rate {
  rate: number;
  botMs: number;
  standInMs: number;
}

/** The median of a few stretches, after one that only warms the process up. */
async function measure(rig: Rig, stretch: (index: number) => Promise<number>): Promise<Rate> {
  const stretches: Rate[] = [];
  for (const index of range(STRETCHES + 1)) {
    const [botBefore, before] = [await rig.cpuMs(), process.cpuUsage()];
    const rate = await stretch(index);
    const { user, system } = process.cpuUsage(before);
    stretches.push({
      rate,
      botMs: ((await rig.cpuMs()) - botBefore) / CLICKS,
      standInMs: (user + system) / 1000 / CLICKS,
    });
  }
  const middle = (key: keyof Rate): number => median(stretches.slice(1).map((each) => each[key]));
  return { rate: middle('rate'), botMs: middle('botMs'), standInMs: middle('standInMs') };
}

async function burst(click: () => Promise<Answer>): Promise<{ answer: Answer; ms: number }[]> {
  const began = performance.now();
  return Promise.all(range(BURST).map(async () => ({ answer: await click(), ms: performance.now() - began })));
}

/** One player from each game in turn, so that a batch gains nothing from sharing a game. */
async function openGames(database: Database, early: boolean): Promise<{ rig: Rig; players: Person[] }> {
  const rig = await Rig.open(1000, database);
  const venues = addChannels(rig.discord, GAMES).map((channel) => addPlayers(rig.discord, channel));
  await rig.withDatabase((store) => seedGames(store, venues, undefined, { early }));
  await rig.start('real');
  return { rig, players: range(PLAYERS).flatMap((seat) => venues.map(({ players }) => at(players, seat))) };
}

async function switchTo(rig: Rig, which: 'bare' | 'bare-rounds'): Promise<void> {
  await rig.stop();
  await rig.start(which);
}

export async function moves(database: Database): Promise<Record<string, number>> {
  const { rig, players } = await openGames(database, false);
  const click = clicker(players);
  const stretch = (): Promise<number> => throughput(click, CLICKS, IN_FLIGHT);
  const [real, realBurst] = [await measure(rig, stretch), await burst(click)];
  await switchTo(rig, 'bare');
  const [bare, bareBurst] = [await measure(rig, stretch), await burst(click)];
  await rig.close();

  const [burstMs, bareBurstMs] = [
    Math.max(...realBurst.map(({ ms }) => ms)),
    Math.max(...bareBurst.map(({ ms }) => ms)),
  ];
  return {
    moveRatio: real.rate / bare.rate,
    moveCpuRatio: bare.botMs / real.botMs,
    lateAcks: realBurst.filter(({ answer, ms }) => !saved(answer) || ms > 3 * bareBurstMs + 3000).length,
    movesPerSecond: real.rate,
    bareAnswersPerSecond: bare.rate,
    moveCpuMs: real.botMs,
    bareCpuMs: bare.botMs,
    standInCpuMs: bare.standInMs,
    burstMs,
    bareBurstMs,
    slowestAckMs: Math.max(...realBurst.map(({ answer }) => answer.ackMs)),
  };
}

/** Everyone chooses, which ends the round. The clock stops when its reports, new panels and retired panels are all out. */
export async function rounds(database: Database): Promise<Record<string, number>> {
  const { rig, players } = await openGames(database, true);
  const click = clicker(players);
  const wholeRound = async (): Promise<number> => {
    const began = Date.now();
    await throughput(click, CLICKS, IN_FLIGHT);
    return (1000 * CLICKS) / ((await rig.delivered()) - began);
  };
  const real = await measure(rig, wholeRound);
  if (players.some(({ dm }) => dm.messages.length !== STRETCHES + 2)) throw new Error('A round did not end');
  await switchTo(rig, 'bare');
  const bare = await measure(rig, () => throughput(click, CLICKS, IN_FLIGHT));
  await switchTo(rig, 'bare-rounds');
  const bareRounds = await measure(rig, wholeRound);
  await rig.close();
  return {
    wholeRoundRatio: real.rate / bare.rate,
    bareRoundRatio: bareRounds.rate / bare.rate,
    roundOverBareRoundRatio: real.rate / bareRounds.rate,
    wholeRoundCpuRatio: bare.botMs / real.botMs,
    wholeRoundMovesPerSecond: real.rate,
    wholeRoundCpuMs: real.botMs,
    bareRoundCpuMs: bareRounds.botMs,
    wholeRoundStandInCpuMs: real.standInMs,
  };
}
