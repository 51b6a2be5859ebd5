import type { Catalogues } from '../../../lib/language.js';
import type { RenderContext, Seat } from '../../contract.js';
import { en } from './en.js';
import { lv } from './lv.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };

export function commas(seats: Seat[], context: RenderContext): string {
  return seats.map(context.name).join(', ');
}

export function bold(seats: Seat[], context: RenderContext): string {
  return words[context.language].and(seats.map((seat) => `**${context.name(seat)}**`));
}
