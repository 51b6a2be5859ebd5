import { z } from 'zod';
import type { ScriptMove } from './contract.js';

const MAX_SCRIPT_MOVES = 100_000;

export const nameSchema = z.string().min(1).max(100);

/** The moves of a script, for a game whose verbs are `aimed` at a target or `plain`. */
export function movesSchema(aimed: readonly string[], plain: readonly string[]): z.ZodType<ScriptMove[]> {
  const move = z
    .object({
      do: z.enum([...aimed, ...plain, 'quit', 'deadline']),
      by: z.string().optional(),
      target: z.string().optional(),
    })
    .superRefine((each, context) => {
      const missing = (key: string, what: string): void =>
        context.addIssue({ code: 'custom', path: [key], message: `"${each.do}" needs ${what}` });
      if (each.do !== 'deadline' && each.by === undefined) missing('by', 'the name of the player who moves');
      if (aimed.includes(each.do) && each.target === undefined) missing('target', 'the name of a target');
    })
    .transform(({ target, ...rest }) => (aimed.includes(rest.do) ? { ...rest, target } : rest));
  return z.array(move).max(MAX_SCRIPT_MOVES);
}

export function checkUnique(names: string[], key: string, context: z.RefinementCtx): void {
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined) context.addIssue({ code: 'custom', path: [key], message: `"${twice}" has two seats` });
}
