import type { Catalogues } from '../../../lib/language.js';
import { en } from './en/reports.js';
import { lv } from './lv/reports.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en, lv };
