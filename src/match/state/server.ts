import { z } from 'zod';
import { languages } from '../../lib/language.js';
import { quietSchema } from '../../lib/time/quiet.js';
import { DEFAULT_KEEP_DAYS } from './limits.js';

export const serverSchema = z.object({
  language: z.enum(languages).default('en'),
  zone: z.string().default('UTC'),
  quiet: quietSchema.nullable().default(null),
  /** The role that may open lobbies, or null for everyone. */
  hostRoleId: z.string().nullable().default(null),
  /** Whether the bot repeats what people type. */
  relay: z.boolean().default(true),
  /** What the server has uploaded, by kind of game. */
  house: z.record(z.string(), z.unknown()).default({}),
});

export type ServerSettings = z.infer<typeof serverSchema> & { keepDays: number };

export function defaultServer(): ServerSettings {
  return { ...serverSchema.parse({}), keepDays: DEFAULT_KEEP_DAYS };
}
