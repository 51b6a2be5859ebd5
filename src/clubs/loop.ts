import { notice, withNews } from '../lib/card.js';
import { SECOND } from '../lib/time/units.js';
import { seasonCard } from '../reports/season.js';
import { Loop } from '../runtime/loop.js';
import { NotYet, type Sender } from '../runtime/outbox/sender.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings } from '../runtime/servers.js';
import { dueClubs, findClub, postponeClub, WOKEN } from '../store/clubs.js';
import { countOpenGamesOfClub } from '../store/games.js';
import { ahead, awaitedAt, timesAhead } from './calendar.js';
import { changeClub } from './change.js';
import type { Member } from './club.js';
import { type Club, readClub } from './club.js';
import { tellClub } from './draft.js';
import { doJob } from './jobs.js';
import { keepCalendar } from './meetings.js';
import { resign } from './members.js';
import { followGame, progressOf } from './term-game.js';

const POLL_MS = SECOND;
const RETRY_MS = 5 * SECOND;

/** Asked as a date falls due, so that nobody who has left the server is seated. No answer is no departure. */
async function departedFrom(club: Club, sender: Sender, now: number): Promise<string[]> {
  if ((timesAhead(club)[0] ?? Number.POSITIVE_INFINITY) > now) return [];
  const isThere = ({ id }: Member): Promise<boolean> => sender.isMember(club.venue.guildId, id).catch(() => true);
  const there = await Promise.all(club.members.map(isThere));
  return club.members.flatMap(({ id }, index) => (there[index] ? [] : id));
}

/** One step: a stored job if there is one, then the calendar, and last of all the end of the term. */
export async function step(runtime: Runtime, sender: Sender, id: string): Promise<void> {
  const { store, now } = runtime;
  const row = await findClub(store, id);
  if (!row) return;
  if (row.dueAt === WOKEN) await postponeClub(store, id, now());
  const club = readClub(row.data);
  const [job] = club.jobs;
  if (job) {
    const report = await doJob({ runtime, sender, club }, job);
    return changeClub(runtime, id, (draft) => {
      report(draft);
      draft.club.jobs.shift();
    });
  }
  const moreToStart = (each: Club): boolean =>
    each.gameId === null && (ahead(each).length > 0 || awaitedAt(each, now()) !== null);
  if (moreToStart(club) || (await countOpenGamesOfClub(store, id)) > 0) {
    const progress = club.gameId === null ? null : await progressOf(runtime, club.gameId);
    const gone = [...(progress?.departed ?? []), ...(await departedFrom(club, sender, now()))];
    return changeClub(runtime, id, (draft) => {
      for (const { id } of draft.club.members) if (gone.includes(id)) resign(draft, id);
      keepCalendar(draft);
      // A job that has come in meanwhile may be about to change the game.
      if (progress && draft.club.jobs.length === 0) followGame(draft, progress);
      // Once its last date has gone, the term may be over already.
      draft.settled = ahead(draft.club).length > 0 || ahead(club).length === 0;
    });
  }

  const { guildId } = club.venue;
  const table = await seasonCard(store, guildId, id, (await serverSettings(store, guildId)).language);
  await changeClub(runtime, id, (draft) => {
    if (moreToStart(draft.club)) return;
    draft.ended = true;
    tellClub(draft, withNews(draft.words.termOver, table ?? notice()));
  });
}

export function clubLoop(runtime: Runtime, sender: Sender, serving: () => number[]): Loop {
  const { store, log, now } = runtime;
  const attempt = (id: string): Promise<void> =>
    step(runtime, sender, id).catch((err: unknown) => {
      log.warn({ err, club: id }, 'a club’s step failed and will be tried again');
      return postponeClub(store, id, now() + Math.max(RETRY_MS, err instanceof NotYet ? err.ms : 0));
    });
  const loop: Loop = new Loop('clubs', POLL_MS, log, async () => {
    const due = await dueClubs(store, serving(), now());
    await Promise.all(due.map(attempt));
    if (due.length > 0) loop.wake();
  });
  return loop;
}
