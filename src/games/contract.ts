import type { z } from 'zod';
import type { Card } from '../lib/card.js';
import type { Frozen } from '../lib/frozen.js';
import type { Language } from '../lib/language.js';
import type { Random } from '../lib/random.js';
import type { Setting, Values } from './settings.js';

/** Rules know seats, counted from 0 in the order people joined, and never who sits in them. */
export type Seat = number;

export interface Move {
  do: string;
  target?: Seat;
}

/** Who may learn of an event: everyone at once, everyone when the game is over, or never a player. */
type Audience = 'everyone' | 'afterwards' | 'sealed';

export interface GameEvent {
  type: string;
  audience: Audience;
  /** Its group, under the name that it is stored by. */
  table?: number;
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
  /** The move as a script spells it, where a button said it differently. */
  made?: Move;
  /** It is practice: told like any other step, but left out of the game's history. */
  practice?: boolean;
  /** It is a promise or the like: public even in a secret phase, and in no script. */
  talk?: boolean;
}

export interface Refused {
  refused: string;
}

export interface Phase {
  /** Names the phase's length among the game's `lengths`. */
  kind: string;
  number: number;
  /** In a secret phase every player is sent a new panel, and no move has a public trace. */
  secret: boolean;
  /** How many speakers take turns in it at a live table. */
  turns: number;
}

export type PhaseName = Pick<Phase, 'kind' | 'number'>;

/** A point in a phase, by which the game had had so many public moves. */
export interface Moment extends PhaseName {
  moves: number;
}

/** A seat changed hands. `name` and `label` are of whoever gave it up, and `heir` names who took it. */
export interface Handover {
  seat: Seat;
  at: Moment;
  name: string;
  label: string;
  heir: string;
}

export type Pace = 'live' | 'async';

export type Viewer = Seat | 'public' | 'narrator';

/** What a game is dealt with. */
export interface Arrangement {
  players: number;
  values: Values;
  /** What the server has uploaded for this game, if anything. */
  house?: unknown;
  /** Who sits together, when a club decides that instead of chance. */
  groups?: Frozen<Seat[][]>;
  /** The role that somebody who plays alone has chosen. They have the first seat. */
  firstRole?: string;
  /** By seat, the group that the host chose for it, if any. That comes before `groups`. */
  placed?: (number | undefined)[];
}

/** A place to talk through the bot. Its lines are for its `members` and the narrator. */
export interface Room {
  id: string;
  /** What a button id says instead of `id`, where that would name a role. */
  button?: string;
  members: Seat[];
  open: boolean;
}

/** The rules give this as the room of whoever may speak to everyone. Its lines are speeches, and go to the channel. */
export const FLOOR: Room = { id: 'floor', members: [], open: true };

/** Pure: no clock, no I/O, and randomness handed in. */
export interface Rules<State, Event, View> {
  deal(arrangement: Arrangement, random: Random): State;
  /** Null once the game is over. */
  phase(state: State): Phase | null;
  /** Records a move. It never ends the phase: `complete` says when that is due. */
  move(state: State, seat: Seat, move: Move): Step<State, Event> | Refused;
  complete(state: State): boolean;
  /** Ends the phase, early or at its deadline alike. */
  close(state: State): Step<State, Event>;
  quit(state: State, seat: Seat): Step<State, Event> | Refused;
  /** Takes back the choice of someone who has gone. It is `made` as the move that a script needs to the same effect. */
  withdraw?(state: State, seat: Seat): Step<State, Event> | null;
  /** Whoever has the seat is leaving it, and takes their promises with them. */
  dropPromises?(state: State, seat: Seat): State;
  /** Shortens the game, so that it ends with the round that is open. */
  lastRoundNow?(state: State): Step<State, Event> | Refused;
  /** A rule that can be switched for one group of players while the game runs. */
  regulation?: {
    /** Each group, and whether it will have the rule in the next phase. */
    groups(state: State): { seats: Seat[]; on: boolean }[];
    set(state: State, group: number, on: boolean): Step<State, Event> | Refused;
  };
  playing(state: State): Seat[];
  /** Seats that could move in this phase and have not. */
  awaited(state: State): Seat[];
  /** Whether a seat's silence in this phase shows in public, only to itself, or says nothing about idleness. */
  silence(state: State, seat: Seat): 'public' | 'private' | null;
  /** Where a seat talks first of all: the floor if it has that, and otherwise its one private room. */
  room(state: State, seat: Seat): Room | null;
  /** Every private room, open or not, in a game that has them. */
  rooms?(state: State): Room[];
  /** Whether the rules have put the seat out, in a game that does so. */
  isOut?(state: State, seat: Seat): boolean;
  /** How many there have been, in a game that has them. It places a substitute's arrival among them. */
  publicMoves?(state: State): number;
  winners(state: State): Seat[];
  /** The one filter between the state and anybody's eyes. */
  view(state: State, viewer: Viewer): View;
  /** The deal as one line of text, whose salted hash is posted at the start. */
  dealText(state: State): string;
}

