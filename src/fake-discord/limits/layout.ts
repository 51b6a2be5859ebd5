import { z } from 'zod';
import { text } from './parse.js';

const textDisplay = z.object({ type: z.literal(10), content: text(1, 4000) });
const container = z.object({ type: z.literal(17), components: z.array(textDisplay).min(1) });
const part = z.discriminatedUnion('type', [textDisplay, container], 'only text and containers of text are modelled');

export type Layout = z.infer<typeof part>[];

function flatten(all: Layout): Layout {
  return all.flatMap((it) => (it.type === 17 ? [it, ...it.components] : [it]));
}

export function textsIn(all: Layout): string[] {
  return flatten(all).flatMap((it) => (it.type === 10 ? it.content : []));
}

/** The components of a Components V2 message. */
export const layout = z
  .array(part)
  .refine((all) => flatten(all).length <= 40, 'more than 40 components in total')
  .refine((all) => textsIn(all).join('').length <= 4000, 'more than 4000 characters in total');
