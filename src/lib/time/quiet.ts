import { z } from 'zod';
import { minutesAt, nextWallTime } from './calendar.js';
import { MINUTE } from './units.js';

/** Minutes after midnight. The hours may run past it. */
export const quietSchema = z.object({ from: z.number(), to: z.number() });
export type Quiet = z.infer<typeof quietSchema>;

export interface LocalTime {
  zone: string;
  quiet: Quiet | null;
}

export function covers({ from, to }: Quiet, minutes: number): boolean {
  return from < to ? minutes >= from && minutes < to : minutes >= from || minutes < to;
}

function isQuiet(at: number, { zone, quiet }: LocalTime): boolean {
  return quiet !== null && covers(quiet, minutesAt(at, zone));
}

/** How much of this time is outside quiet hours. */
export function timeAwake(from: number, to: number, local: LocalTime): number {
  if (!local.quiet) return Math.max(0, to - from);
  let total = 0;
  for (let at = afterQuiet(from, local); at < to; ) {
    const dusk = nextWallTime(at, local.quiet.from, local.zone);
    total += Math.min(dusk, to) - at;
    at = afterQuiet(dusk, local);
  }
  return total;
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
