import { type Card, notice, timestamp, withButtons } from '../../lib/card.js';
import { hostPanel } from '../host/panel.js';
import { type Actor, type Draft, openTurn } from '../play/draft.js';
import { runsTheGame } from '../play/lobby.js';
import { seatedAs } from '../play/moves.js';
import { controlId } from '../state/ids.js';
import { seatOf } from '../state/match.js';
import { lobbyCard } from './lobby.js';
import { seatPanel } from './panel.js';
import { headingOf, panelButton, renderContext, viewFor } from './render-context.js';

/** One line of `/me`. */
export interface Standing {
  gameId: string;
  label: string;
  line: string;
}

/** A private copy of the public board. Its buttons would go stale, so it has only the way to the panel. */
export function statusCard(draft: Draft): Card {
  const { match, game } = draft;
  if (match.status === 'lobby') return { ...lobbyCard(draft), rows: [] };
  openTurn(draft);
  return { ...game.wording.status(viewFor(draft, 'public'), renderContext(draft)), rows: [[panelButton(draft)]] };
}

function waitingCard({ match, words }: Draft): Card {
  return withButtons(notice(words.play.waits.seat), { id: controlId('leave', match.id), label: words.lobby.leave });
}

/** The private card that is this person's in this game: a seat's, or else the host's. */
export function panelFor(draft: Draft, actor: Actor): Card {
  const { match } = draft;
  if (match.state === undefined) return statusCard(draft);
  if (seatOf(match, actor.id) === null && runsTheGame(match, actor)) return hostPanel(draft, actor);
  if (match.waiting.some(({ id }) => id === actor.id)) return waitingCard(draft);
  return seatPanel(draft, seatedAs(draft, actor));
}

function waitingFor(draft: Draft, actor: Actor): string | null {
  const { match, game, words } = draft;
  const { waits } = words.play;
  const { turn } = match;
  const seat = seatOf(match, actor.id);
  const runs = runsTheGame(match, { ...actor, moderates: null });
  if (seat === null && !runs) return match.waiting.some(({ id }) => id === actor.id) ? waits.seat : null;
  if (!turn) return waits.start;

  const phase = game.wording.phaseName(turn, match.language);
  if (match.pause) return `${phase}: ${waits.paused}`;
  if (turn.heldUntil !== null) return `${phase}: ${actor.id === match.narrator?.id ? waits.you : waits.narrator}`;
  const advances = turn.deadline === null && actor.id === match.narrator?.id;
  const mine = advances || (seat !== null && game.rules.awaited(match.state).includes(seat));
  const closes = turn.deadline === null ? '' : ` ${words.play.clock.closes(timestamp(turn.deadline, 'R'))}`;
  return `${phase}: ${mine ? waits.you : waits.others}${closes}`;
}

export function standingIn(draft: Draft, actor: Actor): Standing | null {
  const { match, game } = draft;
  const waiting = waitingFor(draft, actor);
  if (waiting === null) return null;
  const label = `${game.wording.about(match.language).title} · ${match.guildName}`;
  return { gameId: match.id, label, line: `- ${headingOf(draft)}. ${waiting}` };
}
