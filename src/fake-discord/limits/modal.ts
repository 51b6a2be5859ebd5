import { z } from 'zod';
import { customId, stringSelect } from './components.js';
import { distinct, text } from './parse.js';

export const TEXT_INPUT = 4;
export const LABEL = 18;

const textInput = z
  .object({
    type: z.literal(TEXT_INPUT),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.null('the enclosing Label carries the text').optional(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), 'min_length exceeds max_length')
  .refine((it) => (it.value?.length ?? 0) <= (it.max_length ?? 4000), 'the prefill exceeds max_length');

const label = z
  .object({
    type: z.literal(LABEL),
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: z.discriminatedUnion('type', [textInput, stringSelect]),
  })
  .refine((it) => !it.component.disabled, 'nothing in a modal may be disabled');

const textDisplay = z.object({ type: z.literal(10), content: text(1, 4000) });

export const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.map((it) => (it.type === LABEL ? it.component.custom_id : null))),
      'custom_ids must be unique',
    ),
});

export type Modal = z.infer<typeof modal>;
export type TextInput = z.infer<typeof textInput>;
