import type { Seat } from '../../../games/contract.js';
import { type Card, notice, withButtons, withNews } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { panelButton, rulesButton } from '../../cards/buttons.js';
import { seatPanel } from '../../cards/panel.js';
import { rolePictures } from '../../cards/records.js';
import { renderContext } from '../../cards/render-context.js';
import { controlId, randomKey } from '../../state/ids.js';
import { isFaulty, paceOf, type Running } from '../../state/match.js';
import { phaseKey } from '../../state/phase.js';
import { seatOf, usersAt } from '../../state/seats.js';
import { inSecretPhase, running, type Snapshot } from '../../state/snapshot.js';
import { type Panel, panelKey } from '../../state/standing.js';
import { hashOf } from '../boards.js';
import { type Draft, onlyMoved } from '../draft.js';
import { sendDm } from '../post.js';
import { fingerprint } from './fingerprint.js';

/*
 * A player's DM panel is desired state. After each input it is drawn again wherever it may have changed, and edited
 * if it has. Only the newest is kept true; the one before it gets a last edit that takes its move buttons away.
 */

function redraw(draft: Draft, userId: string, panel: Panel, card: Card, unhurried?: true): void {
  const hash = fingerprint(draft, card);
  if (hash === panel.hash) return;
  Object.assign(panel, { hash, edited: true });
  sendDm(draft, userId, card, 'edit', { board: panelKey(userId, panel), marker: panel.marker, unhurried });
}

/** Its last words: how its phase went for the seat if that has just closed, and otherwise `line`. */
function close(draft: Draft, userId: string, panel: Panel, line: string): void {
  const { match, game, closed } = draft;
  const { phase } = panel;
  if (phase === null) return;
  const [seat, states] = [seatOf(match, userId), closed.get(phase)];
  const card =
    seat !== null && states
      ? game.wording.recap(
          game.rules.view(states.before, seat),
          game.rules.view(states.after, seat),
          renderContext(draft),
        )
      : notice(line);
  // The phase stays in a button's id, where the inbox looks for what a late DM was an answer to.
  const button =
    seat === null ? rulesButton(draft) : { ...panelButton(draft), id: controlId('panel', match.id, phase) };
  panel.phase = null;
  redraw(draft, userId, panel, { ...card, rows: [[button]] }, true);
}

/** A new DM takes the place of the last. It is silent unless it brings `news`, as the phase's opening has pinged. */
export function sendPanel(draft: Draft, seat: Seat, how: 'send' | 'reply', news?: string): void {
  const { seats, panels, phase } = running(draft);
  const { userId } = at(seats, seat);
  if (!userId) return;
  const [card, old] = [seatPanel(draft, seat), panels[userId]];
  const panel: Panel = { marker: randomKey(6), phase: phaseKey(phase), hash: fingerprint(draft, card) };
  panels[userId] = news ? { ...panel, unread: true } : panel;
  const options = { board: panelKey(userId, panel), marker: panel.marker, silent: !news };
  const pictures = old ? undefined : rolePictures(draft, seat);
  sendDm(draft, userId, { ...(news ? withNews(news, card) : card), pictures }, how, options);
  if (old) close(draft, userId, old, draft.words.play.newerPanel);
}

/** Whether the DM with this marker is the person's panel, and still being kept true. */
export function isStandingPanel({ match }: Snapshot, userId: string, marker: string | undefined): boolean {
  const panel = match.panels[userId];
  return panel !== undefined && panel.marker === marker && panel.phase !== null;
}

/** Whether nothing but the answers to taps on it has changed what this DM shows. */
export function isUneditedPanel(snapshot: Snapshot, userId: string, marker: string | undefined): boolean {
  return isStandingPanel(snapshot, userId, marker) && !snapshot.match.panels[userId]?.edited;
}

/** The answer to a tap on the standing panel will show this, which saves an edit. */
export function shownByAnswer(draft: Draft, userId: string, card: Card): void {
  const panel = draft.match.panels[userId];
  if (!panel || panel.edited) return;
  panel.hash = fingerprint(draft, card);
  draft.answered = userId;
}

