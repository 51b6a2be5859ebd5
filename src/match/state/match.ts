import { z } from 'zod';
import type { Pace, PhaseName, Seat, Setup } from '../../games/contract.js';
import { gameOf } from '../../games/registry.js';
import { languages } from '../../lib/language.js';
import { quietSchema } from '../../lib/time/quiet.js';
import { readStored } from './stored.js';

const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

const player = z.object({
  /** Null for a computer player, and for someone who asked to be forgotten. */
  userId: z.string().nullable(),
  name: z.string(),
  /** A computer player's character. */
  computer: z.number().nullable(),
  /** The Discord id of their latest move. Ids grow, so an older one is a repeat or was overtaken. */
  lastInput: z.string().nullable(),
  /** Phases in a row in which they were silent. */
  strikes: z.number(),
  active: z.boolean(),
  /** For how long, over whole phases, they have given no sign of life and had no strike for it. */
  quietFor: z.number(),
  /** They have been written to since this phase's panel, so a tap there cannot count on being its last word. */
  redrawn: z.boolean(),
  /** How many events the game had when they sat down. The seat's earlier moves are somebody else's. */
  since: z.number(),
});
export type Player = z.infer<typeof player>;

const turn = z.object({
  kind: z.string(),
  number: z.number(),
  openedAt: z.number(),
  length: z.number(),
  /** Null when a narrator advances by hand. */
  deadline: z.number().nullable(),
  remindAt: z.number().nullable(),
  /** When the result comes out by itself, while a narrator holds it. */
  heldUntil: z.number().nullable(),
  computersAt: z.array(z.number()),
  computerTurns: z.number(),
  /** The bot was down for part of it, so silence in it means nothing. */
  excused: z.boolean(),
  /** When it opened or closed by itself, if that is the last thing that happened to it. */
  turnedAt: z.number().nullable(),
  /** When it looked decided while somebody's DMs were still unread. It is looked at again once they are read. */
  decidedAt: z.number().nullable(),
  /** Seats that quit while its result was held. They leave once it is out. */
  quitting: z.array(z.number()),
  /** What may happen only once a phase, and has. */
  spent: z.array(z.string()),
  speeches: z.array(z.number()),
});
export type Turn = z.infer<typeof turn>;

export const powers = [
  'pause',
  'resume',
  'extend',
  'advance',
  'say',
  'replace',
  'remove',
  'peek',
  'move',
  'transfer',
  'end',
] as const;
export type Power = (typeof powers)[number];

/** The powers that a host who plays must put to the table. */
export const petitionPowers = ['advance', 'replace', 'remove', 'end'] as const;

const petition = z.object({
  id: z.number(),
  power: z.enum(petitionPowers),
  seat: z.number().optional(),
  agreed: z.array(z.number()),
});
export type Petition = z.infer<typeof petition>;

const offer = z.object({
  /** Seats offered together share one message. */
  call: z.number(),
  seat: z.number(),
  /** Until then, only the waiting list may take it. */
  publicAt: z.number(),
  until: z.number(),
  /** Whether the seat quits if nobody takes it. */
  quits: z.boolean(),
});
export type Offer = z.infer<typeof offer>;

const pause = z.object({
  why: z.enum(['host', 'channel', 'fault']),
  since: z.number(),
  until: z.number(),
  /** Called by someone with no stake in the game, so a host who plays cannot end it. */
  firm: z.boolean().optional(),
  /** When a host's pause runs out, while the loss of the channel has taken its place. */
  hostUntil: z.number().optional(),
});

const logEntry = z.object({
  power: z.enum(powers),
  /** Null when the table agreed on it. */
  by: person.nullable(),
  phase: z.object({ kind: z.string(), number: z.number() }),
  whom: person.optional(),
  length: z.number().optional(),
});
export type LogEntry = z.infer<typeof logEntry>;

const club = z.object({
  /** One term of one club. */
  id: z.string(),
  /** The club's own channel; its games may be in threads under it. */
  home: z.string(),
  /** Counted from 1, leaving out weeks that were skipped. */
  week: z.number(),
  /** Deadlines that take the place of phase lengths, for one round a week. */
  calendar: z.array(z.number()).optional(),
  groups: z.array(z.array(z.number())).optional(),
});

