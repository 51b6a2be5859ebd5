import type { Answer } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { clicker, saved, throughput } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, PLAYERS, seedGames } from './seed.js';

const GAMES = 200;
const CLICKS = 2000;
const IN_FLIGHT = 50;
const BURST = 1000;

interface Run {
  rate: number;
  burst: { answer: Answer; ms: number }[];
}

async function measure(click: () => Promise<Answer>): Promise<Run> {
  const rates: number[] = [];
  for (const _lap of range(4)) rates.push(await throughput(click, CLICKS, IN_FLIGHT));
  const began = performance.now();
  const burst = await Promise.all(
    range(BURST).map(async () => ({ answer: await click(), ms: performance.now() - began })),
  );
  // The first lap only warms the process up.
  return { rate: median(rates.slice(1)), burst };
}

export async function moves(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(100, database);
  const venues = addChannels(rig.discord, GAMES).map((channel) => addPlayers(rig.discord, channel));
  await rig.withDatabase((store) => seedGames(store, venues));
  // One from each game in turn, so that a batch gains nothing from sharing a game.
  const click = clicker(range(PLAYERS).flatMap((seat) => venues.flatMap(({ players }) => players[seat] ?? [])));

  await rig.start('real');
  const real = await measure(click);
  await rig.stop();
  await rig.start('bare');
  const bare = await measure(click);
  await rig.close();

  const slowest = ({ burst }: Run): number => Math.max(...burst.map(({ ms }) => ms));
  const allowed = 3 * slowest(bare) + 3000;
  return {
    moveRatio: real.rate / bare.rate,
    lateAcks: real.burst.filter(({ answer, ms }) => !saved(answer) || ms > allowed).length,
    movesPerSecond: real.rate,
    bareAnswersPerSecond: bare.rate,
    burstMs: slowest(real),
    bareBurstMs: slowest(bare),
    slowestAckMs: Math.max(...real.burst.map(({ answer }) => answer.ackMs)),
  };
}
