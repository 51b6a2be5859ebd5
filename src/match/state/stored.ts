import type { z } from 'zod';

/** The format of every `data` column. Raise it, with an upgrade, whenever old JSON would not pass. */
export const FORMAT_VERSION = 3;

export function writeStored(value: object): string {
  return JSON.stringify({ ...value, version: FORMAT_VERSION });
}

/** By format: what turns its JSON into the next format's, where the two differ. */
type Upgrades = Record<number, (old: unknown) => unknown>;

export function readStored<T>(schema: z.ZodType<T>, data: string, upgrades: Upgrades = {}): T {
  const stored: { version: number } = JSON.parse(data);
  if (!(stored.version <= FORMAT_VERSION)) throw new NewerData(`Format ${stored.version} needs a newer release`);
  let value: unknown = stored;
  for (let format = stored.version; format < FORMAT_VERSION; format++) value = upgrades[format]?.(value) ?? value;
  return schema.parse(value);
}

export class NewerData extends Error {
  override readonly name = 'NewerData';
}
