/** No case or accents, so that `Rīt` and `rit` are alike. Unlike `fold`, it keeps the punctuation that times need. */
export function plain(typed: string): string {
  return typed.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
}
