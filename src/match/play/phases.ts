import type { GameEvent, Move, Refused, Seat, Step } from '../../games/contract.js';
import { renderContext } from '../cards/render-context.js';
import { patience } from '../state/limits.js';
import { type Change, paceOf } from '../state/match.js';
import type { Outgoing } from '../state/messages/outgoing.js';
import { Refusal } from '../state/refusal.js';
import { usersAt } from '../state/seats.js';
import { inSecretPhase, running, viewFor } from '../state/snapshot.js';
import { phaseKey } from '../state/time/phase.js';
import { wakingTime } from '../state/time/schedule.js';
import { newPhase, shiftClocks } from './clock.js';
import { digestOf } from './digest.js';
import { awaitOpening } from './downtime.js';
import { type Draft, record } from './draft.js';
import { finish } from './ending.js';
import { lowerBuriedBoard, phaseBoard } from './live/boards.js';
import { ownerOf } from './live/feature.js';
import { reconcile } from './live/reconcile.js';
import { addressOf, announce, announceLine } from './post.js';
import { waitForHost } from './practice.js';
import { judgeSilence } from './seats/idleness.js';
import { dropIdleOffers, withdrawOffer } from './seats/offers.js';
import { graceFor } from './talk.js';
import { wakeFollowers } from './watching.js';

type Cause = 'early' | 'deadline' | 'hand';

function tell(draft: Draft, events: GameEvent[], opened: boolean): void {
  const { match, game } = draft;
  const view = viewFor(draft, 'public');
  const news = events.filter(({ audience }) => audience === 'everyone');

  for (const { group, ping = [], ...told } of game.wording.announce(news, view, renderContext(draft), opened)) {
    const to = addressOf(draft, group);
    if ('card' in told) announce(draft, told.card, usersAt(match, ping), to);
    else announceLine(draft, told.line, usersAt(match, ping), to);
  }
}

/** Tells the news that ended the last phase, and opens the one that the match is now in. */
export function tellOpening(draft: Draft, events: GameEvent[], afterSecrets = false): void {
  const match = running(draft);
  for (const player of match.seats) player.active = false;
  const before = draft.outgoing.length;
  tell(draft, events, true);
  if (afterSecrets) wakeFollowers(draft);
  const digest: Outgoing[] = digestOf(draft);
  draft.outgoing.push(...digest);
  reconcile(ownerOf(draft), phaseBoard);
  awaitOpening(
    draft,
    draft.outgoing.slice(before).filter((each) => !digest.includes(each)),
  );
}

/** Stores a step of the rules and tells everyone what they may know of it. */
function applyStep(draft: Draft, { state, events, practice }: Step<unknown, GameEvent>, byItself = false): void {
  const [match, { game, now }] = [running(draft), draft];
  const next = game.rules.phase(state);
  const opens = next !== null && phaseKey(next) !== phaseKey(match.phase);
  const [grace, wasSecret] = [opens ? graceFor(draft) : undefined, opens && inSecretPhase(draft)];
  if (opens || !next) draft.closed.set(phaseKey(match.phase), { before: match.state, after: state });
  match.state = state;
  for (const event of practice ? [] : events) record(draft, event);
  dropIdleOffers(match, game);
  if (opens) {
    if (match.pause) {
      shiftClocks(draft, now - match.pause.since);
      match.pause.since = now;
    }
    match.phase = { ...newPhase(draft, state, next, byItself), grace };
    match.petition = null;
    const tellHost = practice ? waitForHost(draft) : null;
    tellOpening(draft, events, wasSecret);
    tellHost?.();
  } else if (events.length > 0) tell(draft, events, false);
  if (!next) finish(draft, null);
}

export function closePhase(draft: Draft, byItself: boolean): void {
  const [match, { game }] = [running(draft), draft];
  const { clock } = match.phase;
  const step = game.rules.close(match.state);
  if (!step.practice) record(draft, { type: 'move', audience: 'sealed', seat: null, move: { do: 'deadline' } });
  applyStep(draft, step, byItself);
  for (const seat of clock.is === 'held' ? clock.quitting : []) {
    if (draft.match === match && game.rules.playing(match.state).includes(seat)) quitSeat(draft, seat);
  }
}

/** Stops taking moves. A narrator sees a secret phase's result first, and it waits for them a while. */
export function endPhase(draft: Draft, cause: Cause): void {
  const [match, { now }] = [running(draft), draft];
  const { phase } = match;
  phase.excused ||= phase.clock.is === 'opening';
  const prod = phase.excused ? null : judgeSilence(draft, cause === 'deadline');
  if (match.narrator && inSecretPhase(draft)) {
    phase.clock = { is: 'held', until: wakingTime(match, now + patience.hold[paceOf(match)]), quitting: [] };
    phase.turnedAt = cause === 'hand' ? null : now;
    draft.callsNarrator = true;
  } else {
    closePhase(draft, cause !== 'hand');
  }
  prod?.();
}

/** DMs from downtime are read person by person, so a phase is not decided until everyone's have been. */
export function endIfComplete(draft: Draft, waitForUnread: boolean = draft.unread): void {
  const { match, game, now } = draft;
  if (match.status !== 'running' || match.phase.clock.is === 'held' || match.pause) return;
  const { phase } = match;
  const complete = game.rules.complete(match.state) && phase.earliestEnd === undefined;
  if (complete && waitForUnread) phase.closing ??= { at: now, byHand: false };
  else if (!phase.closing?.byHand) phase.closing = null;
  if (complete && !waitForUnread) endPhase(draft, 'early');
}

function allowed({ match, game }: Draft, step: Step<unknown, GameEvent> | Refused): Step<unknown, GameEvent> {
  if ('refused' in step) throw new Refusal(game.wording.refusal(step.refused, match.language));
  return step;
}

export function quitSeat(draft: Draft, seat: Seat): void {
  const match = running(draft);
  const step = allowed(draft, draft.game.rules.quit(match.state, seat));
  if (match.petition?.seat === seat) match.petition = null;
  // A held result is settled already, and a quit before it came out would change it.
  if (match.phase.clock.is === 'held') {
    match.phase.clock.quitting.push(seat);
    withdrawOffer(match, seat);
    return;
  }
  record(draft, { type: 'move', audience: 'sealed', seat, move: { do: 'quit' } });
  applyStep(draft, step);
}

export function declareLastRound(draft: Draft): void {
  const step = draft.game.rules.lastRoundNow?.(running(draft).state);
  if (step) applyStep(draft, allowed(draft, step));
}

export function regulate(draft: Draft, { group, on }: Change): void {
  const step = draft.game.rules.regulation?.set(running(draft).state, group, on);
  if (step) applyStep(draft, allowed(draft, step));
}

/** The one way a move reaches the rules, from people and computer players alike. Returns whether it was only talk. */
export function placeMove(draft: Draft, seat: Seat, move: Move): boolean {
  const step = allowed(draft, draft.game.rules.move(running(draft).state, seat, move));
  const talk = step.talk || undefined;
  if (!step.practice) record(draft, { type: 'move', audience: 'sealed', seat, move: step.made ?? move, talk });
  // Talk can change anybody's panel, so it does not get the short cut that follows a move.
  if (!talk) draft.acted.push(seat);
  applyStep(draft, step);
  if (step.events.length > 0 && !draft.game.rules.complete(step.state)) lowerBuriedBoard(draft);
  return talk === true;
}
