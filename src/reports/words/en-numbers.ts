import { numbersIn } from './numbers.js';

export const locale = 'en-GB';

export const numbers = numbersIn(locale);

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numbers.tokens(count)} ${count === 1 ? one : many}`;
}
