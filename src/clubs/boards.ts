import { type Card, notice } from '../lib/card.js';
import { type Feature, type Live, reconcile } from '../match/play/live/reconcile.js';
import type { Post } from '../match/state/messages/outgoing.js';
import type { Shown } from '../match/state/messages/shown.js';
import { checkInCard, clubTitle, newsCard, termCard } from './cards.js';
import { type ClubDraft, idsOf, pingBelow, pingsOf } from './draft.js';

/** A club's card, latest news and open check-in. No other message of a club's has a button or looks ahead. */
function boardsOf(draft: ClubDraft): (Live & { pings: Post[] })[] {
  const { checkIn, news, members, venue } = draft.club;
  const board = (name: string, card: Card, pings: Post[] = [], facts: Partial<Live> = {}) => ({
    name,
    to: { channelId: venue.channelId },
    // An edit pings nobody. The mentions stay for those who have yet to open the channel.
    draw: () => ({ card, ...pings[0] }),
    restored: true,
    pings,
    ...facts,
  });
  if (draft.ended) return [];
  const boards = [board('card.0', termCard(draft))];
  if (news) {
    const pings = pingsOf(draft, { people: news.ping, why: 'news' });
    boards.push(board(`news.${news.number}`, newsCard(draft, news), pings, { lines: news.lines }));
  }
  if (checkIn) {
    const pings = pingsOf(draft, { people: idsOf(members), why: 'checkIn' });
    boards.push(board(`check-in.${checkIn.number}`, checkInCard(draft, checkIn.date), pings, { basis: checkIn.date }));
  }
  return boards;
}

/** News keeps its `lines`. A check-in's `basis` is the date that it asked about, which may have been called off. */
function lastCard({ club, language, words, ended }: ClubDraft, { lines, basis }: Shown): Card {
  if (lines) return notice(...lines);
  const state = club.meetings.find(({ date }) => date === basis)?.state;
  const checkIn = state === 'held' || state === 'postponed' || state === 'missed' ? 'checkInOver' : 'checkInWithdrawn';
  return { ...notice(words[basis ? checkIn : ended ? 'closed' : 'replaced']), title: clubTitle(club.kind, language) };
}

export function syncBoards(draft: ClubDraft): void {
  const { club, outgoing } = draft;
  const boards = boardsOf(draft);
  const noRoomFor = boards.flatMap(({ name, pings }) => (name in club.shown ? [] : pings.slice(1)));
  const feature: Feature<ClubDraft> = {
    kind: 'club',
    wanted: () => boards.map(({ pings, ...live }) => live),
    closed: (_, was) => ({ post: { card: lastCard(draft, was) } }),
  };
  reconcile({ draft, shown: club.shown, outgoing }, feature);
  pingBelow(draft, noRoomFor);
}
