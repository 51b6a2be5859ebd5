import { z } from 'zod';

const id = z.string().max(100);
const text = z.string().max(6000);
const several = z.array(id).max(25);
const entries = z.record(id, z.union([text, several, z.object({ filename: z.string().max(255), base64: z.string() })]));

const action = z.discriminatedUnion('do', [
  z.object({ do: z.literal('look'), personId: id.optional(), placeId: id.optional(), channelId: id.optional() }),
  z.object({ do: z.literal('say'), text, replyTo: id.optional() }),
  z.object({ do: z.literal('command'), path: id, entries }),
  z.object({ do: z.literal('suggest'), path: id, entries, focused: id }),
  z.object({ do: z.literal('press'), messageId: id, id, everyone: z.boolean().optional() }),
  z.object({ do: z.literal('select'), messageId: id, id, values: several }),
  z.object({ do: z.literal('submit'), entries }),
  z.object({ do: z.literal('dismiss'), messageId: id }),
  z.object({ do: z.literal('play'), game: z.enum(['cartel', 'economy', 'alone']) }),
  z.object({ do: z.literal('skip'), sure: z.boolean() }),
  z.object({ do: z.literal('add-people'), names: z.array(text) }),
  z.object({ do: z.literal('add-channel'), name: text }),
  z.object({ do: z.literal('set-dms'), personId: id, closed: z.boolean() }),
]);

export type Action = z.infer<typeof action>;
export type Entries = z.infer<typeof entries>;
export type Entry = Entries[string];
export type GameName = Extract<Action, { do: 'play' }>['game'];

const envelope = z.object({ ticket: z.int(), action: z.unknown() });

/** Undefined if there is no ticket to answer; without an action if the ticket is all that made sense. */
export function readRequest(json: string): { ticket: number; action: Action | undefined } | undefined {
  try {
    const request = envelope.parse(JSON.parse(json));
    return { ticket: request.ticket, action: action.safeParse(request.action).data };
  } catch {
    return undefined;
  }
}
