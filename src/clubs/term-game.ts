import { carryOut } from '../match/host/powers.js';
import { reschedule } from '../match/play/clock.js';
import type { Draft } from '../match/play/draft.js';
import { substitute, vacate } from '../match/play/substitutes.js';
import { limits } from '../match/state/limits.js';
import { closesAt } from '../match/state/phase.js';
import { SHORTEST_CALENDAR_PHASE } from '../match/state/schedule.js';
import { seatOf } from '../match/state/seats.js';
import { NoSuchGame } from '../runtime/queue.js';
import type { Runtime } from '../runtime/runtime.js';
import { gameIn } from '../store/games.js';
import { ahead, fitWeeks, timeOf, timesAhead } from './calendar.js';
import type { Club, Job } from './club.js';
import type { ClubDraft } from './draft.js';

type Update = Exclude<Job, { do: 'seat' }>;

/** Where a term's game has got to, which a host can change by advancing, extending or pausing it. */
export interface Progress {
  deadline: number;
  /** After the open one. */
  roundsLeft: number;
}

/** Free seats go to the waiting list, in its order. */
function fillFreeSeats(draft: Draft): void {
  const { match } = draft;
  if (match.status !== 'running') return;
  for (const { seat: free } of match.offers.filter((offer) => match.seats[offer.seat]?.userId === null)) {
    const [next] = match.waiting;
    if (next) substitute(draft, free, next);
  }
}

function update(draft: Draft, club: Club, job: Update, channelIsFree: boolean): void {
  const { match } = draft;
  if (match.status !== 'running' || !match.club) return;
  if (job.do === 'reschedule') reschedule(draft, timesAhead(club));
  if (job.do === 'wrap-up') {
    const step = draft.game.rules.lastRoundNow?.(match.state);
    if (step && 'state' in step) match.state = step.state;
  }
  if (job.do === 'move') {
    const { channelId, threads } = club.venue;
    const stranded = match.channelId === match.club.home;
    match.club.home = channelId;
    if (stranded && channelIsFree) {
      carryOut(draft, { power: 'move', by: job.by, plays: false, venue: { channelId, threads } });
    }
  }
  if (job.do === 'join') {
    const barred = [...match.sat, ...match.looked, ...match.waiting.map(({ id }) => id)];
    if (!barred.includes(job.person.id) && match.waiting.length < limits.waitingList) match.waiting.push(job.person);
  }
  if (job.do === 'leave') {
    const held = seatOf(match, job.userId);
    match.waiting = match.waiting.filter(({ id }) => id !== job.userId);
    if (held !== null) vacate(draft, held, 'quit');
  }
  fillFreeSeats(draft);
}

/** Returns everyone who has sat in the game. */
export async function updateTermGame({ store, queue }: Runtime, club: Club, job: Update): Promise<string[]> {
  const channelIsFree = job.do === 'move' && (await gameIn(store, [club.venue.channelId])) === null;
  try {
    return await queue.change(club.gameId ?? '', (draft) => {
      update(draft, club, job, channelIsFree);
      return draft.match.status === 'running' ? [...draft.match.sat] : [];
    });
  } catch (error) {
    if (error instanceof NoSuchGame) return [];
    throw error;
  }
}

export function progressOf({ queue }: Runtime, gameId: string): Promise<Progress | null> {
  return queue.read(gameId, ({ match, game }) => {
    const [term, deadline] = [game.club?.term, match.status === 'running' && closesAt(match.phase)];
    if (!term || !deadline || match.status !== 'running') return null;
    return { deadline, roundsLeft: term.rounds(match.state) - match.phase.number };
  });
}

/** Keeps exactly one date for each round that has yet to open. */
export function followGame({ club, now }: ClubDraft, { deadline, roundsLeft }: Progress): void {
  const before = ahead(club).length;
  const from = Math.max(deadline, now) + SHORTEST_CALENDAR_PHASE;
  fitWeeks(club, roundsLeft, (meeting) => meeting.state === 'ahead' && timeOf(club, meeting) > from);
  if (ahead(club).length !== before) club.jobs.push({ do: 'reschedule' });
}