/** What wording needs to know about the table, beyond the game itself. */
export interface RenderContext {
  language: Language;
  /** Safe inside Markdown. */
  name(seat: Seat): string;
  /** As it is, for buttons and menus. */
  label(seat: Seat): string;
  /** Oldest first. `name` and `label` know only who has each seat now. */
  handovers(): Handover[];
  /** A sentence that says when the phase closes. */
  clock: string;
  /** When each speaker's turn starts, at a live table. */
  turns: number[];
  closed: boolean;
  /** A copy of the board for whoever runs the game, which has none of the players' buttons. */
  watching?: boolean;
  moveId(move: Move): string;
  /** Opens the list of targets for a verb. */
  aimId(verb: string): string;
  /** Shows the panel again, without the list of targets. */
  backId: string;
  /** Null where the bot may not repeat what people type. */
  speakId: string | null;
  sumsId(round: number, group: number): string;
}

/** A card, or a line of plain text that makes no sound and may share a message with others. */
export type Announcement = ({ card: Card } | { line: string }) & {
  /** The group of players whose thread it belongs in, when the game has several. */
  group?: number;
  ping?: Seat[];
};

export interface Board {
  card: Card;
  /** The group of players whose thread it belongs in, when the game has several. */
  group?: number;
  /** Who is called to it. */
  seats: Seat[];
}

/** A kind of move as people write it. */
export interface Verb {
  do: string;
  label: string;
  words: string[];
  /** What a button id says instead of `do`, where that would name a role. */
  button?: string;
  /** Its number on the panel, which may be written instead of a word. */
  number?: number;
  /** Whom it may be aimed at now, for a verb that needs a target. */
  targets?: Seat[];
  /** Its words, and these too, make it when they stand where another verb has a name, as in `vote pass`. */
  asTarget?: { of: string; words: string[] };
  /** It only takes a move back. */
  withdraws?: boolean;
  /** The move that it only says will be made. */
  promises?: string;
}

export interface RoomWords {
  /** Opens the form for a line. */
  button: string;
  /** Passes on a line that was written by DM. */
  send: string;
  sent: string;
  title?: string;
  /** A member has made a secret move. */
  news?: string;
}

interface About {
  title: string;
  pitch: string;
  rules: string[];
  rulings: string[];
  /** What the non-playing moderator is called. */
  narrator: string;
  /** The label of the button that lets a held result out. */
  release: string;
  /** How the setting for each of the game's `lengths` is described. */
  lengths: Record<string, { label: string; hint: string }>;
  /** By id. */
  rooms?: Record<string, RoomWords>;
  /** Tells a lobby which rooms its narrator reads. */
  narratorReads?: string;
}

