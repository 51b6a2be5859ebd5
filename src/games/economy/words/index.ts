import type { Catalogues, Language } from '../../../lib/language.js';
import type { RenderContext } from '../../contract.js';
import { inForce } from '../regulations.js';
import type { Cards, Choice } from '../state.js';
import { en } from './en/index.js';
import { enPromises } from './en/promises.js';
import { enRemarks } from './en/remarks.js';
import { enStandings } from './en/standings.js';
import { lv } from './lv/index.js';
import { lvPromises } from './lv/promises.js';
import { lvRemarks } from './lv/remarks.js';
import { lvStandings } from './lv/standings.js';

const english = { ...en, standings: enStandings, remarks: enRemarks, promises: enPromises };

export type Words = typeof english;

export const words: Catalogues<Words> = {
  en: english,
  lv: { ...lv, standings: lvStandings, remarks: lvRemarks, promises: lvPromises },
};

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function cardsName(cards: Cards, language: Language): string {
  const text = words[language];
  return [text.equalities[cards.equality], ...inForce(cards).map((name) => text[name])].join(', ');
}

export function economyName(cards: Cards, table: number, language: Language): string {
  return `${words[language].economy(table + 1)}: ${cardsName(cards, language)}`;
}

export function choiceName({ do: action, target }: Choice, context: RenderContext): string {
  const text = words[context.language];
  const aimed = action === 'vandalise' || action === 'steal' || action === 'share';
  return aimed && target !== undefined ? text.aimed[action](context.name(target)) : text.actions[action].label;
}
