import { games } from '../games/registry.js';
import { Failure } from '../lib/failure.js';
import { readInput } from '../lib/text-file.js';
import { limits } from '../match/state/limits.js';

export const uploadFlags = Object.fromEntries(
  games.flatMap(({ upload }) => (upload ? [[upload.name, { type: 'string' } as const]] : [])),
);

/** Script options by game, from the files that the flags name. Each is read exactly as `/setup` would. */
export async function loadUploads(flags: Record<string, unknown>): Promise<Record<string, object>> {
  const options: Record<string, object> = {};
  for (const { kind, upload } of games) {
    const file = upload && flags[upload.name];
    if (!upload || typeof file !== 'string') continue;
    const [bytes, format] = [readInput(file), await upload.format()];
    try {
      format.check({ name: file, size: bytes.length }, limits.fileBytes, 'en');
      options[kind] = { [upload.name]: format.read(bytes, 'en', (cell) => cell) };
    } catch (error) {
      throw error instanceof Failure ? new Failure(`${file}: ${error.message}`) : error;
    }
  }
  return options;
}
