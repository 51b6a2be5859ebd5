import type { Catalogues } from '../../lib/language.js';

/** Whether a name is looked for in the cases below. */
export const declinesNames: Catalogues<boolean> = { en: false, lv: true };

/** A Latvian name is in the genitive after “no”, and in the accusative after any other word of a move. */
export type Case = 'accusative' | 'genitive';

const ENDINGS: ({ ending: string } & Record<Case, string>)[] = [
  { ending: 'is', accusative: 'i', genitive: 'a' },
  { ending: 'us', accusative: 'u', genitive: 'us' },
  { ending: 's', accusative: 'u', genitive: 'a' },
  { ending: 'a', accusative: 'u', genitive: 'as' },
  { ending: 'e', accusative: 'i', genitive: 'es' },
];

const SHORTEST_STEM = 2;

/** Takes and gives folded text, in which the softened consonant of “Jāņa” does not show. */
export function declined(name: string, form: Case): string {
  return name.replace(/\S+/g, (word) => {
    const row = ENDINGS.find(({ ending }) => word.endsWith(ending));
    const stem = word.slice(0, word.length - (row?.ending.length ?? 0));
    return row && stem.length >= SHORTEST_STEM ? stem + row[form] : word;
  });
}
