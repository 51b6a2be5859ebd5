import { z } from 'zod';
import { laneOfPerson } from './lanes.js';
import { addressSchema } from './outgoing.js';

/** What is remembered of a live message, which is one that is edited to stay true. */
const shown = z.object({
  /** The feature that keeps it. */
  kind: z.string(),
  to: addressSchema,
  /** It tells this message from earlier ones of the same name. A DM carries it in its first button. */
  marker: z.string(),
  /** Where an earlier format gave it a key of another shape. */
  key: z.string().optional(),
  /** Of what it was last asked to show. */
  hash: z.string(),
  /** An edit has been queued, which could land after a tap's answer and undo it. */
  edited: z.literal(true).optional(),
  /** The channel that has its buttons instead, if its reader's DMs were closed. */
  otherwiseIn: z.string().optional(),
  /** The rest is for its feature: what it is about, and what it said that cannot be drawn again from the state. */
  phase: z.object({ kind: z.string(), number: z.number() }).optional(),
  seats: z.array(z.number()).optional(),
  basis: z.string().optional(),
  lines: z.array(z.string()).optional(),
  /** What its reader wrote, and the rooms that it offers to send that to. */
  pending: z.object({ id: z.string(), text: z.string(), rooms: z.array(z.string()) }).optional(),
});
export type Shown = z.infer<typeof shown>;

/** By name. */
export const shownSchema = z.record(z.string(), shown).default(() => ({}));

/** The name of a live message in somebody's DMs. They have at most one of each kind from a game. */
export function dmName(userId: string, kind: string): string {
  return `${laneOfPerson(userId)}.${kind}`;
}

/** What the outbox knows it by. */
export function keyOf(name: string, { key, marker }: Pick<Shown, 'key' | 'marker'>): string {
  return key ?? `${name}.${marker}`;
}
