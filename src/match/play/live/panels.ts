import type { Room, Seat } from '../../../games/contract.js';
import { type Card, notice, withButtons, withNews } from '../../../lib/card.js';
import type { Frozen } from '../../../lib/frozen.js';
import { at } from '../../../lib/lists.js';
import { panelButton, rulesButton } from '../../cards/buttons.js';
import { seatPanel } from '../../cards/panel.js';
import { renderContext } from '../../cards/render-context.js';
import { paceOf, type Running } from '../../state/match.js';
import { controlId } from '../../state/messages/ids.js';
import { dmName, type Shown } from '../../state/messages/shown.js';
import { privateRoomOf, privateRooms, roomWords } from '../../state/rooms.js';
import { seatOf, usersAt } from '../../state/seats.js';
import { inSecretPhase, running, type Snapshot, viewFor } from '../../state/snapshot.js';
import { phaseKey } from '../../state/time/phase.js';
import type { Draft } from '../draft.js';
import { sendDm } from '../post.js';
import { feature, fingerprint, liveDm, ownerOf } from './feature.js';
import { hashOf, type Live, show } from './reconcile.js';

/* Each player has one live panel in their DMs. Its last edit takes the move buttons away, and says how its phase went. */

function panelOf({ match }: Snapshot, userId: string): Frozen<Shown> | undefined {
  return match.shown[dmName(userId, 'panel')];
}

function livePanel(draft: Draft, userId: string, draw?: () => Card): Live {
  const { kind, number } = running(draft).phase;
  return { ...liveDm(draft, userId, 'panel', draw), phase: { kind, number } };
}

function recap(draft: Draft, seat: Seat, { before, after }: { before: unknown; after: unknown }): Card {
  const { rules, wording } = draft.game;
  return wording.recap(rules.view(before, seat), rules.view(after, seat), renderContext(draft));
}

/** A move or a line changes no panels but its maker's and those of their room, however large the game. */
function afterMove(draft: Draft): Live[] {
  const [match, { acted }] = [running(draft), draft];
  const reached = new Map<Seat, string | null>(acted.map((seat) => [seat, null]));
  for (const seat of acted) {
    const room = privateRoomOf(draft, seat);
    const { userId } = at(match.seats, seat);
    if (userId) markLooked(draft, userId);
    const tells = userId && room && inSecretPhase(draft) && paceOf(match) === 'async';
    const news = (tells && roomWords(draft, room.id).news) || null;
    for (const member of room?.members ?? []) if (member !== seat) reached.set(member, reached.get(member) ?? news);
  }
  return [...reached].flatMap(([seat, news]) => {
    const { userId, unseen } = at(match.seats, seat);
    const panel = userId && userId !== draft.answered && panelOf(draft, userId);
    if (!userId || !panel) return [];
    const card = seatPanel(draft, seat);
    if (!news || unseen || fingerprint(draft, card) === panel.hash) return livePanel(draft, userId, () => card);
    sendPanel(draft, seat, news);
    return [];
  });
}

/** Many inputs change nothing that a panel shows, and drawing 200 to find that out would hold up other games. */
function changesPanels(draft: Draft, match: Running): boolean {
  const { phase, channelId, offers, chat, queries, narrator, relay } = match;
  const shown = [renderContext(draft).clock, channelId, usersAt(match), offers, chat.length, queries, narrator, relay];
  const before = phase.drawnFrom;
  phase.drawnFrom = hashOf(shown);
  return match.state !== draft.stateBefore || phase.drawnFrom !== before;
}

/** At a live table chat shows only on panels. So while any player can chat, all have one, and having one tells nothing. */
function everyoneHasPanel(draft: Draft, playing: Set<Seat>): boolean {
  const chats = ({ open, members }: Room): boolean => open && members.some((seat) => playing.has(seat));
  return inSecretPhase(draft) || (paceOf(draft.match) === 'live' && privateRooms(draft).some(chats));
}

