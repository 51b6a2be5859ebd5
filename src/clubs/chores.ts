import { at } from '../games/lists.js';
import { DAY } from '../games/settings.js';
import { reschedule } from '../runtime/clock.js';
import type { Draft } from '../runtime/draft.js';
import { limits } from '../runtime/limits.js';
import { start } from '../runtime/lobby.js';
import { newSitter, type Person, seatOf } from '../runtime/match.js';
import { openLobby } from '../runtime/open-lobby.js';
import { type Courier, Undeliverable } from '../runtime/outbox/courier.js';
import { shortList } from '../runtime/pages.js';
import { notice } from '../runtime/post.js';
import { NoSuchGame, Refusal } from '../runtime/refusal.js';
import type { Runtime } from '../runtime/runtime.js';
import { type ServerSettings, serverSettings } from '../runtime/servers.js';
import { substitute, vacate } from '../runtime/substitutes.js';
import { literal } from '../runtime/text.js';
import { gameExists } from '../store/games.js';
import { ahead, timeOf } from './calendar.js';
import { clubTitle } from './cards.js';
import type { Chore, Club } from './club.js';
import { type ClubDraft, tellClub } from './draft.js';
import { postpone } from './meetings.js';
import { words } from './words/index.js';

type Seating = Extract<Chore, { do: 'seat' }>;

/** What to record in the club once the chore is done. */
type Report = (draft: ClubDraft) => void;

interface Job {
  runtime: Runtime;
  courier: Courier;
  club: Club;
}

function calendarOf(club: Club): number[] {
  return ahead(club).map((meeting) => timeOf(club, meeting));
}

/** Returns the game's channel. */
async function openTable(
  { runtime, courier, club }: Job,
  server: ServerSettings,
  seating: Seating,
  table: number,
): Promise<string> {
  const { id, players, groups } = at(seating.games, table);
  if (await gameExists(runtime.store, id)) return runtime.queue.read(id, ({ match }) => match.channelId);
  const text = words[server.language];
  if (runtime.now() > seating.until) throw new Refusal(text.tooLate);

  const home = club.venue.channelId;
  // An economy game has threads of its own, so it needs the channel. Each Cartel table is a thread.
  const name = `${text.table(seating.week, table + 1)} (${club.id.slice(-4)})`;
  const venue = groups
    ? club.venue
    : { ...club.venue, channelId: await courier.openThread(home, name), threads: false };
  const calendar = club.format === 'term' ? calendarOf(club) : undefined;
  const term = calendar ? { pace: 'async', early: false, rounds: calendar.length, round: 7 * DAY } : {};
  const opening = {
    id,
    kind: club.kind,
    venue,
    server,
    host: club.officer,
    club: { id: club.id, home, week: seating.week, calendar, groups },
  };
  await openLobby(runtime, opening, (draft) => {
    Object.assign(draft.match, {
      values: { ...club.values, ...term },
      seats: players.map((player) => newSitter(player.id, player.name)),
      waiting: seating.bench,
    });
    start(draft);
  });
  return venue.channelId;
}

async function seat(job: Job, seating: Seating): Promise<Report> {
  const server = await serverSettings(job.runtime.store, job.club.venue.guildId);
  const text = words[server.language];
  const names = (people: Person[]): string =>
    shortList(
      people.map(({ name }) => literal(name)),
      700,
      text.more,
    );
  const [lines, problems]: [string[], string[]] = [[], []];
  for (const [table, { players }] of seating.games.entries()) {
    try {
      lines.push(`<#${await openTable(job, server, seating, table)}>: ${names(players)}`);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Undeliverable)) throw error;
      problems.push(error instanceof Refusal ? error.message : text.noThread);
    }
  }
  return (draft) => {
    const { club, language } = draft;
    const meeting = club.meetings.findLast(({ state }) => state === 'held');
    if (lines.length === 0 && meeting) {
      club.gameId = null;
      postpone(draft, meeting, at(problems, 0));
    } else if (seating.games.some(({ groups }) => !groups)) {
      const bench = seating.bench.length > 0 ? [text.bench(names(seating.bench))] : [];
      const card = {
        ...notice(text.tables(seating.week), ...lines, ...new Set(problems), ...bench),
        title: clubTitle(club.kind, language),
      };
      tellClub(
        draft,
        card,
        seating.bench.map(({ id }) => id),
      );
    }
  };
}

/** Free seats go to the waiting list, in its order. */
function fillFreeSeats(draft: Draft): void {
  const { match } = draft;
  for (const { seat: free } of match.offers.filter((offer) => match.seats[offer.seat]?.userId === null)) {
    const [next] = match.waiting;
    if (next) substitute(draft, free, next);
  }
}

function updateGame(draft: Draft, club: Club, chore: Exclude<Chore, Seating>): void {
  const { match } = draft;
  if (match.status !== 'running') return;
  if (chore.do === 'reschedule') reschedule(draft, calendarOf(club));
  if (chore.do === 'join') {
    const barred = [...match.sat, ...match.looked, ...match.waiting.map(({ id }) => id)];
    if (!barred.includes(chore.person.id) && match.waiting.length < limits.waitingList)
      match.waiting.push(chore.person);
  }
  if (chore.do === 'leave') {
    const held = seatOf(match, chore.userId);
    match.waiting = match.waiting.filter(({ id }) => id !== chore.userId);
    if (held !== null) vacate(draft, held);
  }
  fillFreeSeats(draft);
}

export async function doChore(job: Job, chore: Chore): Promise<Report> {
  if (chore.do === 'seat') return seat(job, chore);
  const sat = await job.runtime.queue
    .change(job.club.gameId ?? '', (draft) => {
      updateGame(draft, job.club, chore);
      return [...draft.match.sat];
    })
    .catch((error: unknown): string[] => {
      if (!(error instanceof NoSuchGame)) throw error;
      return [];
    });
  return ({ club }) => {
    if (chore.do === 'leave' && sat.includes(chore.userId)) club.leavers.push(chore.userId);
  };
}
