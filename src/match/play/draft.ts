import type { GameEvent, Move, Seat } from '../../games/contract.js';
import type { Game } from '../../games/game.js';
import type { Random } from '../../lib/random.js';
import type { Read } from '../../store/people.js';
import type { Match, Person, Turn } from '../state/match.js';
import type { Outgoing } from '../state/outgoing.js';
import { Refusal } from '../state/refusal.js';
import type { Words } from '../words/index.js';

/** What is kept of a game besides its state: the rules' events, and the moves that a script is made from. */
export type HistoryEntry = GameEvent | { type: 'move'; audience: 'sealed'; seat: Seat | null; move: Move };

/** A match, open for one input. Everything put here is committed together, or dropped together. */
export interface Draft {
  match: Match;
  game: Game;
  words: Words;
  now: number;
  random: Random;
  events: { seq: number; event: HistoryEntry }[];
  outgoing: Outgoing[];
  reads: Read[];
  /** Some of its people may have written to the bot while it was away, and that has yet to be read. */
  unread: boolean;
  /** Try the channel's unsent messages again at once. */
  retry: boolean;
}

export interface Actor extends Person {
  /** Where they hold Manage Server, if they act from there. */
  moderates: string | null;
}

export function record(draft: Draft, event: HistoryEntry): void {
  draft.events.push({ seq: ++draft.match.eventCount, event });
}

export function openTurn({ match, words }: Draft): Turn {
  if (match.turn) return match.turn;
  throw new Refusal(match.status === 'lobby' ? words.play.notStarted : words.play.over);
}

/** The people, not computers, who still have moves to make. */
export function livingPeople({ match, game }: Draft): Seat[] {
  return game.rules.playing(match.state).filter((seat) => match.seats[seat]?.userId);
}
