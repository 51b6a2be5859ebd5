import { readFileSync, statSync } from 'node:fs';
import { z } from 'zod';
import { Failure } from '../failure.js';
import type { Game, Script } from '../games/contract.js';
import { gameOf, games } from '../games/registry.js';
import { decodeText } from '../text-file.js';
import { parseJson } from './json.js';

const MAX_FILE_BYTES = 10 * 1024 * 1024;

export interface LoadedScript extends Script<unknown> {
  game: Game;
}

export function readInput(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Failure(`${file}: there is no such file.`);
  if (stats.isDirectory()) throw new Failure(`${file}: this is a folder, not a file.`);
  if (stats.size > MAX_FILE_BYTES) throw new Failure(`${file}: the file is larger than the limit of 10 MB.`);
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Failure(`${file}: it cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function check<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Failure(`${file}: ${z.core.toDotPath(issue?.path ?? []) || 'the top level'}: ${issue?.message}.`);
}

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'custom' && issue.input === undefined) return 'this is missing';
  if (issue.code === 'invalid_value')
    return `${JSON.stringify(issue.input).slice(0, 60)} is not one of ${issue.values.join(', ')}`;
  if (!Array.isArray(issue.input)) return undefined;
  if (issue.code === 'too_small') return `there are ${issue.input.length}, and the least is ${issue.minimum}`;
  return issue.code === 'too_big' ? `there are ${issue.input.length}, and the most is ${issue.maximum}` : undefined;
}

/** Other keys are free for notes, but these would be taken for settings and silently do nothing. */
const misplaced = z.never('this belongs inside "options"').optional();

const header = z.looseObject({
  game: z.enum(games.map(({ kind }) => kind)),
  options: z.looseObject({}).optional(),
  option: z.never('this should be "options"').optional(),
  ...Object.fromEntries(['vote', 'early', 'rounds', 'chart'].map((key) => [key, misplaced])),
});

/** `options` take the place of the script's own, for the games that they name. */
export function loadScript(file: string, options: Record<string, object> = {}): LoadedScript {
  const given = check(header, parseJson(decodeText(readInput(file)).normalize(), file), file);
  const game = gameOf(given.game);
  return {
    game,
    ...check(game.scripts.schema, { ...given, options: { ...given.options, ...options[game.kind] } }, file),
  };
}
