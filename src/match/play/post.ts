import { type Card, withButtons } from '../../lib/card.js';
import { pages } from '../../lib/pages.js';
import { COMPUTER_MARK, clip } from '../../lib/text.js';
import { panelButton } from '../cards/buttons.js';
import { headingOf, unmarked } from '../cards/render-context.js';
import type { Address, Message, Post } from '../state/outgoing.js';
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

/** A table's own thread, where the game has several and threads can be made. */
export function addressOf(draft: Draft, table?: number): Address {
  const { channelId, threads, language, id } = draft.match;
  if (table === undefined || !threads) return { channelId };
  const name = draft.game.wording.tableNames(viewFor(draft, 'public'), language)[table] ?? '';
  return { channelId, thread: { key: `thread.${table}`, name: `${clip(name, 80)} (${id.slice(-4)})` } };
}

/** One robot is enough for a line. */
export function announceLine(draft: Draft, text: string, ping: string[] = [], to?: Address, replyTo?: string): void {
  const marked = text.indexOf(COMPUTER_MARK) + 1;
  draft.outgoing.push({
    how: 'line',
    to: to ?? { channelId: draft.match.channelId },
    post: { text: text.slice(0, marked) + unmarked(draft, text.slice(marked)), ping, silent: true, replyTo },
  });
}

type DmOptions = Pick<Message, 'board' | 'marker' | 'unhurried' | 'otherwise'> & Pick<Post, 'silent'>;

/** Of a card too long for one message, the last page has the buttons and is the one that edits reach. */
export function sendDm(draft: Draft, userId: string, card: Card, how: Message['how'], options: DmOptions = {}): void {
  const { silent, ...last } = options;
  const parts = how === 'edit' ? pages(card).slice(-1) : pages(card);
  for (const [index, page] of parts.entries()) {
    const post = { text: headingOf(draft), card: page, silent };
    draft.outgoing.push({ how, to: { userId }, post, ...(index === parts.length - 1 && last) });
  }
}

/** Without the privileged members intent, asking is the only way to learn who has left the server. */
export function lookUp({ match, outgoing }: Draft, userIds: string[]): void {
  for (const userId of userIds) outgoing.push({ how: 'look-up', guildId: match.guildId, userId });
}
