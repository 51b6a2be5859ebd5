import type { Catalogues } from './language.js';
import { form } from './lv-grammar.js';

type Format = (value: number) => string;

interface Numbers extends Record<'amount' | 'ratio' | 'percent', Format> {
  locale: string;
  counted(count: number, one: string, many?: string): string;
}

function numbersIn(locale: string, noun: (count: number, one: string, many: string) => string): Numbers {
  const format = (options: Intl.NumberFormatOptions): Format => {
    // Made on first use, as loading a locale would slow every start.
    let made: Intl.NumberFormat | undefined;
    return (value) => {
      made ??= new Intl.NumberFormat(locale, options);
      return made.format(value);
    };
  };
  const amount = format({ maximumFractionDigits: 1 });
  return {
    locale,
    amount,
    ratio: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: format({ style: 'percent' }),
    counted: (count, one, many = `${one}s`) => `${amount(count)} ${noun(count, one, many)}`,
  };
}

export const numbers: Catalogues<Numbers> = {
  en: numbersIn('en-GB', (count, one, many) => (count === 1 ? one : many)),
  lv: numbersIn('lv-LV', form),
};
