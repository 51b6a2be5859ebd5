import { z } from 'zod';
import { gameOf } from '../games/registry.js';
import type { Values } from '../games/settings.js';
import { DAY } from '../lib/time/units.js';
import { shownSchema } from '../match/state/messages/shown.js';
import { readStored } from '../match/state/stored.js';
import { clubUpgrades } from '../match/state/upgrades/club.js';

export const MAX_MEMBERS = 200;
export const MAX_WEEKS = 30;

/** `weekly` is a whole game each week. `term` is one game, a round a week. */
export const formats = ['weekly', 'term'] as const;

const person = z.object({ id: z.string(), name: z.string() });

/** Until the deal, `placed` is the group that the host has chosen for them. */
const player = person.extend({ placed: z.number().optional() });

const member = player.extend({
  /** How often they have lived under each society's rules. */
  societies: z.record(z.string(), z.number()),
  /** They could not be seated last time, so they are first in. */
  benched: z.boolean(),
});
export type Member = z.infer<typeof member>;

export function newMember({ id, name }: z.infer<typeof person>): Member {
  return { id, name, societies: {}, benched: false };
}

/** A date is kept as a day, not an instant, so that 19:00 stays 19:00 when the clocks change. */
const meeting = z.object({
  date: z.string(),
  /** A `skipped` date can be restored. A `cancelled` one went with the whole term, and cannot. */
  state: z.enum(['ahead', 'skipped', 'cancelled', 'held', 'postponed', 'missed']),
  /** Skipping it left no dates, so the term waits for it in case it is restored. */
  awaited: z.literal(true).optional(),
});
export type Meeting = z.infer<typeof meeting>;

/** The societies within one game: the name of each, and who lives there, as places among its players. */
const societies = z.object({ cards: z.array(z.string()), groups: z.array(z.array(z.number())) });
export type Societies = z.infer<typeof societies>;

/** Work on a game, which cannot share the club's commit. Each is stored first, and is safe to do twice. */
const job = z.discriminatedUnion('do', [
  z.object({
    do: z.literal('seat'),
    week: z.number(),
    /** When to stop trying. */
    until: z.number(),
    games: z.array(z.object({ id: z.string(), players: z.array(player), societies: societies.optional() })),
    bench: z.array(person),
  }),
  z.object({ do: z.literal('join'), person }),
  z.object({ do: z.literal('leave'), userId: z.string() }),
  z.object({ do: z.literal('fill') }),
  z.object({ do: z.literal('reschedule') }),
  z.object({ do: z.literal('move'), by: person }),
  z.object({ do: z.literal('wrap-up') }),
]);
export type Job = z.infer<typeof job>;

/** The latest change of plan. Its message goes on saying when the club next meets, until that or other news comes. */
const news = z.object({
  number: z.number(),
  lines: z.array(z.string()),
  /** The officer whom it names. */
  by: z.string().nullable(),
  ping: z.array(z.string()),
});
export type News = z.infer<typeof news>;

const clubSchema = z.object({
  id: z.string(),
  venue: z.object({ guildId: z.string(), guildName: z.string(), channelId: z.string(), threads: z.boolean() }),
  officer: person.nullable(),
  kind: z.string(),
  format: z.enum(formats),
  /** The settings of its games. */
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  zone: z.string(),
  /** After midnight, by the zone's clocks. */
  minutes: z.number(),
  meetings: z.array(meeting),
  members: z.array(member),
  /** For the next meeting, once its check-in has opened. */
  checkIn: z.object({ number: z.number().default(0), date: z.string(), present: z.array(z.string()) }).nullable(),
  news: news.nullable().default(null),
  /** Numbers check-ins and news, so that each is a message of its own. */
  counter: z.number().default(0),
  shown: shownSchema,
  /** The term's one game, once it has been dealt. */
  gameId: z.string().nullable(),
  /** When its open round closes, which a host or an outage may have moved off the calendar. */
  closesAt: z.number().nullable().default(null),
  /** Who gave up a seat in it, and so cannot take another. */
  leavers: z.array(z.string()),
  jobs: z.array(job),
});
export type Club = z.infer<typeof clubSchema>;

export function readClub(data: string): Club {
  return readStored(clubSchema, data, clubUpgrades);
}

type Plan = Pick<Club, 'id' | 'venue' | 'officer' | 'kind' | 'format' | 'values' | 'zone' | 'minutes' | 'meetings'>;

export function newClub(plan: Plan): Club {
  return clubSchema.parse({ ...plan, members: [], checkIn: null, gameId: null, leavers: [], jobs: [] });
}

/** The settings that a term decides for its game. Empty for a weekly club. */
export function termValues({ kind, format }: Club, rounds: number): Values {
  return format === 'term' ? { pace: 'async', ...gameOf(kind).club?.term?.values(rounds, 7 * DAY) } : {};
}
