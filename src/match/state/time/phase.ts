import { z } from 'zod';
import type { PhaseName } from '../../../games/contract.js';
import type { Frozen } from '../../../lib/frozen.js';
import { powerNames } from '../../words/en/powers.js';

export const phaseNameSchema = z.object({ kind: z.string(), number: z.number() });
const seats = z.array(z.number());

/** `lost` is the time that pauses and downtime have taken under a daily deadline, which may not give it back. */
const timer = z.object({ deadline: z.number(), remindAt: z.number().nullable(), lost: z.number().optional() });
export type Timer = z.infer<typeof timer>;

/** With no timer, a narrator advances by hand. */
const clock = z.discriminatedUnion('is', [
  /** It waits for the phase's public opening, which has yet to reach these places. */
  z.object({ is: z.literal('opening'), unseenIn: z.array(z.string()), timer: timer.nullable() }),
  /** Time that was lost before `since` has been given back already. */
  z.object({ is: z.literal('running'), since: z.number(), timer: timer.nullable() }),
  /** Closed, while a narrator has its result. That comes out by itself at `until`, and then the `quitting` leave. */
  z.object({ is: z.literal('held'), until: z.number(), quitting: seats }),
]);

/** What may happen only once or a few times a phase. A list has an entry for each time that it has. */
const spent = z.object({
  cue: z.boolean(),
  toldOfRejection: z.boolean(),
  powers: z.array(z.enum(powerNames)),
  says: z.array(z.enum(['plays', 'runs'])),
  speeches: seats,
  /** Answers that people have had from computer players, to talk about the game and to anything else. */
  questions: seats,
  smallTalk: seats.default(() => []),
  reminders: seats,
  /** Turns given to those who were one vote from going out. */
  defences: seats,
  /** Computer players' lines in their rooms. */
  roomLines: seats,
});

export const phaseSchema = phaseNameSchema.extend({
  openedAt: z.number(),
  length: z.number(),
  clock,
  /** The computer players' turns to come, soonest first. One with no seat is for all of them at once. */
  computers: z.array(z.object({ at: z.number(), seat: z.number().nullable(), round: z.number() })),
  /** The bot was down for part of it, so silence in it means nothing. */
  excused: z.boolean(),
  /** When it opened or closed by itself, if that is the last thing that happened to it. */
  turnedAt: z.number().nullable(),
  /** A host ended it, or it looked decided, while somebody's DMs were unread. That is acted on once they are read. */
  closing: z.object({ at: z.number(), byHand: z.boolean() }).nullable(),
  /** Players were promised time to choose again, so it does not end early before this. */
  earliestEnd: z.number().optional(),
  spent,
  /** Who had the floor as the last phase closed, and may still send what they were typing. */
  grace: z.object({ until: z.number(), seats, speeches: seats }).optional(),
  /** Computer players have asked the only person at the table for a defence. */
  defence: z.enum(['awaited', 'given']).optional(),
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
  stopped.extend({ why: z.literal('host'), ...hostPause.shape, afterPractice: z.boolean().optional() }),
  /** `hostPause` is the one that the loss of the channel interrupted. */
  stopped.extend({ why: z.literal('channel'), hostPause: hostPause.nullable() }),
  stopped.extend({ why: z.literal('fault') }),
]);
export type Pause = z.infer<typeof pauseSchema>;

/** Null for a phase that is advanced by hand, or has closed. */
export function timerOf({ clock }: Frozen<OpenPhase>): Frozen<Timer> | null {
  return clock.is === 'held' ? null : clock.timer;
}

/** When the phase moves on by itself, if it ever does. */
export function closesAt({ clock }: Frozen<OpenPhase>): number | null {
  return clock.is === 'held' ? clock.until : (clock.timer?.deadline ?? null);
}

export function phaseKey({ kind, number }: PhaseName): string {
  return `${kind}.${number}`;
}

export function parsePhaseKey(key: string): PhaseName {
  const [kind = '', number] = key.split('.');
  return { kind, number: Number(number) };
}
