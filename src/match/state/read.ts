import { z } from 'zod';
import { gameOf } from '../../games/registry.js';
import { type Finished, finishedSchema, type Match, matchSchema } from './match.js';
import { readStored } from './stored.js';

const time = z.number().nullable();

/** Format 1 gave every match every field, and told a clock's state by which of its times were null. */
const format1 = z.looseObject({
  turn: z.looseObject({ deadline: time, remindAt: time, heldUntil: time, quitting: z.array(z.number()) }).nullable(),
  pause: z
    .looseObject({ why: z.string(), firm: z.boolean().default(false), hostUntil: z.number().optional() })
    .nullable(),
});

function fromFormat1(old: unknown): unknown {
  const { turn, pause, ...match } = format1.parse(old);
  if (!turn) return match;
  const { deadline, remindAt, heldUntil, quitting } = turn;
  const ticking = deadline === null ? { is: 'manual' } : { is: 'timed', deadline, remindAt };
  const hostPause = pause?.hostUntil === undefined ? null : { until: pause.hostUntil, firm: pause.firm };
  return {
    ...match,
    phase: { ...turn, clock: heldUntil === null ? ticking : { is: 'held', until: heldUntil, quitting } },
    pause: pause && { ...pause, hostPause },
  };
}

export function readMatch(data: string): Match {
  const match = readStored(matchSchema, data, fromFormat1);
  if ('state' in match) match.state = gameOf(match.kind).stateSchema.parse(match.state);
  return match;
}

export function readFinished(data: string): Finished {
  return finishedSchema.parse(readMatch(data));
}
