import { z } from 'zod';
import { phaseNameSchema } from './time/phase.js';

export const exitReason = z.enum(['quit', 'removed', 'silent', 'replaced', 'left-server', 'forgotten']);
export type ExitReason = z.infer<typeof exitReason>;

const exit = z.object({
  /** Null where format 1 offered the seat, as it did not note why. */
  how: exitReason.nullable(),
  phase: phaseNameSchema,
  /** How many events the game had when they left. */
  until: z.number(),
});

/** One person's or computer's time in a seat. Being put out by the rules does not end it. */
export const holderSchema = z.object({
  /** Null for a computer player, for someone who asked to be forgotten, and in a seat that has been left empty. */
  userId: z.string().nullable(),
  /** Who left it empty. It goes by their name until somebody takes it. */
  leftBy: z.string().optional(),
  name: z.string(),
  /** A computer player's character. */
  computer: z.number().nullable(),
  /** A computer that was given a person's seat during the game. */
  tookOver: z.literal(true).optional(),
  /** How many events the game had when they sat down. The seat's earlier moves are somebody else's. */
  since: z.number(),
  /** When a substitute sat down. Format 1 did not note it. */
  joined: phaseNameSchema.optional(),
  /** How many public moves the game had had by then. Format 2 did not note it. */
  publicMoves: z.number().optional(),
  /** Null until they leave. Missing for a holder from format 1, who may have left unrecorded. */
  exit: exit.nullable().optional(),
});
export type Holder = z.infer<typeof holderSchema>;

/** Whose name and moves these are, whether or not they still play. */
export function personIn({ userId, leftBy }: Pick<Holder, 'userId' | 'leftBy'>): string | null {
  return userId ?? leftBy ?? null;
}

export const formerHolderSchema = holderSchema.extend({ seat: z.number() });
