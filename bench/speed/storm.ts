import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Message } from '../../src/fake-discord/index.js';
import { at } from '../../src/lib/lists.js';
import { HOUR, SECOND } from '../../src/lib/time/units.js';
import { placeMove } from '../../src/match/play/phases.js';
import { markPresent } from '../../src/match/play/seats/offers.js';
import { running } from '../../src/match/state/snapshot.js';
import { saved } from './clicks.js';
import { type Database, Rig } from './rig.js';
import { addChannels, addPlayers, PLAYERS, seedGames } from './seed.js';

const GAMES = 60;
const LIMIT_PER_SECOND = 50;

/** Each game's report, and for each player a new panel and the last edit of the old one. */
const NEEDED = GAMES * (1 + 2 * PLAYERS);

const IDEAL_MS = (NEEDED / LIMIT_PER_SECOND) * SECOND;

/** Time for the first round's opening and panels to go out. */
const FIRST_ROUND_MS = 20 * SECOND;

export async function storm(database: Database): Promise<Record<string, number>> {
  const rig = await Rig.open(1, database);
  const { discord } = rig;
  const venues = addChannels(discord, GAMES).map((channel) => addPlayers(discord, channel));
  const people = venues.flatMap(({ players }) => players);
  await rig.start('real');

  // As in any round after the first: the DM channels are known, and everyone has chosen.
  const deadline = Date.now() + FIRST_ROUND_MS;
  await rig.withDatabase(async (store) => {
    await store.db.person.createMany({
      data: people.map(({ id, dm }) => ({ id, dmChannelId: dm.id, createdAt: Date.now() - HOUR })),
    });
    await seedGames(store, venues, (draft) => {
      for (const [seat, player] of draft.match.seats.entries()) {
        placeMove(draft, seat, { do: 'build' });
        markPresent(player);
      }
      running(draft).phase.clock = { is: 'running', since: draft.now, timer: { deadline, remindAt: null } };
      draft.acted = [];
      draft.outgoing = [];
    });
  });
  await discord.until(() => people.every(({ dm }) => dm.messages.length > 0), 'the first panels', FIRST_ROUND_MS);
  await sleep(deadline - Date.now());

  const answers: Promise<Answer>[] = [];
  const clicking = setInterval(() => {
    const person = people.filter(({ dm }) => dm.messages.length > 1)[answers.length];
    if (person && Date.now() < deadline + IDEAL_MS) answers.push(person.click(at(person.dm.messages, 1), 'Good deed'));
  }, 100);
  await discord.until(() => people.every(({ dm }) => dm.messages.length > 1), 'the new panels', 3 * FIRST_ROUND_MS);
  const elapsed = (await rig.delivered()) - deadline;
  clearInterval(clicking);
  const unanswered = (await Promise.all(answers)).filter((answer) => !saved(answer)).length;
  const arrival = (messages: Message[]): number => Math.max(...messages.map(({ createdAt }) => createdAt)) - deadline;
  const made = discord.requests.filter((request) => request.global && request.at >= deadline);
  await rig.close();
  const sent = made.filter(({ route, status }) => route.includes('/messages') && status === 200).length;
  if (sent < NEEDED) throw new Error(`The storm sent ${sent} of ${NEEDED} messages and edits`);
  return {
    stormRatio: elapsed / IDEAL_MS,
    stormGlobal429s: made.filter(({ scope }) => scope === 'global').length,
    stormUnansweredClicks: unanswered,
    stormRequestsNeeded: NEEDED,
    stormRequestsMade: made.length,
    stormAnnouncedMs: arrival(venues.flatMap(({ channel }) => channel.messages)),
    stormPanelsMs: arrival(people.map(({ dm }) => at(dm.messages, 1))),
  };
}
