import type { Seat } from '../games/contract.js';
import { at } from '../lib/lists.js';
import { whyNotLastRound } from '../match/host/last-round.js';
import { carryOut } from '../match/host/powers.js';
import { reschedule } from '../match/play/clock.js';
import type { Draft } from '../match/play/draft.js';
import { declareLastRound } from '../match/play/phases.js';
import { substitute, vacate, withdrawal, withdrawChoice } from '../match/play/seats/substitutes.js';
import { isStranded, type Person } from '../match/state/match.js';
import { seatOf, usersAt } from '../match/state/seats.js';
import { livingPeople, type Snapshot } from '../match/state/snapshot.js';
import { closesAt } from '../match/state/time/phase.js';
import { SHORTEST_CALENDAR_PHASE } from '../match/state/time/schedule.js';
import type { ReadFirst } from '../runtime/queue.js';
import { NoSuchGame } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { findClub } from '../store/clubs.js';
import { holdData } from '../store/commit.js';
import { ahead, fitWeeks, timeOf, timesAhead } from './calendar.js';
import { clearChannel } from './channel.js';
import type { Club, Job } from './club.js';
import { newMember, readClub } from './club.js';
import { type ClubDraft, idsOf } from './draft.js';

type Update = Exclude<Job, { do: 'seat' }>;

/** Where a term's game has got to, which a host can change by advancing, extending or pausing it. */
export interface Progress {
  /** Null while the round has no clock. */
  deadline: number | null;
  /** After the open one. */
  roundsLeft: number;
  /** An empty seat has a choice standing, or somebody waiting for it. */
  unfilled: boolean;
  /** Its players who have been found to have left the server. */
  departed: string[];
  /** Everyone who plays, and then those who wait for a seat. */
  people: Person[];
  /** Those of them who have played from the start. */
  dealtIn: string[];
}

/** Where one person stands in a term's game. Whoever `sat` or `looked` can never have a seat in it. */
export type Participation = 'outside' | 'seated' | 'sat' | 'looked' | 'over';

function freeSeats({ match }: Snapshot): Seat[] {
  const offered = match.status === 'running' ? match.offers.map(({ seat }) => seat) : [];
  return offered.filter((seat) => match.seats[seat]?.userId === null && match.seats[seat].computer === null);
}

/** Free seats go to the waiting list, in its order. */
function fillFreeSeats(draft: Draft): void {
  for (const free of freeSeats(draft)) {
    withdrawChoice(draft, free);
    const [next] = draft.match.waiting;
    if (next) substitute(draft, free, next);
  }
}

function update(draft: Draft, club: Club, job: Update, channelIsFree: boolean): void {
  const { match } = draft;
  if (match.status !== 'running' || !match.club) return;
  if (job.do === 'reschedule') reschedule(draft, timesAhead(club));
  if (job.do === 'wrap-up' && whyNotLastRound(draft) === null) declareLastRound(draft);
  if (job.do === 'move') {
    const { channelId, threads } = club.venue;
    const stranded = match.channelId === match.club.home || isStranded(match);
    match.club.home = channelId;
    if (stranded && channelIsFree) {
      carryOut(draft, { power: 'move', by: job.by, plays: false, venue: { channelId, threads } });
    }
  }
  if (job.do === 'join') {
    const barred = [...match.sat, ...match.looked, ...match.waiting.map(({ id }) => id)];
    // The club's own size limits this list.
    if (!barred.includes(job.person.id)) match.waiting.push(job.person);
  }
  if (job.do === 'leave') {
    const held = seatOf(match, job.userId);
    match.waiting = match.waiting.filter(({ id }) => id !== job.userId);
    if (held !== null) vacate(draft, held, 'quit');
  }
  fillFreeSeats(draft);
}

