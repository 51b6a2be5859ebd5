/** What the bot shows, as plain data. Only `src/discord` knows how Discord wants it spelled. */
export interface Card {
  title?: string;
  /** Markdown, one entry a line. A card too long for one message is split between lines. */
  lines: string[];
  rows?: Row[];
  /** Decoration only: nothing is told by colour alone. */
  tone?: Tone;
}

export type Tone = 'night' | 'day' | 'money' | 'notice' | 'ending';

export interface Button {
  id: string;
  label: string;
  style?: 'primary' | 'success' | 'danger';
}

export interface Menu {
  id: string;
  placeholder: string;
  options: { value: string; label: string; description?: string }[];
}

export type Row = Button[] | Menu;

export interface File {
  name: string;
  data: Buffer;
  /** Alt text, for a picture. */
  description?: string;
}

export const MENU_SIZE = 25;

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Rows of nearly equal length, which wrap better on a phone than a full row and a stray button. */
export function buttonRows(buttons: Button[]): Button[][] {
  return buttons.length === 0 ? [] : chunks(buttons, Math.ceil(buttons.length / Math.ceil(buttons.length / 5)));
}

/** Joins groups of lines with one blank line between them, skipping the empty groups. */
export function paragraphs(...groups: string[][]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, at) => (at === 0 ? group : ['', ...group]));
}

export function timestamp(at: number, style: 'R' | 't' | 'T' | 'f' | 'F' | 'D'): string {
  return `<t:${Math.floor(at / 1000)}:${style}>`;
}
