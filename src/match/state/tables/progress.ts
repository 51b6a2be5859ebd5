import { z } from 'zod';

/** All that the overview knows of one table. Nothing goes here that the table's own thread does not show. */
const progress = z.discriminatedUnion('is', [
  z.object({ is: z.literal('planned') }),
  /** It could not be opened, and will be tried again. */
  z.object({ is: z.literal('blocked'), problem: z.string() }),
  z.object({ is: z.literal('dropped') }),
  z.object({
    is: z.literal('playing'),
    channelId: z.string(),
    phase: z.string(),
    clock: z.string(),
    /** How many still have moves to make. Null while a fault keeps the rules from being asked. */
    remaining: z.number().nullable(),
    pause: z.enum(['host', 'channel', 'fault']).nullable(),
  }),
  z.object({
    is: z.literal('over'),
    channelId: z.string(),
    /** Null if it was cut short. */
    result: z.object({ title: z.string(), winners: z.array(z.number()) }).nullable(),
    debrief: z.boolean().default(false),
  }),
]);
export type Progress = z.infer<typeof progress>;

/** One of the games that a lobby was divided into. Its players are the next `size` of that lobby's seats. */
export const tableSchema = z.object({ id: z.string(), size: z.number(), progress });

/** Kept by a game that is one of several tables. */
export const parentSchema = z.object({ id: z.string(), table: z.number() });

export function isUnopened({ progress }: { progress: Pick<Progress, 'is'> }): boolean {
  return progress.is === 'planned' || progress.is === 'blocked';
}

export function isDone({ progress }: { progress: Pick<Progress, 'is'> }): boolean {
  return progress.is === 'over' || progress.is === 'dropped';
}
