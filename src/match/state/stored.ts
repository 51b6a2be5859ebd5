import type { z } from 'zod';

/** The format of every `data` column. Raise it with an upgrade in `readStored` whenever old JSON would not pass. */
export const FORMAT_VERSION = 1;

export function writeStored(value: object): string {
  return JSON.stringify({ ...value, version: FORMAT_VERSION });
}

export function readStored<T>(schema: z.ZodType<T>, data: string): T {
  const value: { version?: unknown } = JSON.parse(data);
  if (value.version !== FORMAT_VERSION) throw new NewerData(`Format ${value.version} needs a newer release`);
  return schema.parse(value);
}

export class NewerData extends Error {
  override readonly name = 'NewerData';
}
