import type { Seat } from '../../games/contract.js';
import type { Random } from '../../lib/random.js';
import type { HistoryEntry } from '../state/history.js';
import type { Match } from '../state/match.js';
import type { Outgoing } from '../state/messages/outgoing.js';
import type { Snapshot } from '../state/snapshot.js';

/** A match, open for one input. Everything put here is committed together, or dropped together. */
export interface Draft extends Snapshot {
  /** Starting or ending a game puts another kind of match here, so look again after a step that may have. */
  match: Match;
  random: Random;
  events: { seq: number; event: HistoryEntry }[];
  outgoing: Outgoing[];
  reads: Read[];
  /** Some of its people may have written to the bot while it was away, and that has yet to be read. */
  unread: boolean;
  /** Try the channel's unsent messages again at once. */
  retry: boolean;
  /** Something needs the narrator, so their desk comes as a new DM. */
  callsNarrator: boolean;
  /** It has just ended while it was faulty, so its rules must not be asked anything. */
  broken: boolean;
  /** The channel that it has just left. */
  movedFrom: string | null;
  /** The rules' state as the input found it. Rules never change a state, so a new one is another object. */
  readonly stateBefore: unknown;
  /** The seats that moved or spoke. */
  acted: Seat[];
  /** The rules' state on either side of each phase's close, by the phase's key. */
  closed: Map<string, { before: unknown; after: unknown }>;
  /** Whose panel the input's own answer brings up to date. */
  answered: string | null;
}

/** A person moved or spoke, and the phase goes on. That is most inputs, so what follows one must be cheap. */
export function onlyMoved({ match, acted, closed }: Draft): boolean {
  const goesOn = match.status === 'running' && match.phase.clock.is !== 'held' && closed.size === 0;
  return goesOn && acted.some((seat) => match.seats[seat]?.userId);
}

export function record(draft: Draft, event: HistoryEntry): void {
  draft.events.push({ seq: ++draft.match.eventCount, event });
}

/** A DM that is answered in the same commit. */
export interface Read {
  userId: string;
  channelId: string;
  messageId: string;
  at: number;
}
