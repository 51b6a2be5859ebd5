export const locale = 'en-GB';

const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat(locale, options).format;

export const numbers = {
  tokens: format({ maximumFractionDigits: 1 }),
  gini: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  percent: format({ style: 'percent' }),
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numbers.tokens(count)} ${count === 1 ? one : many}`;
}
