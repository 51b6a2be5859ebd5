import { z } from 'zod';
import { distinct, snowflake, text } from './parse.js';

export const ACTION_ROW = 1;
export const BUTTON = 2;
export const STRING_SELECT = 3;
export const USER_SELECT = 5;
const CHANNEL_SELECT = 8;
const LINK_STYLE = 5;

export const customId = text(1, 100);
export const id = z.int32().min(0).nullish();
const emoji = z.object({ id: snowflake.nullish(), name: text(1, 32) });

const button = z
  .object({
    type: z.literal(BUTTON),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: z.url().max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => Boolean(it.label?.trim() || it.emoji), 'a button needs a label or an emoji')
  .refine(
    (it) => (it.style === LINK_STYLE ? Boolean(it.url) && !it.custom_id : Boolean(it.custom_id) && !it.url),
    'a link button takes a url, any other button a custom_id',
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

export const stringSelect = z
  .object({ type: z.literal(STRING_SELECT), ...selectFields, options: z.array(option).min(1).max(25) })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'option values must be unique')
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'max_values exceeds the number of options')
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), 'min_values exceeds max_values')
  .refine((it) => it.options.filter((each) => each.default).length <= (it.max_values ?? 1), 'too many defaults');

const entitySelect = z
  .object({ type: z.literal([USER_SELECT, CHANNEL_SELECT]), ...selectFields })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), 'min_values exceeds max_values');

const control = z.discriminatedUnion('type', [button, stringSelect, entitySelect]);
export const row = z
  .object({
    type: z.literal(ACTION_ROW, 'only an action row can go here'),
    id,
    components: z.array(control).min(1).max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === BUTTON),
    'a select needs a row to itself',
  );

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect> | z.infer<typeof entitySelect>;
export type ActionRow = z.infer<typeof row>;
