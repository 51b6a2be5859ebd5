import type { Card } from '../lib/card.js';
import { hashOf } from '../match/play/boards.js';
import { MOST_PINGED } from '../match/state/limits.js';
import type { Post } from '../match/state/outgoing.js';
import { checkInCard, termCard } from './cards.js';
import type { Shown } from './club.js';
import type { ClubDraft } from './draft.js';

/** A club learns which message one of its cards is from the first press on it. Until then the card has no news. */
export function pressedOn({ club }: ClubDraft, which: string, messageId: string): void {
  const holder = which === 'home' ? club : club.checkIn?.date === which ? club.checkIn : null;
  if (holder && holder.card?.messageId !== messageId) holder.card = { messageId, hash: '' };
}

function redraw({ club, outgoing }: ClubDraft, shown: Shown, post: Post & { card: Card }): void {
  const hash = hashOf(post.card);
  if (shown.hash === hash) return;
  shown.hash = hash;
  outgoing.push({ how: 'edit', to: { channelId: club.venue.channelId }, messageId: shown.messageId, post });
}

/** Keeps the club's own card and the open check-in true, as a game's boards are. */
export function syncCards(draft: ClubDraft): void {
  const { card, checkIn, members } = draft.club;
  if (card) redraw(draft, card, { card: termCard(draft) });
  // An edit pings nobody. The mentions stay for those who have yet to open the channel.
  const ping = members.slice(0, MOST_PINGED).map(({ id }) => id);
  if (checkIn?.card) redraw(draft, checkIn.card, { card: checkInCard(draft, checkIn.date), ping });
}
