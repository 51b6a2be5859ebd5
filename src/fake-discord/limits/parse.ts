import { z } from 'zod';
import { invalidBody } from '../refusal.js';

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (!result.success) throw invalidBody(result.error.issues);
  return result.data;
}

/** Counts UTF-16 units: Discord does not say what it counts, and this is the strictest reading. */
export function text(min: number, max: number): z.ZodString {
  return z.string().refine(({ length }) => length >= min && length <= max, `must be ${min} to ${max} characters long`);
}

export function distinct(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value !== undefined && value !== null);
  return new Set(given).size === given.length;
}

export const snowflake = z.string().regex(/^(0|[1-9]\d*)$/, 'must be a snowflake');
