import { z } from 'zod';
import type { PhaseName } from '../../../games/contract.js';
import type { Frozen } from '../../../lib/frozen.js';

const clock = z.discriminatedUnion('is', [
  z.object({ is: z.literal('timed'), deadline: z.number(), remindAt: z.number().nullable() }),
  /** A narrator advances by hand. */
  z.object({ is: z.literal('manual') }),
  /** Closed, while a narrator has its result. That comes out by itself at `until`, and then the `quitting` leave. */
  z.object({ is: z.literal('held'), until: z.number(), quitting: z.array(z.number()) }),
]);
export type Clock = z.infer<typeof clock>;

export const phaseSchema = z.object({
  kind: z.string(),
  number: z.number(),
  openedAt: z.number(),
  length: z.number(),
  clock,
  /** The places that its public opening has yet to reach. Its clock does not run until there are none. */
  unseenIn: z.array(z.string()).default([]),
  /** When its clock began to run, if that was after it opened. Time lost before then has been given back already. */
  seenAt: z.number().optional(),
  /** The time that pauses and downtime have taken from it. Only kept under a daily deadline, which may not give it back. */
  lost: z.number().optional(),
  /** The computer players' turns to come, soonest first. One with no seat is for all of them at once. */
  computers: z.array(z.object({ at: z.number(), seat: z.number().nullable(), round: z.number() })),
  /** The bot was down for part of it, so silence in it means nothing. */
  excused: z.boolean(),
  /** When it opened or closed by itself, if that is the last thing that happened to it. */
  turnedAt: z.number().nullable(),
  /** When a host ended it while somebody's DMs were still unread. It closes once they are read. */
  advancedAt: z.number().optional(),
  /** When it looked decided while somebody's DMs were still unread. It is looked at again once they are read. */
  decidedAt: z.number().nullable(),
  /** What may happen only once or a few times a phase, for each time that it has. */
  spent: z.array(z.string()),
  speeches: z.array(z.number()),
  /** Who had the floor as the last phase closed, and may still send what they were typing. */
  grace: z.object({ until: z.number(), seats: z.array(z.number()), speeches: z.array(z.number()) }).optional(),
  shownDeadline: z.number().optional(),
  /** A hash of all that panels show besides the rules' state, as it was when every one was last drawn. */
  drawnFrom: z.string().optional(),
  /** How many messages have come since its board was posted. */
  buriedBy: z.number().default(0),
});
export type OpenPhase = z.infer<typeof phaseSchema>;

/** A `firm` pause was called by someone with no stake in the game, so a host who plays cannot end it. */
const hostPause = z.object({ until: z.number(), firm: z.boolean() });
const stopped = z.object({ since: z.number(), until: z.number() });

export const pauseSchema = z.discriminatedUnion('why', [
  stopped.extend({ why: z.literal('host'), ...hostPause.shape }),
  /** `hostPause` is the one that the loss of the channel interrupted. */
  stopped.extend({ why: z.literal('channel'), hostPause: hostPause.nullable() }),
  stopped.extend({ why: z.literal('fault') }),
]);
export type Pause = z.infer<typeof pauseSchema>;

/** When the phase moves on by itself, if it ever does. */
export function closesAt({ clock }: Frozen<OpenPhase>): number | null {
  if (clock.is === 'manual') return null;
  return clock.is === 'timed' ? clock.deadline : clock.until;
}

export function phaseKey({ kind, number }: PhaseName): string {
  return `${kind}.${number}`;
}

export function parsePhaseKey(key: string): PhaseName {
  const [kind = '', number] = key.split('.');
  return { kind, number: Number(number) };
}
