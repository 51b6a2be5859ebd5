import { z } from 'zod';
import { distinct, text } from './parse.js';

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

const LOCALES =
  'bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW';

const translated = (value: z.ZodString) => z.partialRecord(z.enum(LOCALES.split(' ')), value.nullable()).nullish();

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'not a valid name')
  .refine((it) => it === it.toLowerCase(), 'must be lower case');

const naming = {
  name,
  name_localizations: translated(name),
  description: text(1, 100),
  description_localizations: translated(text(1, 100)),
};

const choice = z.object({
  name: text(1, 100),
  name_localizations: translated(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

export const choices = z.array(choice).max(25);

export type Choice = z.infer<typeof choice>;

export function suitsType(value: unknown, type: number): boolean {
  if (type === OptionType.string) return typeof value === 'string';
  if (type === OptionType.integer) return Number.isSafeInteger(value);
  return type === OptionType.number && Number.isFinite(value);
}

const optionFields = z.object({
  type: z.literal(Object.values(OptionType)),
  ...naming,
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export interface CommandOption extends z.infer<typeof optionFields> {
  options?: CommandOption[] | null | undefined;
}

export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.subcommand || type === OptionType.group;
}

function nestsProperly({ type, options }: CommandOption): boolean {
  if (type === OptionType.group) return (options ?? []).every((it) => it.type === OptionType.subcommand);
  return type === OptionType.subcommand ? !options?.some(isBranch) : !options?.length;
}

const option: z.ZodType<CommandOption> = optionFields
  .extend({ options: z.lazy(() => options).nullish() })
  .refine(nestsProperly, 'options nest only as group, subcommand, value')
  .refine((it) => !(it.autocomplete && it.choices?.length), 'choices and autocomplete exclude each other')
  .refine((it) => (it.choices ?? []).every(({ value }) => suitsType(value, it.type)), 'a choice has the wrong type');

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => distinct(all.map((it) => it.name)), 'option names must be unique')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'subcommands cannot stand beside plain options')
  .refine((all) => all.every((it, i) => !it.required || i === 0 || all[i - 1]?.required), 'required options go first');

type Translations = Partial<Record<string, string | null>> | null | undefined;

interface Sized {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
  value?: string | number;
  choices?: Sized[] | null;
  options?: Sized[] | null;
}

function longest(original: string | undefined, translations: Translations): number {
  return Math.max(...[original, ...Object.values(translations ?? {})].map((it) => it?.length ?? 0));
}

function sizeOf(it: Sized): number {
  const own = longest(it.name, it.name_localizations) + longest(it.description, it.description_localizations);
  const children = [...(it.choices ?? []), ...(it.options ?? [])];
  return children.reduce((size, child) => size + sizeOf(child), own + String(it.value ?? '').length);
}

const someOf = (...codes: number[]) => z.array(z.literal(codes)).min(1);

const command = z
  .object({
    type: z.literal(1, 'only slash commands are modelled').nullish(),
    ...naming,
    options: options.nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: someOf(0, 1, 2).nullish(),
    integration_types: someOf(0, 1).nullish(),
  })
  .refine((it) => sizeOf(it) <= 8000, 'a command may total 8000 characters');

export const commands = z.array(command).refine((all) => distinct(all.map((it) => it.name)), 'names must be unique');

export type Command = z.infer<typeof command> & { id: string; application_id: string; version: string };
