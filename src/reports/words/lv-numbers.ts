import { form } from '../../games/lv-grammar.js';

export const locale = 'lv-LV';

const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat(locale, options).format;

export const numbers = {
  tokens: format({ maximumFractionDigits: 1 }),
  gini: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  percent: format({ style: 'percent' }),
};

export function counted(count: number, one: string, many: string): string {
  return `${numbers.tokens(count)} ${form(count, one, many)}`;
}
