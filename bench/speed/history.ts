import type { Channel, Message, Person } from '../../src/fake-discord/index.js';
import { at, chunks, range } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import type { Draft } from '../../src/match/play/draft.js';
import { closePhase, declareLastRound } from '../../src/match/play/phases.js';
import type { Store } from '../../src/store/store.js';
import { type Database, Rig } from './rig.js';
import { addPlayers, PLAYERS, seedGames } from './seed.js';

/** All of them ended today, so the server's table has to add up every one. */
const [FEW, MANY] = [100, 1000];
/** Those who ask have played as many games on both sides, since their own data is the answer. */
const OWN_GAMES = 10;
const ASKING_GROUPS = 2;
const OTHER_GROUPS = 8;
const [WARM_UPS, ASKS] = [10, 40];

/** Each command, and what its answer must say. */
const commands = {
  record: ['results me', `${OWN_GAMES} played`],
  serverTable: ['results server', '**1.**'],
  privacyData: ['privacy data', 'Here is everything'],
} as const;

interface Side {
  rig: Rig;
  channel: Channel;
  askers: Person[];
  times: Record<string, number[]>;
}

function playOut(draft: Draft): void {
  declareLastRound(draft);
  closePhase(draft, false);
  draft.outgoing.splice(0);
}

/** A game that was really played leaves a row for each player's panel. */
async function addPanels({ db }: Store): Promise<void> {
  for (const members of chunks(await db.member.findMany(), 1000)) {
    const data = members.map(({ gameId, userId }) => ({
      ownerId: gameId,
      gameId,
      key: `@${userId}`,
      channelId: '1',
      messageId: gameId,
    }));
    await db.board.createMany({ data });
  }
}

async function openSide(games: number, database: Database): Promise<Side> {
  const rig = await Rig.open(100, database);
  const channel = rig.discord.addGuild('Server').addChannel('games');
  const groups = (count: number): ReturnType<typeof addPlayers>[] =>
    range(count).map(() => addPlayers(rig.discord, channel));
  const [asking, others] = [groups(ASKING_GROUPS), groups(OTHER_GROUPS)];
  const venues = range(games).map((game) =>
    game < ASKING_GROUPS * OWN_GAMES ? at(asking, game % ASKING_GROUPS) : at(others, game % OTHER_GROUPS),
  );
  await rig.withDatabase(async (store) => {
    await seedGames(store, venues, playOut);
    await store.db.outbox.deleteMany();
    await addPanels(store);
  });
  await rig.start('real');
  return { rig, channel, askers: asking.flatMap(({ players }) => players), times: {} };
}

async function time(side: Side, key: string, expected: string, ask: () => Promise<{ text: string }>): Promise<void> {
  const began = performance.now();
  const { text } = await ask();
  side.times[key] = [...(side.times[key] ?? []), performance.now() - began];
  if (!text.includes(expected)) throw new Error(`For ${key} the bot said: ${text}`);
}

export async function history(database: Database): Promise<Record<string, number>> {
  const [many, few] = [await openSide(MANY, database), await openSide(FEW, database)];
  // The two take turns, so that whatever else the machine is doing slows both alike.
  for (const turn of range(WARM_UPS + ASKS)) {
    for (const [key, [path, expected]] of Object.entries(commands)) {
      for (const side of [many, few]) {
        const asker = at(side.askers, turn % side.askers.length);
        await time(side, key, expected, () => asker.command(side.channel, path));
        if (turn < WARM_UPS) side.times = {};
      }
    }
  }
  for (const turn of range(ASKING_GROUPS * PLAYERS)) {
    for (const side of [many, few]) {
      const asker = at(side.askers, turn);
      const warning = (await asker.command(side.channel, 'privacy forget')).message as Message;
      await time(side, 'privacyForget', 'You are forgotten', () => asker.click(warning, 'Forget me'));
    }
  }
  await Promise.all([many, few].map(({ rig }) => rig.close()));
  const took = Object.entries(many.times).map(([key, times]) => {
    const ms = median(times);
    return { key, ms, growth: ms / median(few.times[key] ?? []) };
  });
  return {
    historyGrowthRatio: Math.max(...took.map(({ growth }) => growth)),
    ...Object.fromEntries(took.map(({ key, ms }) => [`${key}Ms`, ms])),
    ...Object.fromEntries(took.map(({ key, growth }) => [`${key}GrowthRatio`, growth])),
  };
}