/** Returns everyone who has sat in the game. */
export async function updateTermGame(runtime: Runtime, club: Club, job: Update): Promise<string[]> {
  const channelIsFree = job.do === 'move' && (await clearChannel(runtime, club.venue.channelId));
  let latest = job;
  // Whoever the job names may have been forgotten since it was read.
  const readJob: ReadFirst = async (tx) => {
    const stored = await holdData(runtime.store, tx, 'Club', club.id);
    const first = stored ? readClub(stored).jobs[0] : undefined;
    latest = first && first.do !== 'seat' ? first : { do: 'fill' };
  };
  const work = (draft: Draft): string[] => {
    update(draft, club, latest, channelIsFree);
    return draft.match.status === 'running' ? [...draft.match.sat] : [];
  };
  try {
    return await runtime.queue.change(club.gameId ?? '', work, readJob);
  } catch (error) {
    if (error instanceof NoSuchGame) return [];
    throw error;
  }
}

function participationIn({ match, game }: Snapshot, userId: string): Participation {
  if (match.status !== 'running') return 'over';
  const seat = seatOf(match, userId);
  if (seat !== null && game.rules.playing(match.state).includes(seat)) return 'seated';
  if (match.sat.includes(userId)) return 'sat';
  return match.looked.includes(userId) ? 'looked' : 'outside';
}

/** The game is asked, not the club, which keeps nothing of someone who has been forgotten. */
export async function participationOf(
  { store, queue }: Runtime,
  clubId: string,
  userId: string,
): Promise<Participation> {
  const row = await findClub(store, clubId);
  const club = row && readClub(row.data);
  if (!club?.gameId) return 'outside';
  const planned = club.jobs.flatMap((job) => (job.do === 'seat' ? job.games.flatMap(({ players }) => players) : []));
  if (planned.length > 0) return planned.some(({ id }) => id === userId) ? 'seated' : 'outside';
  return queue.read(club.gameId, (draft) => participationIn(draft, userId));
}

export function progressOf({ queue }: Runtime, gameId: string): Promise<Progress | null> {
  return queue.read(gameId, (draft) => {
    const { match, game } = draft;
    const term = game.club?.term;
    if (!term || match.status !== 'running') return null;
    const unfilled = freeSeats(draft).some((seat) => match.waiting.length > 0 || withdrawal(draft, seat) !== null);
    const departed = usersAt(
      match,
      match.offers.flatMap(({ seat, why }) => (why === 'left-server' ? seat : [])),
    );
    const seated = livingPeople(draft).map((seat) => at(match.seats, seat));
    return {
      deadline: closesAt(match.phase),
      roundsLeft: term.rounds(match.state) - match.phase.number,
      unfilled,
      departed,
      people: [...seated.map(({ userId, name }) => ({ id: userId ?? '', name })), ...match.waiting],
      dealtIn: seated.flatMap(({ userId, joined, since }) => (userId && !joined && since === 0 ? userId : [])),
    };
  });
}

/**
 * Once a term is dealt, its members are whoever plays or waits for a seat, however they came to. Someone who was dealt
 * in and is no member is in the middle of being forgotten, and is not enrolled again.
 */
function followSeats(club: Club, { people, dealtIn }: Progress): void {
  const [playing, known] = [idsOf(people), [...idsOf(club.members), ...dealtIn]];
  const newcomers = people.filter(({ id }) => !known.includes(id));
  club.members = [...club.members.filter(({ id }) => playing.includes(id)), ...newcomers.map(newMember)];
}

/** Keeps the members true, and exactly one date for each round that has yet to open. */
export function followGame({ club, now }: ClubDraft, progress: Progress): void {
  const { deadline, roundsLeft, unfilled } = progress;
  followSeats(club, progress);
  if (deadline === null) return;
  club.closesAt = deadline;
  if (unfilled) club.jobs.push({ do: 'fill' });
  const before = ahead(club).length;
  const from = Math.max(deadline, now) + SHORTEST_CALENDAR_PHASE;
  fitWeeks(club, roundsLeft, (meeting) => meeting.state === 'ahead' && timeOf(club, meeting) > from);
  if (ahead(club).length !== before) club.jobs.push({ do: 'reschedule' });
}
