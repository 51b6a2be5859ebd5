import { classic } from './classic.js';
import { inquiry } from './inquiry.js';
import { mystery } from './mystery.js';
import type { CartelSetup } from './setup.js';

export const setups: Record<string, CartelSetup> = { classic, inquiry, mystery };

/** The default. */
export const PRINTED = 'classic';

export function setupNamed(id: string): CartelSetup {
  const found = Object.hasOwn(setups, id) && setups[id];
  if (!found) throw new RangeError(`No setup is called ${id}`);
  return found;
}
