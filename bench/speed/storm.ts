import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../../src/fake-discord/index.js';
import { at } from '../../src/lib/lists.js';
import { placeMove } from '../../src/match/play/phases.js';
import { running } from '../../src/match/state/snapshot.js';
import { saved } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, seedGames } from './seed.js';

const GAMES = 100;

/** Twelve requests a game, at Discord's fifty a second. */
const IDEAL_MS = 24_000;

export async function storm(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(1, database);
  const { discord } = rig;
  const venues = addChannels(discord, GAMES).map((channel) => addPlayers(discord, channel));
  const people = venues.flatMap(({ players }) => players);
  await rig.start('real');

  // As in any round after the first: the DM channels are known, and everyone has chosen.
  const deadline = Date.now() + 2000;
  await rig.withDatabase(async (store) => {
    await store.db.person.createMany({
      data: people.map(({ id, dm }) => ({ id, dmChannelId: dm.id, createdAt: Date.now() })),
    });
    await seedGames(store, venues, (draft) => {
      for (const seat of draft.match.seats.keys()) placeMove(draft, seat, { do: 'build' });
      running(draft).phase.clock = { is: 'timed', deadline, remindAt: null };
      draft.outgoing.splice(0);
    });
  });

  const answers: Promise<Answer>[] = [];
  const undelivered = (): boolean =>
    people.some(({ dm }) => dm.messages.length === 0) || venues.some(({ channel }) => channel.messages.length === 0);
  while (undelivered()) {
    if (Date.now() > deadline + 3 * IDEAL_MS) throw new Error('The storm was not delivered');
    const person = people.filter(({ dm }) => dm.messages.length > 0)[answers.length];
    if (person) answers.push(person.click(at(person.dm.messages, 0), 'Good deed'));
    await sleep(100);
  }
  const elapsed = Date.now() - deadline;
  const unanswered = (await Promise.all(answers)).filter((answer) => !saved(answer)).length;
  const announced = Math.max(...venues.map(({ channel }) => at(channel.messages, 0).createdAt));
  await rig.close();
  return {
    stormRatio: elapsed / IDEAL_MS,
    stormGlobal429s: discord.requests.filter(({ scope }) => scope === 'global').length,
    stormUnansweredClicks: unanswered,
    stormAnnouncedMs: announced - deadline,
  };
}
