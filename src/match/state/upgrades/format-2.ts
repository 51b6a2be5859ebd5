import { z } from 'zod';
import { laneOfPerson } from '../messages/lanes.js';
import type { Address } from '../messages/outgoing.js';
import { dmName, type Shown } from '../messages/shown.js';
import { parsePhaseKey, phaseKey, phaseNameSchema } from '../time/phase.js';
import { NO_MARKER } from './format-1.js';

const time = z.number().nullish();

/** Format 2 kept the clock's other states in times beside it, and spelled what was spent as `cue` or `ask.3`. */
const openPhase = z.looseObject({
  ...phaseNameSchema.shape,
  openedAt: z.number(),
  clock: z.looseObject({ is: z.string() }),
  unseenIn: z.array(z.string()).default([]),
  advancedAt: time,
  decidedAt: time,
  spent: z.array(z.string()),
  board: z.object({ buriedBy: z.number() }).optional(),
});

function upgradedPhase(phase: z.infer<typeof openPhase>): object {
  const { clock, unseenIn, seenAt = phase.openedAt, lost, advancedAt, spent, speeches, board } = phase;
  const timer = clock.is === 'timed' ? { ...clock, lost } : null;
  const ticking = unseenIn.length > 0 ? { is: 'opening', unseenIn, timer } : { is: 'running', since: seenAt, timer };
  const at = phase.decidedAt ?? advancedAt;
  const after = (name: string): string[] => spent.flatMap((mark) => mark.split(`${name}.`).slice(1));
  return {
    ...phase,
    clock: clock.is === 'held' ? clock : ticking,
    closing: at ? { at, byHand: Boolean(advancedAt) } : null,
    spent: {
      cue: spent.includes('cue'),
      toldOfRejection: spent.includes('rejected'),
      powers: spent.filter((mark) => mark === 'pause' || mark === 'extend'),
      says: after('say'),
      speeches,
      questions: after('ask').map(Number),
      reminders: after('reminder').map(Number),
      defences: after('accused').map(Number),
      roomLines: after('room').map(Number),
    },
    buriedBy: board?.buriedBy,
    drawnFrom: undefined,
  };
}

/** In format 2 the only role that could be claimed in Cartel was the Council, with at most one player that it had cleared. */
const claim = z
  .looseObject({ found: z.object({ night: z.number(), cleared: z.number() }).optional() })
  .transform(({ found, ...rest }) => ({
    ...rest,
    role: 'council',
    ...(found && { found: [{ night: found.night, seat: found.cleared, cartel: false }] }),
  }));

const cartelTalk = z
  .array(z.looseObject({ memo: z.looseObject({ claim: claim.optional(), heard: claim.optional() }) }))
  .optional();

/** Format 2 kept boards, panels, notes and the desk each in a way of its own. */
const format2 = z.looseObject({
  status: z.string(),
  channelId: z.string(),
  narrator: z.object({ id: z.string(), name: z.string() }).nullable(),
  seats: z.array(z.looseObject({ userId: z.string().nullable() })),
  phase: openPhase.optional(),
  boards: z.record(z.string(), z.string()),
  panels: z.record(z.string(), z.object({ marker: z.string(), phase: z.string().nullable() })).default({}),
  notes: z
    .array(
      z.object({
        kind: z.string(),
        key: z.string(),
        userId: z.string().nullable(),
        seats: z.array(z.number()),
        phase: phaseNameSchema,
        basis: z.string().optional(),
        otherwiseIn: z.string().optional(),
      }),
    )
    .default([]),
});

/** With no hash, each is edited as soon as it is next drawn. */
function shownIn(match: z.infer<typeof format2>): Record<string, Shown> {
  const { status, channelId, narrator, phase, boards, panels, notes } = match;
  const shown: Record<string, Shown> = {};
  const add = (name: string, kind: string, key: string, to: Address, rest: Partial<Shown> = {}): void => {
    shown[name] = { kind, key, to, marker: NO_MARKER, hash: '', edited: true, ...rest };
  };
  for (const key of Object.keys(boards).filter((each) => !notes.some((note) => note.key === each))) {
    const [kind = ''] = key.split('.');
    if (kind === phase?.kind) add(`board.${phaseKey(phase)}.0`, 'board', key, { channelId }, { phase });
    else if (kind === 'offer' || kind === 'petition') add(key, kind, key, { channelId });
    else if (['lobby', 'overview', 'standings'].includes(kind)) add(kind, kind, key, { channelId });
  }
  for (const [userId, { marker, phase: open }] of Object.entries(panels)) {
    const key = laneOfPerson(userId) + (marker === NO_MARKER ? '' : `.${marker}`);
    const facts = { marker, phase: open ? parsePhaseKey(open) : undefined };
    if (open !== null) add(dmName(userId, 'panel'), 'panel', key, { userId }, facts);
  }
  for (const { kind, key, userId, ...facts } of notes)
    add(userId ? dmName(userId, kind) : key, kind, key, userId ? { userId } : { channelId }, facts);
  if (narrator && status === 'running')
    add(dmName(narrator.id, 'desk'), 'desk', laneOfPerson(narrator.id), { userId: narrator.id });
  return shown;
}

export function fromFormat2(old: unknown): unknown {
  const match = format2.parse(old);
  const { phase, seats, panels } = match;
  return {
    ...match,
    shown: shownIn(match),
    said: match.kind === 'cartel' ? cartelTalk.parse(match.said) : match.said,
    seats: seats.map((seat) => (seat.userId && panels[seat.userId] ? { ...seat, greeted: true } : seat)),
    phase: phase && upgradedPhase(phase),
  };
}