const matchSchema = z.object({
  id: z.string(),
  kind: z.string(),
  status: z.enum(['lobby', 'running', 'over', 'cancelled']),
  guildId: z.string(),
  guildName: z.string(),
  channelId: z.string(),
  /** Whether threads can be made in the channel. */
  threads: z.boolean(),
  language: z.enum(languages),
  zone: z.string(),
  quiet: quietSchema.nullable(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  house: z.unknown().optional(),
  club: club.nullable(),

  /** `limited` when appointed by a player, who cannot hand over more power than they had. */
  host: person.extend({ limited: z.boolean() }).nullable(),
  narrator: person.nullable(),
  seats: z.array(player),
  waiting: z.array(person),
  /** Whoever sat can never look, nor take another seat. Whoever looked can never sit. */
  sat: z.array(z.string()),
  looked: z.array(z.string()),

  /** The last time a person did anything; for a lobby, when its wait began. */
  touchedAt: z.number(),
  endedAt: z.number().nullable(),
  state: z.unknown().optional(),
  salt: z.string(),
  turn: turn.nullable(),
  pause: pause.nullable(),
  offers: z.array(offer),
  petition: petition.nullable(),
  chat: z.array(z.object({ room: z.string(), seat: z.number(), text: z.string() })),
  log: z.array(logEntry),

  /** A hash of what each public board was last asked to show. */
  boards: z.record(z.string(), z.string()),
  /** Numbers calls for substitutes and petitions. It shows in button ids, so nothing secret may move it. */
  counter: z.number(),
  eventCount: z.number(),
});

/** One lobby or game: who is at the table and what the clock says, around a state that only the rules understand. */
export type Match = z.infer<typeof matchSchema>;

export function readMatch(data: string): Match {
  const match = readStored(matchSchema, data);
  if (match.state !== undefined) match.state = gameOf(match.kind).stateSchema.parse(match.state);
  return match;
}

export function newPlayer(userId: string | null, name: string, computer: number | null = null): Player {
  return { userId, name, computer, lastInput: null, strikes: 0, active: true, quietFor: 0, redrawn: false, since: 0 };
}

export function seatOf(match: Match, userId: string): Seat | null {
  const seat = match.seats.findIndex((each) => each.userId === userId);
  return seat < 0 ? null : seat;
}

export function usersAt(match: Match, seats: Seat[]): string[] {
  return seats.flatMap((seat) => match.seats[seat]?.userId ?? []);
}

export function markPresent(player: Player): void {
  Object.assign(player, { active: true, strikes: 0, quietFor: 0 });
}

export function withdrawOffer(match: Match, seat: Seat): void {
  match.offers = match.offers.filter((offer) => offer.seat !== seat);
}

/** Withdraws an offer that would end in the seat's quitting. One that its holder asked for stands. */
export function reprieve(match: Match, seat: Seat): void {
  match.offers = match.offers.filter((offer) => offer.seat !== seat || !offer.quits);
}

export function paceOf({ values }: Pick<Match, 'values'>): Pace {
  return values.pace === 'live' ? 'live' : 'async';
}

export function isOpen(match: Match): boolean {
  return match.status === 'lobby' || match.status === 'running';
}

export function setupOf(match: Match, players: number = match.seats.length): Setup {
  return { players, values: match.values, house: match.house, groups: match.club?.groups };
}

export function phaseKey({ kind, number }: PhaseName): string {
  return `${kind}.${number}`;
}

export function parsePhaseKey(key: string): PhaseName {
  const [kind = '', number] = key.split('.');
  return { kind, number: Number(number) };
}

/** Everyone whose id or name the match holds. */
export function peopleOf(match: Match): Set<string> {
  const named = [match.host, match.narrator, ...match.waiting, ...match.log.flatMap(({ by, whom }) => [by, whom])];
  const ids = [
    ...match.seats.map(({ userId }) => userId),
    ...named.map((each) => each?.id),
    ...match.sat,
    ...match.looked,
  ];
  return new Set(ids.flatMap((id) => id || []));
}
