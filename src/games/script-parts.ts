import { z } from 'zod';
import type { ScriptMove } from './contract.js';

const MAX_SCRIPT_MOVES = 100_000;

export const nameSchema = z.string().min(1).max(100);

/** Reads the words under these keys of an object in any letter case. Players' names are never among them. */
export function anyCase<T>(keys: string[], schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((given) => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
    const lowered = ([key, value]: [string, unknown]): [string, unknown] => [
      key,
      keys.includes(key) && typeof value === 'string' ? value.toLowerCase() : value,
    ];
    return Object.fromEntries(Object.entries(given).map(lowered));
  }, schema);
}

/** The moves of a script, for a game whose verbs are `aimed` at a target or `plain`. The `host`'s have details instead. */
export function movesSchema(
  aimed: readonly string[],
  plain: readonly string[],
  host: Record<string, z.ZodType<object>> = {},
): z.ZodType<ScriptMove[]> {
  const byNobody = ['deadline', ...Object.keys(host)];
  const move = z
    .looseObject({
      do: z.enum([...aimed, ...plain, 'quit', ...byNobody]),
      by: z.string().optional(),
      target: z.string().optional(),
    })
    .superRefine((each, context) => {
      const missing = (key: string, what: string): void =>
        context.addIssue({ code: 'custom', path: [key], message: `"${each.do}" needs ${what}` });
      if (!byNobody.includes(each.do) && each.by === undefined) missing('by', 'the name of the player who moves');
      if (aimed.includes(each.do) && each.target === undefined) missing('target', 'the name of a target');
      const details = host[each.do]?.safeParse(each);
      for (const { path, message } of details?.error?.issues ?? []) missing(String(path[0]), message);
    })
    .transform(({ do: verb, by, target, ...details }) => ({
      do: verb,
      by,
      ...(aimed.includes(verb) && { target }),
      ...host[verb]?.parse(details),
    }));
  return z.array(anyCase(['do'], move)).max(MAX_SCRIPT_MOVES);
}

export function checkUnique(names: string[], key: string, context: z.RefinementCtx): void {
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined) context.addIssue({ code: 'custom', path: [key], message: `"${twice}" has two seats` });
}
