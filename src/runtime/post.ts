import { type Button, type Card, paragraphs } from '../games/card.js';
import type { Draft } from './draft.js';
import type { Address, Message } from './outbox/letter.js';
import { pages } from './pages.js';
import { headingOf, panelButton } from './stage.js';

/** Adds to the last row of buttons if there is room, and otherwise starts a row. */
export function withButtons(card: Card, ...buttons: Button[]): Card {
  const rows = card.rows ?? [];
  const last = rows.at(-1);
  const shares = Array.isArray(last) && last.length + buttons.length <= 3;
  return { ...card, rows: shares ? [...rows.slice(0, -1), [...last, ...buttons]] : [...rows, buttons] };
}

export function notice(...lines: string[]): Card {
  return { lines, tone: 'notice' };
}

export function withNews(news: string, card: Card): Card {
  return { ...card, lines: paragraphs([news], card.lines) };
}

/** Every public message of a running game carries My panel, so closed DMs never keep anyone out. */
export function announce(draft: Draft, card: Card, ping: string[] = [], to?: Address): void {
  const { match } = draft;
  for (const [index, page] of pages(card).entries()) {
    draft.letters.push({
      how: 'send',
      to: to ?? { channelId: match.channelId },
      post: {
        card: match.status === 'running' ? withButtons(page, panelButton(draft)) : page,
        ping: index === 0 ? ping : [],
      },
    });
  }
}

/** A `panel` takes the place of the person's last one, as the DM that later news is edited into. */
export function whisper(draft: Draft, userId: string, card: Card, how: Message['how'], panel = false): void {
  const sitter = how === 'send' ? undefined : draft.match.seats.find((each) => each.userId === userId);
  if (sitter) sitter.redrawn = true;
  const parts = how === 'edit' ? pages(card).slice(-1) : pages(card);
  for (const [index, page] of parts.entries()) {
    const board = panel && index === parts.length - 1 ? `@${userId}` : undefined;
    draft.letters.push({ how, to: { userId }, post: { text: headingOf(draft), card: page }, board });
  }
}
