import type { Card } from '../lib/card.js';
import { pages } from '../lib/pages.js';

/** The card with as many of its `most` rows as fit in one message. */
export function fitted(most: number, build: (rows: number) => Card): Card {
  const card = build(most);
  return most === 0 || pages(card).length === 1 ? card : fitted(most - 1, build);
}
