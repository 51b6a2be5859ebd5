import type { Catalogues } from './language.js';

type Format = (value: number) => string;

/** A word by plural category. A category that is left out takes `other`. */
type Plurals = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Numbers<Forms extends unknown[]> extends Record<'amount' | 'ratio' | 'percent', Format> {
  locale: string;
  /** The form of a word that goes with this count. */
  form(count: number, ...forms: Forms): string;
  counted(count: number, ...forms: Forms): string;
}

/** Loading a locale would slow every start. */
function onFirstUse<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** `plurals` says which forms of a word the language's catalogues give, and in what order. */
function numbersIn<Forms extends unknown[]>(locale: string, plurals: (...forms: Forms) => Plurals): Numbers<Forms> {
  const format = (options: Intl.NumberFormatOptions): Format => {
    const made = onFirstUse(() => new Intl.NumberFormat(locale, options));
    return (value) => made().format(value);
  };
  const amount = format({ maximumFractionDigits: 1 });
  const rules = onFirstUse(() => new Intl.PluralRules(locale, { maximumFractionDigits: 1 }));
  const form = (count: number, ...forms: Forms): string => {
    const given = plurals(...forms);
    return given[rules().select(count)] ?? given.other;
  };
  return {
    locale,
    amount,
    ratio: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: format({ style: 'percent' }),
    form,
    counted: (count, ...forms) => `${amount(count)} ${form(count, ...forms)}`,
  };
}

export const numbers = {
  en: numbersIn('en-GB', (one: string, other: string = `${one}s`) => ({ one, other })),
  // Its `zero` is the bookish "12 stundu", where people say "12 stundas".
  lv: numbersIn('lv-LV', (one: string, other: string) => ({ one, other })),
} satisfies Catalogues<unknown>;
