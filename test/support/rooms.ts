import { guessCard } from '../../src/match/cards/watching.js';
import { sendPending } from '../../src/match/play/live/pending-lines.js';
import { guess } from '../../src/match/play/watching.js';
import { seatedAs } from '../../src/match/state/snapshot.js';
import { answerLine, lineText, prospectOf, sendStraight, straightTo } from '../../src/match/written/lines.js';
import { hear, question, readable } from '../../src/match/written/moves.js';
import { speak } from '../../src/match/written/speak.js';
import type { Action } from './match.js';

/** A DM that makes no move, from somebody who is in this game alone. */
export function tells(typed: string, details = {}): Action {
  return (draft, actor, game) => {
    const line = { id: game.inputId(), userId: actor.id, writtenAt: draft.now, text: lineText(typed), ...details };
    const seat = seatedAs(draft, actor);
    const hearing = hear(draft, seat, readable(draft, typed));
    if (straightTo([prospectOf(draft, seat, line, hearing)]) && sendStraight(draft, line)) return;
    answerLine(draft, line, hearing, question(draft, hearing));
  };
}

/** The id of the newest button in their DMs that would send a line. */
export function sendButton(game, name: string, label = '') {
  return game.messages
    .filter(({ reader }) => reader === game.actor(name).id)
    .flatMap(({ post }) => post.card.rows?.flat() ?? [])
    .findLast((button) => button.id.startsWith('send:') && button.label.includes(label))?.id;
}

export function taps(id?: string): Action {
  return (draft, actor, game) => {
    const [, , line, room] = (id ?? sendButton(game, actor.name)).split(':');
    return sendPending(draft, actor, { line, room, id: game.inputId() }, speak);
  };
}

/** The last tap of a guess, with the names picked. */
export function guesses(round: number, ...names: string[]): Action {
  return (draft, actor, game) =>
    guess(
      draft,
      actor,
      round,
      names.map((name) => game.seat(name)),
    );
}

export const opensGuess: Action = (draft, { id }) => guessCard(draft, id);
