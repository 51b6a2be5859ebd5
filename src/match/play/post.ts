import type { Seat } from '../../games/contract.js';
import { type Card, withButtons } from '../../lib/card.js';
import { pages } from '../../lib/pages.js';
import { panelButton } from '../cards/buttons.js';
import { seatPanel } from '../cards/panel.js';
import { rolePictures } from '../cards/records.js';
import { headingOf } from '../cards/render-context.js';
import type { Address, Message } from '../state/outgoing.js';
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

export function announceLine(draft: Draft, text: string, ping: string[] = [], to?: Address): void {
  draft.outgoing.push({
    how: 'line',
    to: to ?? { channelId: draft.match.channelId },
    post: { text, ping, silent: true },
  });
}

/** A `panel` takes the place of the person's last one, as the DM that later news is edited into. */
export function sendDm(draft: Draft, userId: string, card: Card, how: Message['how'], panel = false): void {
  const player = how === 'send' ? undefined : draft.match.seats.find((each) => each.userId === userId);
  if (player) player.redrawn = true;
  const parts = how === 'edit' ? pages(card).slice(-1) : pages(card);
  for (const [index, page] of parts.entries()) {
    const board = panel && index === parts.length - 1 ? `@${userId}` : undefined;
    draft.outgoing.push({ how, to: { userId }, post: { text: headingOf(draft), card: page }, board });
  }
}

/** `send` makes a new DM. `edit` changes the standing one, which makes no sound. */
export function postPanels(draft: Draft, seats: Seat[], how: 'send' | 'edit' | 'reply', first = false): void {
  for (const seat of seats) {
    const userId = draft.match.seats[seat]?.userId;
    if (!userId) continue;
    sendDm(
      draft,
      userId,
      { ...seatPanel(draft, seat), pictures: first ? rolePictures(draft, seat) : undefined },
      how,
      true,
    );
  }
}
