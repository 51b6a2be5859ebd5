/** No time, length or zone takes more, and Discord's options allow no more. Normalising can lengthen a text past it. */
const LONGEST = 100;
/** A time is tried with its day, and its zone, at each word. The wordiest real one has about fifteen. */
const MOST_WORDS = 20;

/** In a suggestion, what follows this only explains. Discord sends the label itself if it is edited or pasted. */
export const ASIDE = ' · ';

/** No case, accents, odd spaces or stray marks. Unlike `fold`, it keeps the punctuation that times need. */
export function plain(typed: string): string {
  if (typed.length > LONGEST) return '';
  const text = typed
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
  return text.length > LONGEST || text.split(/[ ,-]+/).length > MOST_WORDS ? '' : text;
}
