/** No time, length or zone takes more, and Discord's options allow no more. */
const LONGEST = 100;

/** In a suggestion, what follows this only explains. Discord sends the label itself if it is edited or pasted. */
export const ASIDE = ' · ';

/** No case, accents, odd spaces or stray marks. Unlike `fold`, it keeps the punctuation that times need. */
export function plain(typed: string): string {
  if (typed.length > LONGEST) return '';
  return typed
    .replace(/\s·\s.*/s, '')
    .replace(/ ?½/g, '.5')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/['‘’]/g, '')
    .replace(/["“”„«»`*!?()\s]+/g, ' ')
    .replace(/ ?: ?/g, ':')
    .replace(/^[ ,;]+|[ .,;]+$/g, '');
}
