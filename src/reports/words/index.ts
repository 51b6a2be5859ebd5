import type { Catalogues } from '../../games/language.js';
import { en } from './en.js';

export type Words = typeof en;

export const words: Catalogues<Words> = { en };
