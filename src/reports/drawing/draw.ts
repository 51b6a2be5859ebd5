import { LRUCache } from 'lru-cache';
import type { Figure } from '../../lib/figure.js';
import { inWorker } from '../worker/run.js';

/** Enough for every role card, and for a room that looks up the same few games at once. */
const PICTURES_KEPT = 24;

const kept = new LRUCache<string, Promise<Buffer>>({ max: PICTURES_KEPT });

/** A PNG, drawn by the worker, which alone loads the drawing libraries. */
export function draw(figure: Figure): Promise<Buffer> {
  const key = JSON.stringify(figure);
  const known = kept.get(key);
  if (known) return known;
  const picture = inWorker('picture', figure);
  kept.set(key, picture);
  picture.catch(() => kept.delete(key));
  return picture;
}
