import { type Button, type Card, notice, paragraphs } from '../../lib/card.js';
import { nameOf } from '../../lib/text.js';
import { controlId } from '../state/messages/ids.js';
import type { Snapshot } from '../state/snapshot.js';
import { tablesNeeded } from '../state/tables/division.js';
import { roomier } from '../state/tables/size.js';
import { dated } from './render-context.js';

/* What a lobby offers when it has more people than seats. */

export function waitingLines(snapshot: Snapshot): string[] {
  const { match, game, words } = snapshot;
  if (match.status !== 'lobby' || match.waiting.length === 0) return [];
  const [count, larger] = [tablesNeeded(snapshot), roomier(snapshot)];
  return [
    ...(larger ? [words.lobby.roomier(larger.label, larger.seats)] : []),
    count === 1 ? words.tables.couldBe(2 * game.minPlayers) : words.tables.offer(count),
    ...(typeof match.values.start === 'number' ? [words.lobby.timedLeaves(match.waiting.length)] : []),
  ];
}

export function roomierButtons(snapshot: Snapshot): Button[] {
  const [{ match, words }, larger] = [snapshot, roomier(snapshot)];
  return larger ? [{ id: controlId('enlarge', match.id), label: words.lobby.enlarge(larger.label) }] : [];
}

/** What Start asks before it leaves anybody waiting. The ways to seat everyone come first. */
export function startQuestion(snapshot: Snapshot): Card {
  const [{ id, seats, waiting, narrator }, { lobby, tables }] = [snapshot.match, snapshot.words];
  const [count, larger] = [tablesNeeded(snapshot), roomier(snapshot)];
  const answers: { lines: string[]; button: Button }[] = [];
  if (count > 1) {
    answers.push({
      lines: [tables.several(count), ...(narrator ? [tables.narrated(nameOf(narrator))] : [])],
      button: { id: controlId('tables', id), label: tables.start, style: 'primary' },
    });
  }
  if (larger?.seatsEveryone) {
    answers.push({
      lines: [lobby.larger(larger.label, seats.length + waiting.length)],
      button: { id: controlId('start', id, 'larger'), label: lobby.startLarger(larger.label), style: 'primary' },
    });
  }
  answers.push({
    lines: [tables.one(seats.length, waiting.length)],
    button: { id: controlId('start', id, 'one'), label: tables.startOne },
  });
  return dated(snapshot, {
    ...notice(...paragraphs(...answers.map(({ lines }) => lines))),
    rows: [answers.map(({ button }) => button)],
  });
}
