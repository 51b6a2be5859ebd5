import type { Catalogues, Language } from '../../../lib/language.js';
import type { PhaseName, RenderContext, Seat } from '../../contract.js';
import { phases } from '../rules/state.js';
import { enAloud } from './en/aloud.js';
import { enDebrief } from './en/debrief.js';
import { enGuessing } from './en/guessing.js';
import { en } from './en/index.js';
import { enRecords } from './en/records.js';
import { enTrades } from './en/trades.js';
import { lvAloud } from './lv/aloud.js';
import { lvDebrief } from './lv/debrief.js';
import { lvGuessing } from './lv/guessing.js';
import { lv } from './lv/index.js';
import { lvRecords } from './lv/records.js';
import { lvTrades } from './lv/trades.js';

const english = { ...en, ...enRecords, industry: enTrades, debrief: enDebrief, aloud: enAloud, guessing: enGuessing };

export type Words = typeof english;

export const words: Catalogues<Words> = {
  en: english,
  lv: { ...lv, ...lvRecords, industry: lvTrades, debrief: lvDebrief, aloud: lvAloud, guessing: lvGuessing },
};

export function phaseName({ kind, number }: PhaseName, language: Language): string {
  return words[language].phases[phases.find((each) => each === kind) ?? 'over'](number);
}

export function commas(seats: Seat[], context: RenderContext): string {
  return seats.map(context.name).join(', ');
}

export function bold(seats: Seat[], context: RenderContext): string {
  return words[context.language].and(seats.map((seat) => `**${context.name(seat)}**`));
}
