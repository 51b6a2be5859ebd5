import type { RenderContext, Viewer } from '../../games/contract.js';
import { type Button, timestamp } from '../../lib/card.js';
import { at, range } from '../../lib/lists.js';
import { COMPUTER_MARK, distinctNames, literal } from '../../lib/text.js';
import { HOUR } from '../../lib/time/units.js';
import type { Draft } from '../play/draft.js';
import { controlId } from '../state/ids.js';
import { type Match, paceOf, phaseKey } from '../state/match.js';

export function labelsOf(match: Match): string[] {
  return distinctNames(
    match.seats.map(({ name, computer }) => (computer === null ? name : `${name} ${COMPUTER_MARK}`)),
  );
}

/** How far off it is, and when that is by the reader's own clock. */
export function when(time: number, now: number): string {
  return `${timestamp(time, 'R')} (${timestamp(time, time - now < HOUR ? 't' : 'f')})`;
}

function clockLine({ match, game, words }: Draft): string {
  const { turn, pause } = match;
  const { clock } = words.play;
  if (!turn) return '';
  if (pause) return pause.why === 'host' ? clock.paused(when(pause.until, pause.since)) : clock.stopped;
  const narrator = game.wording.about(match.language).narrator;
  if (turn.heldUntil !== null) return clock.held(narrator, timestamp(turn.heldUntil, 'R'));
  return turn.deadline === null ? clock.byHand(narrator) : clock.closes(when(turn.deadline, turn.openedAt));
}

function speakingTurns({ match, game }: Draft): number[] {
  const deadline = match.turn?.deadline ?? null;
  if (!match.turn || deadline === null || paceOf(match) !== 'live') return [];
  const count = game.rules.phase(match.state)?.turns ?? 1;
  const each = match.turn.length / count;
  return range(count).map((index) => deadline - (count - index) * each);
}

export function renderContext(draft: Draft): RenderContext {
  const { id, language, turn } = draft.match;
  const phase = turn ? phaseKey(turn) : '';
  let labels: string[] | undefined;
  const label = (seat: number): string => {
    labels ??= labelsOf(draft.match);
    return at(labels, seat);
  };
  return {
    language,
    name: (seat) => literal(label(seat)),
    label,
    clock: clockLine(draft),
    turns: speakingTurns(draft),
    closed: turn?.heldUntil !== null,
    moveId: (move) => controlId('move', id, phase, move.do, move.target ?? ''),
    aimId: (verb) => controlId('aim', id, phase, verb),
    backId: controlId('aim', id, phase, ''),
    speakId: controlId('speak', id, 'floor', language),
  };
}

export function viewFor({ match, game }: Draft, viewer: Viewer): unknown {
  return game.rules.view(match.state, viewer);
}

export function panelButton({ match, words }: Draft): Button {
  return { id: controlId('panel', match.id), label: words.play.myPanel };
}

export function rulesButton({ match, words }: Draft): Button {
  return { id: controlId('rules', match.id), label: words.lobby.rules };
}

/** Names the server and the game, and nothing that differs between seats. */
export function headingOf({ match, game, words }: Draft): string {
  const { title } = game.wording.about(match.language);
  return words.play.heading(title, literal(match.guildName), `<#${match.channelId}>`);
}
