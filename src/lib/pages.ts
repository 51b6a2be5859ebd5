import type { Card } from './card.js';
import { untagged } from './tags.js';
import { clip } from './text.js';

/** What all the texts of one card may come to, by `sizeOf`. */
export const MESSAGE_SIZE = 4000;

/** Leaves room for a page's number, and for a DM's heading or the line that dates a private reply. */
const PAGE_SIZE = MESSAGE_SIZE - 300;

/** Discord counts characters, and also fails at some 10,000 bytes. A text in wide characters is counted by its bytes. */
export function sizeOf(text: string): number {
  return Math.max(text.length, Math.ceil(Buffer.byteLength(text) / 2));
}

/** No UTF-16 unit takes more than three bytes. */
export function clipToSize(text: string, size: number): string {
  const clipped = clip(text, size);
  return sizeOf(clipped) <= size ? clipped : clip(text, Math.floor(size / 1.5));
}

/** Splits a card between lines until each part fits a message. The pictures go on the first, the buttons on the last. */
export function pages(card: Card): Card[] {
  const parts: string[][] = [];
  const most = PAGE_SIZE - sizeOf(untagged(card.title ?? ''));
  let room = 0;
  for (const whole of card.lines) {
    const size = sizeOf(untagged(whole));
    const line = size > most ? clipToSize(untagged(whole), most) : whole;
    if (size > room || parts.length === 0) {
      parts.push([]);
      room = most;
    }
    parts.at(-1)?.push(line);
    room -= size + 1;
  }
  if (parts.length <= 1) return [{ ...card, lines: parts[0] ?? [] }];
  return parts.map((lines, index) => ({
    ...card,
    title: card.title && `${card.title} (${index + 1}/${parts.length})`,
    lines,
    rows: index === parts.length - 1 ? card.rows : [],
    pictures: index === 0 ? card.pictures : undefined,
  }));
}

/** As many items as fit in `length` characters, then a word about the rest. */
export function shortList(items: string[], length: number, more: (count: number) => string): string {
  let used = 0;
  const shown = items.filter((item) => {
    used += untagged(item).length + 2;
    return used <= length;
  });
  return [...shown, ...(shown.length < items.length ? [more(items.length - shown.length)] : [])].join(', ');
}

/** The card with as many of its `most` rows as fit in one message. */
export function fitted(most: number, build: (rows: number) => Card): Card {
  const card = build(most);
  return most === 0 || pages(card).length === 1 ? card : fitted(most - 1, build);
}
