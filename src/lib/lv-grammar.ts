/*
 * What every Latvian catalogue shares. They are a machine translation, and keep to three rules:
 * - A name cannot be declined and has no known gender, so it is a subject or follows a colon, and takes no participle.
 * - So does a phase, a length or a timestamp, which Discord shows in the reader's own locale.
 * - Discord has no Latvian, so its menus and permissions keep their English names.
 */

const plurals = new Intl.PluralRules('lv', { maximumFractionDigits: 1 });

/** 1, 21 and 101 take the singular, but 11 and 111 do not. */
export function form(count: number, one: string, many: string): string {
  return plurals.select(count) === 'one' ? one : many;
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${form(count, one, many)}`;
}

/** With an ordinary space, Markdown would take a line that begins "2. diena" for a list. */
export function nth(number: number, noun: string): string {
  return `${number}.\u00a0${noun}`;
}

export function and(names: string[]): string {
  return new Intl.ListFormat('lv').format(names);
}