/** A player is sent a panel when they sit down and in each secret phase. Someone who has left keeps one for their room. */
function wanted(draft: Draft): Live[] {
  const { match, game } = draft;
  if (match.status !== 'running') return [];
  const playing = new Set(game.rules.playing(match.state));
  const [changed, forAll] = [changesPanels(draft, match), everyoneHasPanel(draft, playing)];
  for (const userId of usersAt(match, draft.acted)) markLooked(draft, userId);
  return match.seats.flatMap((player, seat) => {
    const { userId, greeted } = player;
    if (!userId) return [];
    const panel = panelOf(draft, userId);
    const current = panel?.phase !== undefined && phaseKey(panel.phase) === phaseKey(match.phase);
    const plays = playing.has(seat);
    if (plays ? greeted && !forAll && !current : !game.rules.room(match.state, seat) && !current) return [];
    const role = greeted ? undefined : game.wording.roleCard?.(viewFor(draft, seat), renderContext(draft));
    if (role) sendDm(draft, userId, role);
    player.greeted = true;
    const draw = changed || !current || !panel?.hash ? () => seatPanel(draft, seat) : undefined;
    return { ...livePanel(draft, userId, draw), afresh: plays && !current, priority: 'last' as const };
  });
}

function wasReplaced({ match }: Snapshot, to: Shown['to']): boolean {
  return 'userId' in to && match.formerHolders.some(({ userId, exit }) => userId === to.userId && exit?.how !== 'quit');
}

export const panels = feature({
  kind: 'panel',
  wanted,
  afterMove,
  closed(draft, { to, phase }, ending) {
    const { match, words, closed } = draft;
    const seat = 'userId' in to ? seatOf(match, to.userId) : null;
    const key = phase ? phaseKey(phase) : '';
    const states = closed.get(key);
    let line = ending === 'replaced' ? words.play.newerPanel : words.play.clock.closed;
    if (match.status !== 'running') line = words.play.over;
    else if (seat === null) line = wasReplaced(draft, to) ? words.play.replaced : words.play.gaveUp;
    // The phase stays in a button's id, where the inbox looks for what a late DM was an answer to.
    const button =
      seat === null ? rulesButton(draft) : { ...panelButton(draft), id: controlId('panel', match.id, key) };
    return { ...(seat !== null && states ? recap(draft, seat, states) : notice(line)), rows: [[button]] };
  },
});

/** A new DM takes the place of the last. It is silent unless it brings `news`. */
export function sendPanel(draft: Draft, seat: Seat, news?: string): void {
  const player = at(draft.match.seats, seat);
  const { userId } = player;
  if (!userId) return;
  const card = seatPanel(draft, seat);
  show(ownerOf(draft), panels, {
    ...livePanel(draft, userId, () => (news ? withNews(news, card) : card)),
    afresh: true,
    opening: news ? { lead: draft.words.play.news } : { priority: 'first' },
    hash: () => fingerprint(draft, card),
  });
  if (news) player.unseen = true;
}

/** Whoever the game's last phase put out, and has no panel left to be told so on. */
export function sendLastWords(draft: Draft, states: { before: unknown; after: unknown }): void {
  const { match, game } = draft;
  for (const seat of game.rules.playing(states.before).filter((each) => game.rules.isOut?.(states.after, each))) {
    const { userId } = at(match.seats, seat);
    if (userId && !panelOf(draft, userId))
      sendDm(draft, userId, withButtons(recap(draft, seat, states), panelButton(draft)));
  }
}

/** Whether the DM with this marker is the person's live panel. */
export function isLivePanel(snapshot: Snapshot, userId: string, marker: string | undefined): boolean {
  return marker !== undefined && panelOf(snapshot, userId)?.marker === marker;
}

/** Whether nothing but the answers to taps on it has changed what this DM shows. */
export function isUneditedPanel(snapshot: Snapshot, userId: string, marker: string | undefined): boolean {
  return isLivePanel(snapshot, userId, marker) && !panelOf(snapshot, userId)?.edited;
}

/** The answer to a tap on the live panel will show this, which saves an edit. */
export function shownByAnswer(draft: Draft, userId: string, card: Card): void {
  const panel = draft.match.shown[dmName(userId, 'panel')];
  if (!panel || panel.edited) return;
  panel.hash = fingerprint(draft, card);
  draft.answered = userId;
}

export function hasUnseen({ match }: Snapshot, userId: string): boolean {
  return match.seats.some((player) => player.userId === userId && player.unseen);
}

export function markLooked({ match }: Draft, userId: string): void {
  delete match.seats.find((player) => player.userId === userId)?.unseen;
}
