import { readFileSync, statSync } from 'node:fs';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';
import { Failure } from '../failure.js';
import type { Game, Script } from '../games/contract.js';
import { gameOf, games } from '../games/registry.js';
import { decodeText } from '../text-file.js';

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

function parseJson(text: string, file: string): unknown {
  if (text.trim() === '') throw new Failure(`${file}: the file is empty.`);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new Failure(`${file}: the top level: its brackets are nested too deeply to be a script.`);
  }
  const [first] = errors;
  if (!first) return value;
  const before = text.slice(0, first.offset).split('\n');
  const problem = printParseErrorCode(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const place = `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
  throw new Failure(`${file}: ${place}: this is not valid JSON (${problem.toLowerCase()}).`);
}

function check<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Failure(`${file}: ${z.core.toDotPath(issue?.path ?? []) || 'the top level'}: ${issue?.message}.`);
}

const header = z.looseObject({
  game: z.enum(games.map(({ kind }) => kind)),
  options: z.looseObject({}).optional(),
});

/** `options` take the place of the script's own, for the games that they name. */
export function loadScript(file: string, options: Record<string, object> = {}): LoadedScript {
  const given = check(header, parseJson(decodeText(readInput(file)), file), file);
  const game = gameOf(given.game);
  return {
    game,
    ...check(game.scripts.schema, { ...given, options: { ...given.options, ...options[game.kind] } }, file),
  };
}
