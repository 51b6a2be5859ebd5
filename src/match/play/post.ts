import { type Card, withButtons } from '../../lib/card.js';
import { range } from '../../lib/lists.js';
import { pages } from '../../lib/pages.js';
import { COMPUTER_MARK, clip } from '../../lib/text.js';
import { panelButton } from '../cards/buttons.js';
import { headingOf, unmarked } from '../cards/render-context.js';
import type { Match } from '../state/match.js';
import { THREAD } from '../state/messages/lanes.js';
import type { Address, Message, Post } from '../state/messages/outgoing.js';
import { viewFor } from '../state/snapshot.js';
import type { Draft } from './draft.js';

/** Every public message of a running game carries My panel, so closed DMs never keep anyone out. */
export function announce(draft: Draft, card: Card, ping: string[] = [], to?: Address): void {
  const { match } = draft;
  for (const [index, page] of pages(card).entries()) {
    draft.outgoing.push({
      how: 'send',
      to: to ?? { channelId: match.channelId },
      post: {
        card: match.status === 'running' ? withButtons(page, panelButton(draft)) : page,
        ping: index === 0 ? ping : [],
      },
    });
  }
}

/** For a card of somebody's own words, which is not sent if they are forgotten first. */
export function announceFor(draft: Draft, author: string | undefined, card: Card): void {
  const before = draft.outgoing.length;
  announce(draft, card);
  for (const message of draft.outgoing.slice(before)) Object.assign(message, { author });
}

/** A group's own thread, where the game has several and threads can be made. */
export function addressOf(draft: Draft, group?: number): Address {
  const { channelId, threads, language, id } = draft.match;
  if (group === undefined || !threads) return { channelId };
  const name = draft.game.wording.groupNames(viewFor(draft, 'public'), language)[group] ?? '';
  return { channelId, thread: { key: THREAD + group, name: `${clip(name, 80)} (${id.slice(-4)})` } };
}

/** One robot is enough for a line. */
export function announceLine(draft: Draft, text: string, ping: string[] = [], to?: Address, replyTo?: string): void {
  const marked = text.indexOf(COMPUTER_MARK) + 1;
  draft.outgoing.push({
    how: 'line',
    to: to ?? { channelId: draft.match.channelId },
    post: { text: text.slice(0, marked) + unmarked(draft, text.slice(marked)), ping, replyTo },
  });
}

export function dmPost(draft: Draft, card: Card): Post & { card: Card } {
  return { text: headingOf(draft), card };
}

/** It is silent unless it has a `lead`, which a lock screen shows and so must be the same whatever the secret. */
export function sendDm(
  draft: Draft,
  userId: string,
  card: Card,
  { lead, ...options }: Pick<Post, 'lead'> & Pick<Message, 'priority' | 'otherwise'> = {},
): void {
  for (const [index, page] of pages(card).entries()) {
    const first = index === 0;
    draft.outgoing.push({
      how: 'send',
      to: { userId },
      post: { ...dmPost(draft, page), lead: first ? lead : undefined },
      ...(first && options),
    });
  }
}

/** The game's channel, and its groups' threads if it has any. */
export function placesOfPlay(draft: Draft): Address[] {
  const { match, game, broken } = draft;
  const count = match.threads && !broken ? game.wording.groupNames(viewFor(draft, 'public'), match.language).length : 0;
  return [addressOf(draft), ...range(count > 1 ? count : 0).map((group) => addressOf(draft, group))];
}

/** The game's live messages follow it when the input is concluded. */
export function moveTo(draft: Draft, venue: Pick<Match, 'channelId' | 'threads'>): void {
  const { match } = draft;
  if (venue.channelId === match.channelId) return;
  draft.movedFrom = match.channelId;
  Object.assign(match, venue);
  if (match.status === 'running') match.phase.buriedBy = 0;
}

/** Without the privileged members intent, asking is the only way to learn who has left the server. */
export function lookUp({ match, outgoing }: Draft, userIds: string[]): void {
  for (const userId of userIds) outgoing.push({ task: 'look-up', guildId: match.guildId, to: { userId } });
}
