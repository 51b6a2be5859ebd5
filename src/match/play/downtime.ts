import { formatLength } from '../../lib/time/length.js';
import { MINUTE, SECOND } from '../../lib/time/units.js';
import { paceOf } from '../state/match.js';
import { type Address, isPublic, type Outgoing, placeOf } from '../state/messages/outgoing.js';
import { running } from '../state/snapshot.js';
import { closesAt, phaseKey, timerOf } from '../state/time/phase.js';
import { policyOf, wakingTime } from '../state/time/schedule.js';
import { shiftClocks } from './clock.js';
import type { Draft } from './draft.js';
import { announceClock } from './live/notes.js';

/*
 * One rule covers all lost time: a phase's clock runs only while its public opening has been delivered and the bot can
 * hear and answer. The runtime reports each of the two, and whatever time either took is given back here.
 */

/** Lost time is always given back. It is worth a message from five minutes, or a twentieth of the phase. */
const NOTABLE = { always: 5 * MINUTE, share: 20, never: 3 * SECOND };

/** Games due before this may have something to announce, and should not wait to be touched. */
export function wakeUntil(now: number, lost: number): number {
  return lost >= NOTABLE.always ? Number.MAX_SAFE_INTEGER : now + lost * NOTABLE.share;
}

function restore(draft: Draft, lost: number, why: 'downtime' | 'late'): void {
  const [match, { words }] = [running(draft), draft];
  const { phase, pause, language } = match;
  shiftClocks(draft, lost);
  if (lost < NOTABLE.never || lost < Math.min(NOTABLE.always, phase.length / NOTABLE.share)) return;
  phase.excused = true;
  if (pause || closesAt(phase) === null) return;
  const news = policyOf(match).is === 'daily' ? words.times[`${why}Daily`] : words.play[why];
  announceClock(draft, news(formatLength(lost, language)));
}

/** The bot could not hear or answer for this long, until lately. */
export function giveBack(draft: Draft, lost: number): void {
  const { match, now } = draft;
  if (match.status !== 'running') {
    match.touchedAt += lost;
    return;
  }
  const { phase, pause } = match;
  const since = phase.clock.is === 'running' ? phase.clock.since : phase.openedAt;
  // A clock that had yet to start lost nothing by it.
  const owed = phase.clock.is === 'opening' ? 0 : Math.min(lost, now - since);
  // At a live table one click that Discord gave up on may be all that somebody had time for.
  if (owed >= NOTABLE.never && paceOf(match) === 'live') phase.excused = true;
  if (pause)
    match.pause = { ...pause, since: Math.min(now, pause.since + owed), until: wakingTime(match, pause.until + lost) };
  restore(draft, owed, 'downtime');
}

/** Holds the open phase's clock until all that this input has said in public has been delivered. */
export function awaitOpening(draft: Draft, told: Outgoing[]): void {
  const { phase } = running(draft);
  const places = new Map(told.filter(isPublic).map(({ to }) => [placeOf(to), to] as const));
  if (places.size > 0) phase.clock = { is: 'opening', unseenIn: [...places.keys()], timer: timerOf(phase) };
  for (const to of places.values()) draft.outgoing.push({ task: 'opened', to, phase: phaseKey(phase) });
}

export function startClock(draft: Draft): void {
  const { phase } = running(draft);
  if (phase.clock.is === 'opening') phase.clock = { is: 'running', since: draft.now, timer: phase.clock.timer };
}

export function openingArrived(draft: Draft, key: string, to: Address): void {
  const { match, now } = draft;
  if (match.status !== 'running' || phaseKey(match.phase) !== key) return;
  const { phase, pause } = match;
  const { clock } = phase;
  if (clock.is !== 'opening') return;
  clock.unseenIn = clock.unseenIn.filter((place) => place !== placeOf(to));
  if (clock.unseenIn.length > 0) return;
  startClock(draft);
  // Every message takes a moment, which is not worth redrawing every deadline for. A pause gives its own time back.
  const late = (pause?.since ?? now) - phase.openedAt;
  if (late >= NOTABLE.never) restore(draft, late, 'late');
}
