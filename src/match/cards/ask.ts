import type { Seat } from '../../games/contract.js';
import { type Button, buttonRows, type Card, notice } from '../../lib/card.js';
import { controlId } from '../state/messages/ids.js';
import type { Question } from '../state/question.js';
import { answerers, running, type Snapshot } from '../state/snapshot.js';
import { renderContext } from './render-context.js';

function nameRows(snapshot: Snapshot, seats: Seat[], ...path: Seat[]): Button[][] {
  const { label } = renderContext(snapshot);
  return buttonRows(
    seats.map((seat) => ({ id: controlId('ask', snapshot.match.id, ...path, seat), label: label(seat) })),
  );
}

export function whomToAskCard(snapshot: Snapshot): Card {
  return { ...notice(snapshot.words.ask.whom), rows: nameRows(snapshot, answerers(snapshot)) };
}

export function whatToAskCard(snapshot: Snapshot, whom: Seat): Card {
  const [{ id, state }, { game, words }] = [running(snapshot), snapshot];
  const button = (question: Extract<Question, string | Seat> | 'claim', label: string): Button => ({
    id: controlId('ask', id, whom, question),
    label,
    style: 'primary',
  });
  const others = game.rules.playing(state).filter((seat) => seat !== whom);
  return {
    ...notice(words.ask.what(renderContext(snapshot).name(whom))),
    rows: [
      [button('vote', words.ask.vote), button('suspect', words.ask.suspect), button(whom, words.ask.itself)],
      ...nameRows(snapshot, others, whom),
      [{ ...button('claim', words.ask.claim), style: undefined }],
    ],
  };
}
