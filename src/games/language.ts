export const languages = ['en'] as const;

export type Language = (typeof languages)[number];

/** The same words in every language. The English catalogue gives the type, so a missing key does not compile. */
export type Catalogues<Words> = Record<Language, Words>;

/** For a language that comes back in a button's id. */
export function asLanguage(code: string | undefined): Language {
  return languages.find((language) => language === code) ?? 'en';
}
