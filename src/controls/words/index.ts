import type { Catalogues } from '../../lib/language.js';
import { en } from './en/index.js';
import { lv } from './lv/index.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };
