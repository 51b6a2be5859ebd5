import { type Card, notice } from '../lib/card.js';
import { hashOf } from '../match/play/live/reconcile.js';
import type { Post } from '../match/state/messages/outgoing.js';
import { checkInCard, closedCheckInCard, closedTermCard, newsCard, termCard } from './cards.js';
import type { Club } from './club.js';
import { type ClubDraft, firstPinged, pingBelow } from './draft.js';

type BoardKind = 'card' | 'check-in' | 'news';

interface Board {
  kind: BoardKind;
  key: string;
  post(): Post & { card: Card };
  /** Its last edit, given the club as it is by then. */
  closed(after: ClubDraft): Card;
}

/** The boards that a club should have. A key names its channel, so a club that moves posts them all afresh. */
export function boardsOf(draft: ClubDraft): Board[] {
  const { checkIn, news, members, venue } = draft.club;
  if (draft.ended) return [];
  const named = (kind: BoardKind, number = 0): Pick<Board, 'kind' | 'key'> => ({
    kind,
    key: `${kind}.${number}.${venue.channelId}`,
  });
  const boards: Board[] = [{ ...named('card'), post: () => ({ card: termCard(draft) }), closed: closedTermCard }];
  if (news) {
    const post = () => ({ card: newsCard(draft, news), ping: news.ping });
    boards.push({ ...named('news', news.number), post, closed: () => notice(...news.lines) });
  }
  if (checkIn) {
    // An edit pings nobody. The mentions stay for those who have yet to open the channel.
    const post = () => ({ card: checkInCard(draft, checkIn.date), ping: firstPinged(members) });
    boards.push({
      ...named('check-in', checkIn.number),
      post,
      closed: (after) => closedCheckInCard(after, checkIn.date),
    });
  }
  return boards;
}

/** Makes boards of the cards that format 1 posted, as soon as it is known which messages they are. */
export function adoptInherited(draft: ClubDraft): void {
  const { inherited, boards } = draft.club;
  for (const { kind, key, post } of boardsOf(draft)) {
    if (kind === 'news' || !(kind in inherited)) continue;
    const messageId = inherited[kind];
    if (messageId) draft.adopted.push({ key, messageId });
    if (messageId) delete inherited[kind];
    // One that nobody has pressed cannot be edited, and is replaced only once it is out of date.
    boards[key] = messageId ? '' : (boards[key] ?? hashOf(post().card));
  }
}

/** Brings every board into line with the club, and retires those that it had `before` and has no more. */
export function syncBoards(draft: ClubDraft, before: Club): void {
  const { club, outgoing } = draft;
  const to = { channelId: club.venue.channelId };
  const [had, wanted, hashes] = [
    boardsOf({ ...draft, club: before, ended: false }),
    boardsOf(draft),
    { ...club.boards },
  ];
  for (const { key, closed } of had) {
    if (wanted.some((board) => board.key === key) || !(key in club.boards)) continue;
    delete club.boards[key];
    outgoing.push({ how: 'edit', to, key, post: { card: closed(draft) } });
  }
  for (const { key, post } of wanted) {
    const { card, ping } = post();
    if (club.boards[key] !== hashOf(card)) outgoing.push({ how: 'show', to, key, post: { card, ping } });
    club.boards[key] = hashOf(card);
  }
  for (const { kind, key } of had) if (kind !== 'news' && club.boards[key] !== hashes[key]) delete club.inherited[kind];
  pingBelow(draft, draft.called);
}
