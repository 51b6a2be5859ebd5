import { form } from '../../lib/lv-grammar.js';
import { numbersIn } from './numbers.js';

export const locale = 'lv-LV';

export const numbers = numbersIn(locale);

export function counted(count: number, one: string, many: string): string {
  return `${numbers.tokens(count)} ${form(count, one, many)}`;
}
