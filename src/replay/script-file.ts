import { z } from 'zod';
import type { Script } from '../games/contract.js';
import type { Game } from '../games/game.js';
import { gameOf, games } from '../games/registry.js';
import { anyCase } from '../games/script-parts.js';
import { Failure } from '../lib/failure.js';
import { decodeText, encodingAdvice, readInput } from '../lib/text-file.js';
import { parseJson } from './json.js';

export interface LoadedScript extends Script<unknown> {
  game: Game;
}

function check<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Failure(
    `${file}: ${z.core.toDotPath(issue?.path ?? []) || 'the top level'}: ${issue?.message}.${encodingAdvice(issue?.message ?? '')}`,
  );
}

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number, without quotes',
  int: 'a whole number',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'custom' && issue.input === undefined) return 'this is missing';
  if (issue.code === 'invalid_value')
    return `${JSON.stringify(issue.input).slice(0, 60)} is not one of ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_type') return `this should be ${KINDS[issue.expected] ?? issue.expected}`;
  if (!Array.isArray(issue.input)) return undefined;
  if (issue.code === 'too_small') return `there are ${issue.input.length}, and the least is ${issue.minimum}`;
  return issue.code === 'too_big' ? `there are ${issue.input.length}, and the most is ${issue.maximum}` : undefined;
}

/** Other keys are free for notes, but these, in any letter case, would be taken for settings and silently do nothing. */
const MISPLACED: [RegExp, string][] = [
  [/^(options?|settings)$/i, 'this should be "options"'],
  ...games.flatMap(({ scripts }) => scripts.misplaced ?? []),
];

const header = z
  .looseObject({ game: z.enum(games.map(({ kind }) => kind)), options: z.looseObject({}).optional() })
  .superRefine((script, context) => {
    for (const key of Object.keys(script).filter((each) => each !== 'options')) {
      const message = MISPLACED.find(([pattern]) => pattern.test(key))?.[1];
      if (message) context.addIssue({ code: 'custom', path: [key], message });
    }
  });

/** `options` take the place of the script's own, for the games that they name. */
export function loadScript(file: string, options: Record<string, object> = {}): LoadedScript {
  const given = check(anyCase(['game'], header), parseJson(decodeText(readInput(file)).normalize(), file), file);
  const game = gameOf(given.game);
  const script = { ...given, options: { ...given.options, ...options[game.kind] } };
  return { game, ...check(game.scripts.schema, script, file) };
}
