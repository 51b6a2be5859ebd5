import type { Move, Seat } from '../../../games/contract.js';
import type { Line } from '../../../games/saying.js';
import { SECOND } from '../../../lib/time/units.js';
import { renderContext } from '../../cards/render-context.js';
import { usersAt } from '../../state/seats.js';
import { inSecretPhase, lonePerson, running } from '../../state/snapshot.js';
import { closesAt } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { LAST_ROUND, roundOfTurns } from './turns.js';
import { announceWithTalk, lineOf } from './voice.js';

/* Computers do not put out the only person at a table before that person has had the chance to answer. */

function putsOut(draft: Draft, person: Seat, seat: Seat, move: Move): boolean {
  const { rules } = draft.game;
  const { state } = running(draft);
  const step = rules.move(state, seat, move);
  if ('refused' in step || rules.isOut?.(state, person) !== false || !rules.complete(step.state)) return false;
  return rules.isOut(rules.close(step.state).state, person);
}

/**
 * Returns whether `move` must wait for a defence, and asks for one if so. Everybody's next turn is then just before the
 * deadline, so that saying nothing saves nobody. Whoever has just had the floor has made their defence.
 */
export function waitsForDefence(draft: Draft, seat: Seat, move: Move): boolean {
  const [match, { now, words }] = [running(draft), draft];
  const { phase, state } = match;
  const [person, lastMoment] = [lonePerson(draft), (closesAt(phase) ?? now) - SECOND];
  if (person === undefined || now >= lastMoment || inSecretPhase(draft)) return false;
  if (phase.defence === 'given' || phase.grace?.seats.includes(person)) return false;
  if (!putsOut(draft, person, seat, move)) return false;
  phase.computers = roundOfTurns(draft, state, LAST_ROUND, lastMoment, 0);
  if (phase.defence === 'awaited') return true;
  phase.defence = 'awaited';
  const asked = lineOf(draft, seat, words.talk.defence(renderContext(draft).name(person)));
  announceWithTalk(draft, asked, words.talk.howToDefend, { ping: usersAt(match, [person]) });
  return true;
}

/** Returns whether the line ends the wait. A question or a pleasantry does not. */
export function noteDefence(draft: Draft, { sayings }: Line): boolean {
  const { phase } = running(draft);
  if (phase.defence !== 'awaited' || sayings.every(({ act }) => act === 'chat' || act.startsWith('ask-'))) return false;
  phase.defence = 'given';
  return true;
}
