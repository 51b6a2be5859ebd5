import { z } from 'zod';
import { range } from '../../../lib/lists.js';
import type { Seat, Step } from '../../contract.js';
import { inCartel, roles } from '../roles/index.js';
import type { Pick, RoleId } from '../roles/role.js';
import { PRINTED, setups } from '../setups/index.js';
import { deckOf } from '../setups/setup.js';

export const roleSchema = z
  .string()
  .refine((id) => Object.hasOwn(roles, id), { error: () => `must be one of ${Object.keys(roles).join(', ')}` });

export const optionsSchema = z.object({
  setup: z
    .string()
    .refine((id) => Object.hasOwn(setups, id), { error: () => `must be one of ${Object.keys(setups).join(', ')}` })
    .default(PRINTED),
  vote: z.enum(['majority', 'plurality']).default('majority'),
  early: z.boolean().default(true),
  causes: z.boolean().default(false),
  opening: z.enum(['night', 'day']).default('night'),
  daytalk: z.boolean().default(false),
});
export type Options = z.infer<typeof optionsSchema>;

/** A night pick or a vote. No target means Ready at night, and a pass by day. */
const choice = z.object({ by: z.number(), target: z.number().nullable() });
export type Choice = z.infer<typeof choice>;

/** A vote as it was cast: for a seat, to pass, or withdrawn. */
const stance = z.union([z.number(), z.enum(['pass', 'none'])]);
export type Stance = z.infer<typeof stance>;

/** `serial` counts the game's votes before it. Format 2 did not note it. */
const cast = z.object({
  day: z.number(),
  revote: z.boolean(),
  by: z.number(),
  to: stance,
  serial: z.number().optional(),
});
export type Cast = z.infer<typeof cast>;

const leaving = z.object({
  seat: z.number(),
  day: z.number(),
  how: z.enum(['bankrupt', 'inspection', 'vote', 'quit']),
  /** Marks a quit before that day's dawn. */
  atNight: z.literal(true).optional(),
  /** The phase of a quit by day, and how many votes the game had had. Format 2 did not note them. */
  during: z.object({ kind: z.string(), moves: z.number() }).optional(),
});
export type Leaving = z.infer<typeof leaving>;

const inspection = z.object({ day: z.number(), target: z.number(), cartel: z.boolean() });
export type Inspection = z.infer<typeof inspection>;

const night = z.object({
  day: z.number(),
  named: z.number().nullable(),
  picks: z.array(z.object({ by: z.number(), target: z.number() })),
});
export type Night = z.infer<typeof night>;

export const trades = ['bakeries', 'roads', 'taxis', 'cafes', 'barbers', 'dairies'] as const;
export type Trade = (typeof trades)[number];

/** Where the game is set, which changes no rule. Each seat's firm is a place in its trade's list of names. */
const industry = z.object({ trade: z.enum(trades), firms: z.array(z.number()) });
export type Industry = z.infer<typeof industry>;

export const phases = ['night', 'day', 'speech', 'revote', 'over'] as const;

const stored = z.object({
  options: optionsSchema,
  roles: z.array(roleSchema),
  /** Those that the deal was drawn from, kept so that a later release's decks change no game that has begun. */
  decks: z.array(z.record(z.string(), z.number())).optional(),
  clues: z.array(z.object({ to: z.number(), seats: z.array(z.number()) })).default([]),
  /** What each night's moves were, as they landed. Format 2 kept none. */
  nights: z.array(night).default([]),
  /** Scripts and games of format 1 have none. */
  industry: industry.nullable().default(null),
  phase: z.enum(phases),
  day: z.number(),
  /** This phase's standing choices, oldest first. A nominee who rests has one with no target. */
  choices: z.array(choice),
  nominees: z.array(z.number()),
  left: z.array(leaving),
  inspections: z.array(inspection),
  /** The votes that stood when each day or re-vote closed. */
  ballots: z.array(z.object({ day: z.number(), votes: z.array(choice) })),
  /** Every vote in order, changes included. */
  votes: z.array(cast).optional(),
  /** Who has been told today that one more vote would put them out. */
  warned: z.array(z.number()).default([]),
  winner: z.enum(['market', 'cartel', 'draw']).nullable(),
});

/** Format 1 kept only the votes that stood, so those are such a game's history. */
function standingVotes({ phase, day, ballots, choices }: z.infer<typeof stored>): Cast[] {
  const all = [...ballots, ...(phase === 'day' || phase === 'revote' ? [{ day, votes: choices }] : [])];
  return all.flatMap((ballot, index) =>
    ballot.votes.map(
      ({ by, target }): Cast => ({
        day: ballot.day,
        revote: all[index - 1]?.day === ballot.day,
        by,
        to: target ?? 'pass',
      }),
    ),
  );
}

export const stateSchema = stored.transform((state) => ({
  ...state,
  votes: state.votes ?? standingVotes(state),
  decks: state.decks ?? [deckOf(state.roles)],
}));
export type State = z.infer<typeof stateSchema>;

export type Event =
  | {
      type: 'night';
      audience: 'afterwards';
      day: number;
      bankrupt: Seat | null;
      inspection: Inspection | null;
      /** Whoever was inspected stays, whatever was found. */
      stays?: true;
      /** Whom the cartel named in vain. */
      saved?: Seat;
      /** The moves besides the cartel's and the inspection. */
      others?: (Pick & { role: RoleId })[];
    }
  | { type: 'dawn'; audience: 'everyone'; day: number; left: { seat: Seat; how: Leaving['how'] | null }[] }
  /** `count` is what it makes for `to`, or leaves for `from` if it is withdrawn. `needed` is a majority. */
  | {
      type: 'vote';
      audience: 'everyone';
      day: number;
      by: Seat;
      from: Stance;
      to: Stance;
      count: number;
      needed: number;
    }
  /** One more vote would be a majority. It is the day's `first` such news for that seat, or not. */
  | { type: 'danger'; audience: 'everyone'; day: number; seat: Seat; first: boolean }
  | { type: 'voted-out'; audience: 'everyone'; day: number; seat: Seat; role: RoleId; votes: number }
  | { type: 'tie'; audience: 'everyone'; day: number; nominees: Seat[]; votes: number }
  | { type: 'spared'; audience: 'everyone'; day: number; why: Spared }
  | { type: 'quit'; audience: 'everyone'; day: number; seat: Seat };

export type Spared = 'no-votes' | 'passed' | 'no-majority' | 'all-tied' | 'tied-again' | 'called-off';

export type CartelStep = Step<State, Event>;

export function living(state: State): Seat[] {
  return range(state.roles.length).filter((seat) => !state.left.some((gone) => gone.seat === seat));
}

export function members(state: State): Seat[] {
  return living(state).filter((seat) => inCartel(state.roles[seat]));
}

/** Those that have left the history included. */
export function votesCast({ votes }: State): number {
  return votes.length === 0 ? 0 : (votes.at(-1)?.serial ?? 0) + 1;
}

export function choiceOf(choices: Choice[], seat: Seat): Choice | undefined {
  return choices.find((each) => each.by === seat);
}

/** Repeating a choice keeps its age, which breaks ties at night; changing it renews it. */
export function choose(state: State, by: Seat, target: Seat | null): State {
  if (choiceOf(state.choices, by)?.target === target) return state;
  return { ...state, choices: [...state.choices.filter((each) => each.by !== by), { by, target }] };
}
