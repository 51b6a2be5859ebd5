import { z } from 'zod';
import type { ScriptMove } from './contract.js';

const MAX_SCRIPT_MOVES = 100_000;

export const nameSchema = z.string().min(1).max(100);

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
  return z.array(move).max(MAX_SCRIPT_MOVES);
}

export function checkUnique(names: string[], key: string, context: z.RefinementCtx): void {
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined) context.addIssue({ code: 'custom', path: [key], message: `"${twice}" has two seats` });
}
