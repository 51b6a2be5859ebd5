import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time/units.js';

/** Each is set above real use, and has its own refusal. */
export const limits = {
  gamesPerServer: 200,
  lobbiesPerPerson: 5,
  waitingList: 50,
  followers: 150,
  chatLength: 1000,
  /** Of one person's lines that wait for a tap. Past it, the oldest is given up. */
  pendingLines: 5,
  speechLength: 1000,
  speechLines: 30,
  /** For a question to the narrator, and for its answer. */
  queryLength: 400,
  speechesPerNominee: 3,
  /** For `/host say`, by whether the speaker has a stake in the game or only runs it. */
  saysPerPhase: { plays: 5, runs: 20 },
  reportLength: 1000,
  reportsPerHour: 3,
  reportsInAllPerHour: 30,
  /** From computer players to one person. Small talk is counted apart, so that it uses up none of the others. */
  answersPerPhase: 30,
  smallTalkPerPhase: 10,
  fileBytes: 64 * 1024,
  shortestPhase: 10 * SECOND,
  longestPhase: 14 * DAY,
  furthestStart: 30 * DAY,
};

/** How long the bot waits for people, by pace. */
export const patience = {
  lobby: { live: 30 * MINUTE, async: 72 * HOUR },
  pause: { live: 15 * MINUTE, async: 48 * HOUR },
  hold: { live: 2 * MINUTE, async: 2 * HOUR },
  offer: { live: 3 * MINUTE, async: 24 * HOUR },
  waitingListFirst: { live: 30 * SECOND, async: 2 * HOUR },
  /** For a speech that was being typed as the floor passed. */
  lateSpeech: { live: 30 * SECOND, async: 5 * MINUTE },
  /** Between tries at a table's thread that Discord has refused. */
  thread: { live: 20 * SECOND, async: 5 * MINUTE },
  /** A game with no clock ends when nobody has touched it for this long. */
  unclocked: { live: 6 * HOUR, async: 14 * DAY },
  /** A timer waits this long for DMs that were written while the bot was away to be read. */
  unread: HOUR,
  /** A game that cannot reach its channel, or that hit a fault, ends if nobody mends it. */
  broken: 14 * DAY,
};

/** After one silent phase a player is prodded. After this many their seat is offered, or the narrator is told. */
export const STRIKES_TO_ACT = 2;

/** A message can ping a hundred people, but its text has room for about eighty mentions. */
export const MOST_PINGED = 75;

/** Notify me pings a person at most once in so many hours in a server. */
export const NOTIFY_REST_HOURS = 4;

export const keepDayChoices = [30, 90, 365, 730] as const;
export const DEFAULT_KEEP_DAYS = 365;

/** How long a server's data outlasts the bot's removal, and a cancelled lobby its end. */
export const GRACE_DAYS = 30;
