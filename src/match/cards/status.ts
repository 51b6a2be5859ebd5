import { type Card, timestamp } from '../../lib/card.js';
import { type Actor, runsTheGame } from '../state/roles.js';
import { seatOf } from '../state/seats.js';
import { phaseName, running, type Snapshot, viewFor } from '../state/snapshot.js';
import { panelButton } from './buttons.js';
import { lobbyCard } from './lobby.js';
import { recordButtons } from './records.js';
import { dated, headingOf, renderContext } from './render-context.js';
import { followsOverview, myTableButton, overviewCard } from './tables.js';

/** One line of `/me`. */
export interface GameLine {
  gameId: string;
  label: string;
  line: string;
}

/** A private copy of the public board. It has only the buttons that cannot go stale. */
export function statusCard(snapshot: Snapshot): Card {
  return dated(snapshot, publicCopy(snapshot));
}

function publicCopy(snapshot: Snapshot): Card {
  const { match, game } = snapshot;
  if (match.status === 'lobby') return { ...lobbyCard(snapshot), rows: [] };
  if (match.status === 'tables') return { ...overviewCard(snapshot), rows: [[myTableButton(snapshot)]] };
  running(snapshot);
  return {
    ...game.wording.status(viewFor(snapshot, 'public'), renderContext(snapshot)),
    rows: [[...recordButtons(snapshot, 'history'), panelButton(snapshot)]],
  };
}

function waitingFor(snapshot: Snapshot, actor: Actor): string | null {
  const { match, game, words } = snapshot;
  const { waits } = words.play;
  if (match.status === 'tables') return followsOverview(snapshot, actor.id) ? words.tables.waits : null;

  const seat = seatOf(match, actor.id);
  const runs = runsTheGame(match, { ...actor, moderates: null });
  if (seat === null && !runs) return match.waiting.some(({ id }) => id === actor.id) ? waits.seat : null;
  if (match.status !== 'running') return waits.start;
  const [phase, { clock }] = [phaseName(snapshot, match.phase), match.phase];
  const narrates = actor.id === match.narrator?.id;
  if (match.pause) return `${phase}: ${waits.paused}`;
  if (clock.is === 'held') return `${phase}: ${narrates ? waits.you : waits.narrator}`;
  const mine = (narrates && !clock.timer) || (seat !== null && game.rules.awaited(match.state).includes(seat));
  const closes = clock.timer ? ` ${words.play.clock.closes(timestamp(clock.timer.deadline, 'R'))}` : '';
  return `${phase}: ${mine ? waits.you : waits.others}${closes}`;
}

export function gameLine(snapshot: Snapshot, actor: Actor): GameLine | null {
  const { match, game } = snapshot;
  const waiting = waitingFor(snapshot, actor);
  if (waiting === null) return null;
  const table = match.parent ? [snapshot.words.tables.table(match.parent.table + 1)] : [];
  const label = [game.wording.about(match.language).title, ...table, match.guildName].join(' · ');
  return { gameId: match.id, label, line: `- ${headingOf(snapshot)}. ${waiting}` };
}

/** Null for a game that has none. */
export function publicStandings(snapshot: Snapshot): Card | null {
  return snapshot.game.wording.standings?.(viewFor(snapshot, 'public'), renderContext(snapshot)) ?? null;
}
