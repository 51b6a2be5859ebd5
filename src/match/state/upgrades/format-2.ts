import { z } from 'zod';
import { laneOfPerson } from '../messages/lanes.js';
import type { Address } from '../messages/outgoing.js';
import type { Shown } from '../messages/shown.js';
import { dmName } from '../messages/shown.js';
import { parsePhaseKey, phaseKey } from '../time/phase.js';
import { NO_MARKER } from './format-1.js';

const phaseName = z.object({ kind: z.string(), number: z.number() });

/** Format 2 kept boards, panels, notes and the desk each in a way of its own. */
const format2 = z.looseObject({
  status: z.string(),
  channelId: z.string(),
  narrator: z.object({ id: z.string(), name: z.string() }).nullable(),
  seats: z.array(z.looseObject({ userId: z.string().nullable() })),
  phase: z.looseObject({ ...phaseName.shape, board: z.object({ buriedBy: z.number() }).optional() }).optional(),
  boards: z.record(z.string(), z.string()),
  panels: z
    .record(
      z.string(),
      z.object({ marker: z.string(), phase: z.string().nullable(), unread: z.literal(true).optional() }),
    )
    .default({}),
  notes: z
    .array(
      z.object({
        kind: z.string(),
        key: z.string(),
        userId: z.string().nullable(),
        seats: z.array(z.number()),
        phase: phaseName,
        basis: z.string().optional(),
        otherwiseIn: z.string().optional(),
      }),
    )
    .default([]),
});

/** With no hash, each is edited as soon as it is next drawn. */
function shownIn({
  status,
  channelId,
  narrator,
  phase,
  boards,
  panels,
  notes,
}: z.infer<typeof format2>): Record<string, Shown> {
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
  for (const [userId, { marker, phase: open, unread }] of Object.entries(panels)) {
    const key = laneOfPerson(userId) + (marker === NO_MARKER ? '' : `.${marker}`);
    if (open !== null)
      add(
        dmName(userId, 'panel'),
        'panel',
        key,
        { userId },
        { marker, unseen: unread, phase: open ? parsePhaseKey(open) : undefined },
      );
  }
  for (const { kind, key, userId, otherwiseIn, ...facts } of notes) {
    add(userId ? dmName(userId, kind) : key, kind, key, userId ? { userId } : { channelId }, facts);
    if (otherwiseIn) add(key, kind, `reply.${key.split('.').at(-1)}`, { channelId: otherwiseIn }, facts);
  }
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
    seats: seats.map((seat) => (seat.userId && panels[seat.userId] ? { ...seat, greeted: true } : seat)),
    phase: phase && { ...phase, buriedBy: phase.board?.buriedBy, drawnFrom: undefined },
  };
}
