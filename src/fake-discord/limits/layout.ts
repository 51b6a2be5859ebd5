import { z } from 'zod';
import { ACTION_ROW, type Button, id, row, type Select } from './components.js';
import { distinct, text } from './parse.js';

export const TEXT_DISPLAY = 10;
export const GALLERY = 12;
export const FILE = 13;
export const SEPARATOR = 14;
export const CONTAINER = 17;

/** How a message refers to one of its own uploads, by name. */
export const UPLOAD = 'attachment://';

export const link = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const spoiler = z.boolean().nullish();

const textDisplay = z.object({
  type: z.literal(TEXT_DISPLAY),
  id,
  content: text(1, 4000).refine((it) => it.trim() !== '', 'must not be blank'),
});
const picture = z.object({ media: z.object({ url: link }), description: text(1, 1024).nullish(), spoiler });
const gallery = z.object({ type: z.literal(GALLERY), id, items: z.array(picture).min(1).max(10) });
const file = z.object({ type: z.literal(FILE), id, file: z.object({ url: link.startsWith(UPLOAD) }), spoiler });
const separator = z.object({
  type: z.literal(SEPARATOR),
  id,
  divider: z.boolean().nullish(),
  spacing: z.literal([1, 2]).nullish(),
});

const contained = [row, textDisplay, gallery, file, separator] as const;
const container = z.object({
  type: z.literal(CONTAINER),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
  components: z.array(z.discriminatedUnion('type', contained, 'cannot be in a container, or is not modelled')).min(1),
});
const part = z.discriminatedUnion('type', [...contained, container], 'cannot be at the top level, or is not modelled');

/** What a message's `components` lists. Without Components V2, that is only rows. */
export type Part = z.infer<typeof part>;
export type Component = Part | Button | Select;

/** In the order in which they are shown, each before those inside it. */
export function everyComponent(parts: readonly Component[]): Component[] {
  return parts.flatMap((it) => ('components' in it ? [it, ...everyComponent(it.components)] : it));
}

export function controlsIn(parts: readonly Part[]): (Button | Select)[] {
  return everyComponent(parts).flatMap((it) => (it.type === ACTION_ROW ? it.components : []));
}

export function textsIn(parts: readonly Part[]): string[] {
  return everyComponent(parts).flatMap((it) => (it.type === TEXT_DISPLAY ? it.content : []));
}

/** The names of the uploads that are referred to. */
export function uploadsIn(parts: readonly Part[]): string[] {
  return everyComponent(parts)
    .flatMap((it) => (it.type === GALLERY ? it.items.map(({ media }) => media) : it.type === FILE ? it.file : []))
    .flatMap(({ url }) => (url.startsWith(UPLOAD) ? url.slice(UPLOAD.length) : []));
}

/** Discord fails outright on more than 10,170 bytes of text, counting 12 for each display. */
export function overflows(parts: readonly Part[]): boolean {
  return textsIn(parts).reduce((bytes, each) => bytes + Buffer.byteLength(each) + 12, 0) > 10_170;
}

function withUniqueIds(list: z.ZodType<Part[]>): z.ZodType<Part[]> {
  return list
    .refine((all) => distinct(controlsIn(all).map((it) => it.custom_id)), 'custom_ids must be unique')
    .refine((all) => distinct(everyComponent(all).map((it) => it.id || null)), 'ids must be unique');
}

export const classicLayout = withUniqueIds(z.array(row).max(5));

export const v2Layout = withUniqueIds(z.array(part))
  .refine((all) => everyComponent(all).length <= 40, 'more than 40 components in total')
  .refine((all) => textsIn(all).join('').length <= 4000, 'more than 4000 characters in total');
