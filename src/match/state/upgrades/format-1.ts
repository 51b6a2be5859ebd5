import { z } from 'zod';
import { phaseKey } from '../time/phase.js';

/** Stands for the marker of a panel that format 1 sent, which kept none. */
export const NO_MARKER = '000000000000';

const time = z.number().nullable();

/** Format 1 gave every match every field, and told a clock's state by which of its times were null. */
const format1 = z.looseObject({
  status: z.string(),
  seats: z.array(z.looseObject({ userId: z.string().nullable(), computer: z.number().nullable() })),
  sat: z.array(z.string()),
  log: z.array(z.looseObject({ power: z.string(), whom: z.looseObject({ id: z.string() }).optional() })),
  chat: z.array(z.looseObject({ seat: z.number() })),
  boards: z.record(z.string(), z.string()),
  turn: z
    .looseObject({
      kind: z.string(),
      number: z.number(),
      deadline: time,
      remindAt: time,
      heldUntil: time,
      quitting: z.array(z.number()),
      computersAt: z.array(z.number()),
      computerTurns: z.number(),
    })
    .nullable(),
  pause: z
    .looseObject({ why: z.string(), firm: z.boolean().default(false), hostUntil: z.number().optional() })
    .nullable(),
});

/** Format 1 lost track of its panels and of a started lobby, though the outbox can still find their messages. */
function leftStanding({ status, seats, boards, turn }: z.infer<typeof format1>): object {
  if (status !== 'running' && status !== 'over') return {};
  const panel = { marker: NO_MARKER, phase: turn ? phaseKey(turn) : '', hash: '', edited: true };
  const panels = Object.fromEntries(seats.flatMap(({ userId }) => (userId ? [[userId, panel]] : [])));
  return { panels, boards: { ...boards, lobby: '' } };
}

/**
 * Format 1 noted a line's seat alone, so its author is sure only where the seat never changed hands. `sat` lists those
 * who were dealt in before any substitute, and a computer gave up its seat only by a power that is in the log.
 */
function chatWithAuthors({ seats, sat, log, chat }: z.infer<typeof format1>): object[] {
  const mayHaveBeenComputers = log.filter(({ power, whom }) => power === 'replace' && !whom?.id).length;
  const surelyDealt = seats.filter(({ computer }) => computer === null).length - mayHaveBeenComputers;
  const dealtIn = sat.slice(0, Math.max(0, surelyDealt));
  return chat.map((line) => (dealtIn.includes(seats[line.seat]?.userId ?? '') ? { ...line, place: 0 } : line));
}

export function fromFormat1(old: unknown): unknown {
  const stored = format1.parse(old);
  const { turn, pause, ...match } = { ...stored, ...leftStanding(stored), chat: chatWithAuthors(stored) };
  if (!turn) return match;
  const { deadline, remindAt, heldUntil, quitting, computersAt, computerTurns } = turn;
  const computers = computersAt.map((at, index) => ({ at, seat: null, round: computerTurns + index }));
  const ticking = deadline === null ? { is: 'manual' } : { is: 'timed', deadline, remindAt };
  const hostPause = pause?.hostUntil === undefined ? null : { until: pause.hostUntil, firm: pause.firm };
  return {
    ...match,
    phase: { ...turn, computers, clock: heldUntil === null ? ticking : { is: 'held', until: heldUntil, quitting } },
    pause: pause && { ...pause, hostPause },
  };
}
