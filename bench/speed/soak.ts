import { at, chunks, range } from '../../src/lib/lists.js';
import { mean } from '../../src/lib/statistics.js';
import { clicker, throughput } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, PLAYERS, seedGames } from './seed.js';

/** Ten times the games of the `moves` part, in waves. */
const WAVES = 20;
const GAMES_A_WAVE = 100;
const ROUNDS = 2;

/** One bot plays wave after wave of games, each with other people, to their endings and debriefs. */
async function residentByQuarter(database: Database, flags: string[]): Promise<number[]> {
  const rig = await Rig.open(1000, database);
  rig.flags.push(...flags);
  const { discord } = rig;
  const all = addChannels(discord, WAVES * GAMES_A_WAVE).map((channel) => addPlayers(discord, channel));
  // All before the bot starts, since SQLite takes one writer.
  await rig.withDatabase((store) => seedGames(store, all, undefined, { rounds: ROUNDS }));
  await rig.start('real');
  const residentMb: number[] = [];
  for (const venues of chunks(all, GAMES_A_WAVE)) {
    const players = venues.flatMap((venue) => venue.players);
    const click = clicker(players);
    for (const _round of range(ROUNDS)) {
      await rig.delivered();
      await throughput(click, GAMES_A_WAVE * PLAYERS, 50);
    }
    await rig.delivered();
    residentMb.push(rig.residentKb() / 1024);
  }
  await rig.withDatabase(async ({ db }) => {
    if ((await db.game.count({ where: { status: 'over' } })) < WAVES * GAMES_A_WAVE)
      throw new Error('A game did not end');
  });
  await rig.close();
  return chunks(residentMb, WAVES / 4).map(mean);
}

function figuresOf(name: string, quarters: number[]): Record<string, number> {
  return {
    [`${name}GrowthRatio`]: at(quarters, 3) / at(quarters, 2),
    ...Object.fromEntries(quarters.map((mb, index) => [`${name}Quarter${index + 1}Mb`, mb])),
  };
}

/** With memory to spare V8 collects late, which could hide a slow leak. In a small heap, a leak would end the bot. */
export async function soak(database: Database): Promise<Record<string, number>> {
  return {
    ...figuresOf('soak', await residentByQuarter(database, [])),
    ...figuresOf('smallHeap', await residentByQuarter(database, ['--max-old-space-size=128'])),
  };
}
