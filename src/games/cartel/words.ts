import type { Seat, Stage } from '../contract.js';
import type { Catalogues } from '../language.js';
import { en } from './en.js';
import { lv } from './lv.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };

export function commas(seats: Seat[], stage: Stage): string {
  return seats.map(stage.name).join(', ');
}

export function bold(seats: Seat[], stage: Stage): string {
  return words[stage.language].and(seats.map((seat) => `**${stage.name(seat)}**`));
}
