export const languages = ['en'] as const;

export type Language = (typeof languages)[number];

/** The same words in every language. The English catalogue gives the type, so a missing key does not compile. */
export type Catalogues<Words> = Record<Language, Words>;
