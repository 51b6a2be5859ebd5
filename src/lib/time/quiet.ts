import { z } from 'zod';
import { nextWallTime, zonedAt } from './calendar.js';
import { MINUTE } from './units.js';

/** Minutes after midnight. The hours may run past it. */
export const quietSchema = z.object({ from: z.number(), to: z.number() });
export type Quiet = z.infer<typeof quietSchema>;

export interface LocalTime {
  zone: string;
  quiet: Quiet | null;
}

function isQuiet(at: number, { zone, quiet }: LocalTime): boolean {
  if (!quiet) return false;
  const { hour, minute } = zonedAt(at, zone);
  const minutes = hour * 60 + minute;
  return quiet.from < quiet.to
    ? minutes >= quiet.from && minutes < quiet.to
    : minutes >= quiet.from || minutes < quiet.to;
}

/** A deadline in quiet hours waits for their end. */
export function afterQuiet(at: number, local: LocalTime): number {
  return local.quiet && isQuiet(at, local) ? nextWallTime(at, local.quiet.to, local.zone) : at;
}

/** A reminder in quiet hours comes before they begin, while people are still up. */
export function beforeQuiet(at: number, local: LocalTime): number {
  let earlier = at;
  while (isQuiet(earlier, local)) earlier -= 30 * MINUTE;
  return earlier;
}
