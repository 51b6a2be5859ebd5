import { z } from 'zod';
import type { Figure } from './figure.js';
import { chunks } from './lists.js';

const button = z.object({
  id: z.string(),
  label: z.string(),
  style: z.enum(['primary', 'success', 'danger']).optional(),
});
export type Button = z.infer<typeof button>;

const option = z.object({ value: z.string(), label: z.string(), description: z.string().optional() });
const menu = z.object({ id: z.string(), placeholder: z.string(), options: z.array(option) });
export type Menu = z.infer<typeof menu>;
export type Row = Button[] | Menu;

/** It is drawn when its message is sent. */
const picture = z.object({
  name: z.string(),
  /** Alt text. */
  description: z.string(),
  spoiler: z.boolean().optional(),
  /** Not checked further: one that cannot be drawn is left out, and its message still goes. */
  figure: z.custom<Figure>((figure) => typeof figure === 'object'),
});
export type Picture = z.infer<typeof picture>;

/** What the bot shows, as plain data. Only `src/discord` knows how Discord wants it spelled. */
export const cardSchema = z.object({
  title: z.string().optional(),
  /** Markdown, one entry a line. A card too long for one message is split between lines. */
  lines: z.array(z.string()),
  rows: z.array(z.union([z.array(button), menu])).optional(),
  /** Decoration only: nothing is told by colour alone. */
  tone: z.enum(['night', 'day', 'money', 'notice', 'ending']).optional(),
  /** It is drawn as ordinary text with buttons, which a notification can show. */
  plain: z.literal(true).optional(),
  /** Says when it was drawn. It is shown only in a private reply, which nothing keeps true. */
  asOf: z.string().optional(),
  /** Never the only way that something is told. */
  pictures: z.array(picture).optional(),
});
export type Card = z.infer<typeof cardSchema>;
export type Tone = NonNullable<Card['tone']>;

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
