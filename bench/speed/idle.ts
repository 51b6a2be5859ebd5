import type { Answer } from '../../src/fake-discord/index.js';
import { chunks, range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { HOUR } from '../../src/lib/time/units.js';
import { clicker, saved } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, PLAYERS, seedGames } from './seed.js';

const [FEW, MANY] = [100, 10_000];
const PLAYED = 20;
const MOVES = 800;

interface Side {
  rig: Rig;
  click(): Promise<Answer>;
  times: number[];
  /** How many DM channels it has read since its restart. */
  reads(): number;
}

/** Both sides see the same servers and channels, so that only the number of games differs. */
async function openSide(games: number, database: Database): Promise<Side> {
  const rig = await Rig.open(100, database);
  const channels = addChannels(rig.discord, MANY).slice(0, games);
  const played = channels.slice(0, PLAYED).map((channel) => addPlayers(rig.discord, channel));
  const waiting = channels.slice(PLAYED).map((channel) => ({
    channel,
    players: range(PLAYERS).map((seat) => ({ id: `${channel.id}${seat}`, name: `Player ${seat + 1}` })),
  }));
  await rig.withDatabase(async (store) => {
    await seedGames(store, waiting);
    await store.db.outbox.deleteMany();
    // The stand-in knows none of these channels, but a request to read one is counted all the same.
    const people = waiting.flatMap(({ players }) =>
      players.map(({ id }) => ({ id, dmChannelId: id, createdAt: Date.now() - HOUR })),
    );
    for (const some of chunks(people, 5000)) await store.db.person.createMany({ data: some });
    await seedGames(store, played);
  });
  await rig.start('real');
  await rig.stop();
  const before = rig.discord.requests.length;
  await rig.start('real');
  const reads = (): number =>
    rig.discord.requests.slice(before).filter(({ method, route }) => method === 'GET' && route.endsWith('/messages'))
      .length;
  return { rig, click: clicker(played.flatMap(({ players }) => players)), times: [], reads };
}

function measured({ rig, times }: Side): { kb: number; ms: number } {
  return { kb: rig.residentKb(), ms: median(times) };
}

export async function idle(database: Database): Promise<Record<string, number>> {
  const sides = [await openSide(MANY, database), await openSide(FEW, database)] as const;
  // The two take turns, so that whatever else the machine is doing slows both alike.
  for (const _move of range(MOVES)) {
    for (const { click, times } of sides) {
      const began = performance.now();
      if (!saved(await click())) throw new Error('A move was not saved');
      times.push(performance.now() - began);
    }
  }
  const [many, few] = [measured(sides[0]), measured(sides[1])];
  await Promise.all(sides.map(({ rig }) => rig.close()));
  return {
    idleMemoryRatio: many.kb / few.kb,
    idleLatencyRatio: many.ms / few.ms,
    idleRestartReads: sides[0].reads(),
    idleResidentMb: many.kb / 1024,
    idleMoveMs: many.ms,
  };
}
