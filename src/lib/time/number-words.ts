const english = [
  ...'one two three four five six seven eight nine ten eleven twelve'.split(' '),
  ...'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' '),
];
const englishTens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const latvianStems = 'vien div tri cetr piec ses septin aston devin'.split(' ');
const LATVIAN = new RegExp(`^(${latvianStems.join('|')})(?:s?(padsmit|desmit)(?:os)?|j?(?:[aiusm]|a[smi]|os|iem))$`);

function numberFor(word: string): number | undefined {
  if (english.includes(word)) return english.indexOf(word) + 1;
  if (englishTens.includes(word)) return (englishTens.indexOf(word) + 2) * 10;
  if (/^desmit(os)?$/.test(word)) return 10;
  const [, stem, ending] = LATVIAN.exec(word) ?? [];
  if (stem === undefined) return undefined;
  const digit = latvianStems.indexOf(stem) + 1;
  if (ending === undefined) return digit;
  return ending === 'desmit' ? digit * 10 : digit + 10;
}

/** Turns `forty-five` or `divas` into figures. chrono counts only to twelve, and knows no Latvian. */
export function inFigures(text: string): string {
  return text
    .replace(/\b([a-z]+(?:ty|desmit))[ -]([a-z]+)/g, (whole, first: string, second: string) => {
      const [tens = 0, units = 10] = [numberFor(first), numberFor(second)];
      return tens >= 20 && units < 10 ? String(tens + units) : whole;
    })
    .replace(/\b[a-z]+\b/g, (word) => String(numberFor(word) ?? word));
}
