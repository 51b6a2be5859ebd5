import { running, viewFor } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';
import { placeMove } from '../phases.js';
import { peopleAreOut } from './turns.js';
import { turnOf } from './voice.js';

/* A promise is public, so computers make one only at their own turn or in answer to another, and never after a secret move. */

function eachComputer(draft: Draft, says: 'promise' | 'answerProposal'): void {
  const [match, { rules, voice }] = [running(draft), draft.game];
  const say = voice?.[says];
  if (!say || peopleAreOut(draft)) return;
  for (const seat of rules.playing(match.state).filter((each) => match.seats[each]?.computer !== null)) {
    const move = say(viewFor(draft, seat), turnOf(draft, seat, 0));
    if (move) placeMove(draft, seat, move);
    if (move && says === 'promise') answerProposals(draft);
  }
}

export function answerProposals(draft: Draft): void {
  eachComputer(draft, 'answerProposal');
}

export function makePromises(draft: Draft): void {
  eachComputer(draft, 'promise');
}