export function hasUnread({ match }: Snapshot, userId: string): boolean {
  return match.panels[userId]?.unread === true;
}

export function markLooked({ match }: Draft, userId: string): void {
  delete match.panels[userId]?.unread;
}

/** A move or a line changes no panels but its maker's and those of their room, however large the game. */
function syncAfterMoves(draft: Draft, match: Running): void {
  const { game, words, acted } = draft;
  const reached = new Map<Seat, string | null>(acted.map((seat) => [seat, null]));
  for (const seat of acted) {
    const room = game.rules.room(match.state, seat);
    const { userId } = at(match.seats, seat);
    if (userId) markLooked(draft, userId);
    const news = userId && room?.open && paceOf(match) === 'async' ? words.play.rooms[room.id].news : null;
    for (const member of room?.members ?? []) if (member !== seat) reached.set(member, reached.get(member) ?? news);
  }
  for (const [seat, news] of reached) {
    const { userId } = at(match.seats, seat);
    const panel = userId && userId !== draft.answered ? match.panels[userId] : undefined;
    if (!userId || !panel || panel.phase === null) continue;
    const card = seatPanel(draft, seat);
    if (news && !panel.unread && fingerprint(draft, card) !== panel.hash) sendPanel(draft, seat, 'send', news);
    else redraw(draft, userId, panel, card);
  }
}

function closeUnseated(draft: Draft): void {
  const { match, words } = draft;
  const seated = new Set(match.status === 'running' ? usersAt(match) : []);
  for (const [userId, panel] of Object.entries(match.panels).filter(([id]) => !seated.has(id))) {
    close(draft, userId, panel, match.status === 'running' ? words.play.replaced : words.play.over);
    delete match.panels[userId];
  }
}

function syncSeats(draft: Draft, match: Running): void {
  const { game, words } = draft;
  closeUnseated(draft);
  const [open, secret, playing] = [
    phaseKey(match.phase),
    inSecretPhase(draft),
    new Set(game.rules.playing(match.state)),
  ];
  for (const [seat, { userId }] of match.seats.entries()) {
    if (!userId) continue;
    const panel = match.panels[userId];
    if (playing.has(seat) && (!panel || (secret && panel.phase !== open))) sendPanel(draft, seat, 'send');
    else if (!panel) continue;
    // Somebody who has left is sent no more panels, so their last one stays open for their room.
    else if (panel.phase === open || (!playing.has(seat) && game.rules.room(match.state, seat))) {
      panel.phase = open;
      redraw(draft, userId, panel, seatPanel(draft, seat), true);
    } else close(draft, userId, panel, words.play.clock.closed);
  }
}

/** Many inputs change nothing that a panel shows, and drawing 200 to find that out would hold up other games. */
function changesPanels(draft: Draft, match: Running): boolean {
  const { phase, channelId, offers, chat, queries, narrator } = match;
  const shown = [renderContext(draft).clock, channelId, usersAt(match), offers, chat.length, queries, narrator];
  const before = phase.drawnFrom;
  phase.drawnFrom = hashOf(shown);
  return match.state !== draft.stateBefore || phase.drawnFrom !== before;
}

export function syncPanels(draft: Draft): void {
  const { match, words } = draft;
  if (match.status === 'running' && !isFaulty(match)) {
    if (onlyMoved(draft)) syncAfterMoves(draft, match);
    else if (changesPanels(draft, match)) syncSeats(draft, match);
    return;
  }
  closeUnseated(draft);
  if (match.status !== 'running') return;
  // Drawing a faulty game could be the very thing that fails.
  match.phase.drawnFrom = undefined;
  const stopped = withButtons(notice(words.play.clock.stopped), panelButton(draft));
  for (const [userId, panel] of Object.entries(match.panels))
    if (panel.phase !== null) redraw(draft, userId, panel, stopped, true);
}
