import type { z } from 'zod';

/** The format of every `data` column. Raise it, with an upgrade, whenever old JSON would not pass. */
export const FORMAT_VERSION = 2;

export function writeStored(value: object): string {
  return JSON.stringify({ ...value, version: FORMAT_VERSION });
}

/** `fromFormat1` turns what that format stored into today's shape, where the two differ. */
export function readStored<T>(schema: z.ZodType<T>, data: string, fromFormat1?: (old: unknown) => unknown): T {
  const value: { version?: unknown } = JSON.parse(data);
  if (value.version === 1) return schema.parse(fromFormat1?.(value) ?? value);
  if (value.version !== FORMAT_VERSION) throw new NewerData(`Format ${value.version} needs a newer release`);
  return schema.parse(value);
}

export class NewerData extends Error {
  override readonly name = 'NewerData';
}
