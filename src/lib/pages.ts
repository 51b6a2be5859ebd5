import type { Card } from './card.js';
import { untagged } from './tags.js';
import { clip } from './text.js';

/** Below Discord's 4,096 for a description, leaving room for a notice above it. */
const PAGE_LENGTH = 3600;

/** Splits a card between lines until each part fits a message. The pictures go on the first, the buttons on the last. */
export function pages(card: Card): Card[] {
  const parts: string[][] = [];
  let room = 0;
  for (const whole of card.lines) {
    const { length } = untagged(whole);
    const line = length > PAGE_LENGTH ? clip(untagged(whole), PAGE_LENGTH) : whole;
    if (length > room || parts.length === 0) {
      parts.push([]);
      room = PAGE_LENGTH;
    }
    parts.at(-1)?.push(line);
    room -= length + 1;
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