/** Gets views and events, never the state, so it cannot say what the viewer may not know. */
export interface Wording<Event, View> {
  about(language: Language): About;
  /** One game's rules, where its settings make them differ from `about`. A lobby has no `view`. */
  rules?(language: Language, arrangement: Arrangement, view: View | null): string[];
  phaseName(phase: PhaseName, language: Language): string;
  refusal(reason: string, language: Language): string;
  settings(language: Language, arrangement: Arrangement): Setting[];
  /** The lobby card's account of the game's own settings. */
  summary(language: Language, arrangement: Arrangement): string[];
  /** Why a game with these players and settings cannot start. */
  obstacle(language: Language, arrangement: Arrangement): string | null;
  groupNames(view: View, language: Language): string[];
  /** Public news of `events`, after which a phase may have `opened`. It is never edited, so it says only what stays true. */
  announce(events: Event[], view: View, context: RenderContext, opened: boolean): Announcement[];
  /** One event, told in full to someone entitled to it. */
  narrate(event: Event, context: RenderContext): string[];
  /** What a narrator can read aloud before letting `events` out. */
  readAloud(events: Event[], context: RenderContext): string;
  /** What a narrator can read aloud as the phase opens, or once the game has `ended`, early or not. */
  aloud?(view: View, context: RenderContext, ended: boolean): string[];
  /** What opens the phase for each group of players, and is edited in place. In a secret phase no move may change one. */
  boards(view: View, context: RenderContext): Board[];
  status(view: View, context: RenderContext): Card;

  /** How everyone stands, from the public's view, with a picture for a projector. */
  standings?(view: View, context: RenderContext): Card;
  /** A move may change its maker's panel and those of their room, but no other. */
  panel(view: View, context: RenderContext, aiming?: string): Card;
  /** What a seat's panel says for good once its phase has closed, from its views just before and just after. */
  recap(before: View, after: View, context: RenderContext): Card;
  /** What a seat's standing move is, in the words that confirm it, or else the `talk` that it has just made. */
  saved(view: View, context: RenderContext, talk?: Move): string;
  peek(view: View, context: RenderContext): Card;
  /** `view` is the public's for a finished game and the narrator's for one that was cut short. */
  ending(view: View, context: RenderContext): Card;
  /** What a short ending leaves to a button, from the same view. */
  story?(view: View, context: RenderContext): Card;
  /** Every public move so far, in order. */
  history?(view: View, context: RenderContext): Card;
  /** The working behind one group's report of a round, from its public `events`. Null if that is secret. */
  sums?(events: Event[], view: View, context: RenderContext): Card | null;
  /** A seat's secret role, in words and as a picture. */
  roleCard?(view: View, context: RenderContext): Card;
  characterName(character: number, language: Language): string | null;
  /** Every verb of the game, with targets filled in for the viewer. */
  verbs(view: View, language: Language): Verb[];
  /** The verbs that make a promise, in a game that has them. The first is the one that proposes a deal. */
  promiseVerbs?(view: View, language: Language): Verb[];
  /** What its moves are called. A player of the same name is shown with a seat number. */
  moveLabels(language: Language): string[];
}

export interface Script<State> {
  state: State;
  names: string[];
  moves: ScriptMove[];
}

export interface ScriptMove {
  do: string;
  by?: string;
  target?: string;
  /** A host's move has details of its own. */
  [detail: string]: unknown;
}

export interface Scripts<State, Event> {
  schema: z.ZodType<Script<State>>;
  /** Keys that would do nothing at the top of a script, and where each belongs. */
  misplaced?: [RegExp, string][];
  result(state: State, events: Event[], names: string[]): Record<string, unknown>;
  /** Makes a move that is the host's and no player's. Null for any other. */
  hostMove?(state: State, move: ScriptMove): Step<State, Event> | Refused | null;
  /** A played game's `moves`, with those of the host's that took effect. */
  withHostMoves?(state: State, moves: ScriptMove[]): ScriptMove[];
  /** A script's set-up for a played game, or null if its moves are sealed. */
  setUp(state: State, names: string[]): Record<string, unknown> | null;
}
