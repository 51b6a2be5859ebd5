import { numbers } from './numbers.js';

/*
 * What every Latvian catalogue shares. They are a machine translation, and keep to three rules:
 * - A name cannot be declined and has no known gender, so it is a subject or follows a colon, and takes no participle.
 * - So does a phase, a length or a timestamp, which Discord shows in the reader's own locale.
 * - Discord has no Latvian, so its menus and permissions keep their English names.
 */

/** 1, 21 and 101 take the singular, but 11 and 111 do not. */
export const { counted, form } = numbers.lv;

/** With an ordinary space, Markdown would take a line that begins "2. diena" for a list. */
export function nth(number: number, noun: string): string {
  return `${number}.\u00a0${noun}`;
}

export function and(names: string[]): string {
  return new Intl.ListFormat('lv').format(names);
}
