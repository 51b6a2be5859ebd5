import { z } from 'zod';
import type { Arrangement, Pace } from '../../games/contract.js';
import { gameOf } from '../../games/registry.js';
import { withDefaults } from '../../games/setups.js';
import { levels } from '../../games/voice.js';
import type { Frozen } from '../../lib/frozen.js';
import { languages } from '../../lib/language.js';
import { quietSchema } from '../../lib/time/quiet.js';
import { powerNames } from '../words/en/powers.js';
import { exitReason, formerHolderSchema, holderSchema } from './holders.js';
import { shownSchema } from './messages/shown.js';
import { parentSchema, tableSchema } from './tables/progress.js';
import { pauseSchema, phaseNameSchema, phaseSchema } from './time/phase.js';

const person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

const player = holderSchema.extend({
  /** The Discord id of their latest move. Ids grow, so an older one is a repeat or was overtaken. */
  lastInput: z.string().nullable(),
  /** Phases in a row in which they were silent. */
  strikes: z.number(),
  active: z.boolean(),
  /** Until the deal, the group that the host has chosen for them. */
  placed: z.number().optional(),
  /** They have been sent their role and first panel. */
  greeted: z.literal(true).optional(),
  /** A DM has notified them of something private, and they have not looked since. */
  unseen: z.literal(true).optional(),
  /** They tapped to send a line to this room in this phase. Their DMs after that tap's Discord id go straight there. */
  talksTo: z.object({ room: z.string(), phase: z.string(), since: z.string() }).optional(),
  /** For how long, over whole phases, they have given no sign of life and had no strike for it. */
  quietFor: z.number(),
});
export type Player = z.infer<typeof player>;

const petition = z.object({
  id: z.number(),
  power: z.enum(powerNames),
  seat: z.number().optional(),
  agreed: z.array(z.number()),
});
export type Petition = z.infer<typeof petition>;

/** Welfare for one economy, counted from 0. */
const change = z.object({ group: z.number(), on: z.boolean() });
export type Change = z.infer<typeof change>;

/** A change that a host has put to an economy's own vote. */
const referendum = change.extend({
  id: z.number(),
  /** The last round in which it can be made. */
  until: z.number(),
  /** Secret. A no counts as much as silence does, so it is not kept. */
  yes: z.array(z.number()),
});
export type Referendum = z.infer<typeof referendum>;

const offer = z.object({
  /** Seats offered together share one message. */
  call: z.number(),
  seat: z.number(),
  /** Until then, only the waiting list may take it. */
  publicAt: z.number(),
  until: z.number(),
  /** Whether the seat quits if nobody takes it. */
  quits: z.boolean(),
  /** How its holder will be said to have left. */
  why: exitReason.nullable().default(null),
});
export type Offer = z.infer<typeof offer>;

const logEntry = z.object({
  power: z.enum(powerNames),
  /** Null when the table agreed on it. */
  by: person.nullable(),
  phase: phaseNameSchema,
  whom: person.optional(),
  length: z.number().optional(),
  change: change.extend({ vote: z.boolean() }).optional(),
});
export type LogEntry = z.infer<typeof logEntry>;

const chatLine = z.object({
  room: z.string(),
  seat: z.number(),
  /** Its author's, among the seat's holders. Missing where format 1 leaves the author in doubt. */
  place: z.number().optional(),
  text: z.string(),
});
export type ChatLine = z.infer<typeof chatLine>;

/** Something that computer players said or heard, as their game remembers it. It never holds anybody's text. */
const said = z.object({
  seat: z.number(),
  /** Its speaker's, among the seat's holders. Format 2 did not note it, and remembered only what computers said. */
  place: z.number().optional(),
  number: z.number(),
  prompted: z.boolean(),
  room: z.string().optional(),
  memo: z.unknown(),
});

/** A player's private question to the narrator. Each keeps only their newest. */
const query = z.object({
  userId: z.string(),
  text: z.string(),
  answer: z.object({ by: z.string(), text: z.string() }).nullable(),
});

/** Somebody who follows the game, or has guessed in it. */
const watcher = person.extend({
  follows: z.boolean(),
  /** `openedAt` is the phase's, so guesses from one phase are equally early. */
  guesses: z.array(
    z.object({ round: z.number(), phase: phaseNameSchema, openedAt: z.number(), seats: z.array(z.number()) }),
  ),
});
export type Watcher = z.infer<typeof watcher>;

const bestGuess = z.object({ by: z.array(person), score: z.number(), phase: phaseNameSchema });
export type BestGuess = z.infer<typeof bestGuess>;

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

