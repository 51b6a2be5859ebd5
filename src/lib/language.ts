export const languages = ['en', 'lv'] as const;

export type Language = (typeof languages)[number];

/** The same words in every language. The English catalogue gives the type, so a missing key does not compile. */
export type Catalogues<Words> = Record<Language, Words>;

/** Whoever chooses a language is told when it is a machine translation. */
export const languageNames: Catalogues<string> = { en: 'English', lv: 'Latviešu (machine translation)' };

/** For a language that comes back in a button's id. */
export function asLanguage(code: string | undefined): Language {
  return languages.find((language) => language === code) ?? 'en';
}
