import type { Catalogues } from '../../../lib/language.js';
import { en } from './en.js';
import { lv } from './lv.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };
