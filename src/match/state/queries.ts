import { z } from 'zod';

/** A player's private question to the narrator. Each keeps only their newest. */
export const querySchema = z.object({
  userId: z.string(),
  text: z.string(),
  answer: z.object({ by: z.string(), text: z.string() }).nullable(),
});