const common = z.object({
  id: z.string(),
  kind: z.string(),
  guildId: z.string(),
  guildName: z.string(),
  channelId: z.string(),
  /** Whether threads can be made in the channel. */
  threads: z.boolean(),
  language: z.enum(languages),
  zone: z.string(),
  quiet: quietSchema.nullable(),
  /** A copy of the server's setting, which follows it. It decides which buttons are shown, and never what is allowed. */
  relay: z.boolean().default(true),
  /** Whether the bot can read its channel's plain messages. Like `relay`, it is a copy, and only for cards. */
  readsContent: z.boolean().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  house: z.unknown().optional(),
  /** It was begun with Play alone. This is apart from `values`, so that no rematch with others inherits a known role. */
  alone: z.object({ role: z.string().optional(), level: z.enum(levels) }).optional(),
  club: club.nullable(),
  parent: parentSchema.nullable().default(null),

  /** `limited` when appointed by a player, who cannot hand over more power than they had. */
  host: person.extend({ limited: z.boolean() }).nullable(),
  narrator: person.nullable(),
  /** Someone who has been asked to narrate, and has yet to answer. */
  invitation: z.object({ id: z.number(), person }).nullable().default(null),
  /** The timed start for which the lobby's people have been looked up. */
  rollCalledFor: z.number().optional(),
  seats: z.array(player),
  /** Whoever had a seat before its present holder, oldest first. Format 1 kept none. */
  formerHolders: z.array(formerHolderSchema).default(() => []),
  waiting: z.array(person),

  /** The last time a person did anything; for a lobby, when its wait began. */
  touchedAt: z.number(),
  salt: z.string(),
  log: z.array(logEntry),

  shown: shownSchema,
  /** Numbers calls for substitutes and petitions. It shows in button ids, so nothing secret may move it. */
  counter: z.number(),
  eventCount: z.number(),
});

const running = common.extend({
  status: z.literal('running'),
  state: z.unknown(),
  phase: phaseSchema,
  pause: pauseSchema.nullable(),
  offers: z.array(offer),
  petition: petition.nullable(),
  referendums: z.array(referendum).default(() => []),
  chat: z.array(chatLine),
  said: z.array(said).default(() => []),
  queries: z.array(query).default(() => []),
  /** The latest message in its channel that it has taken. Reading the history after a gap starts there. */
  readUpTo: z.string().optional(),
  /** The latest times for which a seat's messages did not count, since they came too fast. `from` is the first one's id. */
  unheeded: z.array(z.object({ seat: z.number(), from: z.string(), until: z.number() })).optional(),
  watchers: z.array(watcher).default(() => []),
  /** Whoever sat can never look, nor take another seat. Whoever looked can never sit. */
  sat: z.array(z.string()),
  looked: z.array(z.string()),
  /** Those who wrote in the channel once they were out, and have had their one reminder. */
  talkedOutOfTurn: z.array(z.string()).default(() => []),
});
export type Running = z.infer<typeof running>;

export const finishedSchema = common.extend({
  status: z.literal('over'),
  state: z.unknown(),
  endedAt: z.number(),
  /** All that is kept of the guesses, if there were any. */
  bestGuess: bestGuess.optional(),
  debriefPosted: z.literal(true).optional(),
});
export type Finished = Frozen<z.infer<typeof finishedSchema>>;

/** A lobby that was divided into several tables. It keeps the channel, and follows them until the last has ended. */
const divided = common.extend({
  status: z.literal('tables'),
  tables: z.array(tableSchema),
  /** When a table that could not be opened is next tried. */
  retryAt: z.number().nullable(),
});
export type Divided = z.infer<typeof divided>;

export const matchSchema = z.discriminatedUnion('status', [
  common.extend({ status: z.literal('lobby') }),
  common.extend({ status: z.literal('cancelled'), endedAt: z.number() }),
  running,
  finishedSchema,
  divided,
  common.extend({ status: z.literal('tables-over'), endedAt: z.number() }),
]);

/** One lobby or game: who is at the table and what the clock says, around a state that only the rules understand. */
export type Match = z.infer<typeof matchSchema>;

export function paceOf({ values }: Pick<Match, 'values'>): Pace {
  return values.pace === 'live' ? 'live' : 'async';
}

export function computersTakeOver({ values }: Pick<Match, 'values'>): boolean {
  return values.takeover === true;
}

export function isOpen(match: Frozen<Match>): boolean {
  return !('endedAt' in match);
}

/** It cannot reach its channel. */
export function isStranded(match: Frozen<Match>): boolean {
  return match.status === 'running' && match.pause?.why === 'channel';
}

/** It hit a fault, and is not drawn again until it is resumed. */
export function isFaulty(match: Frozen<Match>): boolean {
  return match.status === 'running' && match.pause?.why === 'fault';
}

export function arrangementOf(match: Frozen<Match>, players: number = match.seats.length): Arrangement {
  return {
    players,
    values: withDefaults(gameOf(match.kind), match.values),
    house: match.house,
    groups: match.club?.groups,
    placed: match.seats.map(({ placed }) => placed),
    firstRole: match.alone?.role,
  };
}
