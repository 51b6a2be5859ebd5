import { type Card, notice } from '../../lib/card.js';
import { SECOND } from '../../lib/time/units.js';
import { clearedDesk } from '../cards/buttons.js';
import type { Draft } from '../play/draft.js';
import { closePhase } from '../play/phases.js';
import { Refusal } from '../state/refusal.js';
import { type Actor, hasStake, mayRescue, runsTheGame } from '../state/roles.js';
import { phaseName, running, type Snapshot } from '../state/snapshot.js';
import { parsePhaseKey, phaseKey } from '../state/time/phase.js';
import type { Power } from '../words/en/powers.js';
import type { Request } from './effects.js';
import { deskCard, hostPanel } from './panel.js';
import { putToTheTable } from './petitions.js';
import { carryOut, powers } from './powers.js';

/** A typed Advance this soon after a timer or a deciding move was meant for the phase that that ended. */
const JUST_TURNED = 5 * SECOND;

export function checkHost({ match, words }: Snapshot, actor: Actor, power?: Power): void {
  const rescuing = power && powers[power].rescues && mayRescue(match, actor);
  if (!runsTheGame(match, actor) && !rescuing) throw new Refusal(words.host.hostOnly);
}

function stale(draft: Draft, actor: Actor, phase: string): Refusal {
  return new Refusal(draft.words.play.stale(phaseName(draft, parsePhaseKey(phase))), hostPanel(draft, actor));
}

function checkTiming(draft: Draft, actor: Actor, { power, phase }: Request): void {
  const { host } = draft.words;
  const open = running(draft).phase;
  if (phase !== undefined && phase !== phaseKey(open)) throw stale(draft, actor, phase);
  if (power !== 'advance') return;
  const justTurned = open.turnedAt !== null && draft.now - open.turnedAt < JUST_TURNED;
  const held = open.clock.is === 'held';
  if (phase === undefined ? justTurned : held) {
    throw new Refusal((held ? host.alreadyEnded : host.justOpened)(phaseName(draft, open)), hostPanel(draft, actor));
  }
}

/** Checks who is asking, each time, and then does it or puts it to the table. Returns their private answer. */
export function usePower(draft: Draft, actor: Actor, request: Request): Card {
  const { words } = draft;
  const { power } = request;
  const { withStake, despiteFault, inLobby, obstacle } = powers[power];
  checkHost(draft, actor, power);
  if (draft.match.status === 'lobby' && inLobby) {
    inLobby(draft, actor, request);
    return notice(words.host.done);
  }
  checkTiming(draft, actor, request);
  const problem = obstacle?.(draft);
  if (problem) throw new Refusal(problem);
  const match = running(draft);
  match.touchedAt = draft.now;
  const plays = hasStake(match, actor);
  const allowed = !plays || (despiteFault && match.pause?.why === 'fault') ? 'free' : withStake;
  if (allowed === 'never') throw new Refusal(words.powers[power].barred ?? words.host.playersCannotPeek);
  if (allowed === 'petition') return notice(putToTheTable(draft, actor, power, request.seat));
  if (allowed === 'once-a-phase') {
    if (match.phase.spent.powers.includes(power)) throw new Refusal(words.powers[power].usedUp ?? '');
    match.phase.spent.powers.push(power);
  }
  const answer = carryOut(draft, { ...request, by: actor, plays });
  if (typeof answer !== 'string') return answer;
  const stillRuns = draft.match.status === 'running' && runsTheGame(match, actor);
  return stillRuns ? hostPanel(draft, actor, `✅ ${answer}`) : clearedDesk(draft, `✅ ${answer}`);
}

/** Lets a held result out. It is the narrator's ordinary job and announces itself, so it is not logged. */
export function release(draft: Draft, actor: Actor, phase: string): Card {
  checkHost(draft, actor);
  if (hasStake(draft.match, actor)) throw new Refusal(draft.words.host.narratorOnly);
  const match = running(draft);
  if (match.phase.clock.is !== 'held' || phase !== phaseKey(match.phase)) throw stale(draft, actor, phase);
  match.touchedAt = draft.now;
  closePhase(draft, false);
  return deskCard(draft, actor);
}
