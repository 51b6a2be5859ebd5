import type { Catalogues } from '../../../lib/language.js';

/** Whether a name is looked for in the cases below. */
export const declinesNames: Catalogues<boolean> = { en: false, lv: true };

export type Case = 'accusative' | 'genitive' | 'dative';

/** A Latvian name is in the genitive after “no”, the dative after “aizdot”, and the accusative after any other word of a move. */
export function caseAfter(word: string): Case {
  if (word === 'no') return 'genitive';
  return word.startsWith('aizd') ? 'dative' : 'accusative';
}

const ENDINGS: ({ ending: string } & Record<Case, string>)[] = [
  { ending: 'is', accusative: 'i', genitive: 'a', dative: 'im' },
  { ending: 'us', accusative: 'u', genitive: 'us', dative: 'um' },
  { ending: 's', accusative: 'u', genitive: 'a', dative: 'am' },
  { ending: 'a', accusative: 'u', genitive: 'as', dative: 'ai' },
  { ending: 'e', accusative: 'i', genitive: 'es', dative: 'ei' },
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
