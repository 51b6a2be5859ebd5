type Format = (value: number) => string;

export function numbersIn(locale: string): Record<'tokens' | 'gini' | 'percent', Format> {
  const format = (options: Intl.NumberFormatOptions): Format => new Intl.NumberFormat(locale, options).format;
  return {
    tokens: format({ maximumFractionDigits: 1 }),
    gini: format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: format({ style: 'percent' }),
  };
}
