import { chunks } from './lists.js';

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

/** Adds to the last row of buttons if there is room, and otherwise starts a row. */
export function withButtons(card: Card, ...buttons: Button[]): Card {
  const rows = card.rows ?? [];
  const last = rows.at(-1);
  const shares = Array.isArray(last) && last.length + buttons.length <= 3;
  return { ...card, rows: shares ? [...rows.slice(0, -1), [...last, ...buttons]] : [...rows, buttons] };
}

export function notice(...lines: string[]): Card {
  return { lines, tone: 'notice' };
}

export function withNews(news: string, card: Card): Card {
  return { ...card, lines: paragraphs([news], card.lines) };
}
