import { cartel } from '../../../src/games/cartel/index.js';
import { type Event, members, type Stance } from '../../../src/games/cartel/rules/state.js';
import type { ScriptMove } from '../../../src/games/contract.js';
import { economy } from '../../../src/games/economy/index.js';
import { at, range } from '../../../src/lib/lists.js';
import type { Table } from '../play/table.js';

/** One phase of a finished game, worked out without looking at the messages that it should have caused. */
export interface Chapter {
  phase: string;
  /** Who was in the game when it opened. */
  living: string[];
  /** Those of them who were in the cartel. */
  members: string[];
  /** Undefined where the game's choices are sealed. */
  moves?: ScriptMove[];
  /** Whether its moves were enough to end it early. Undefined where they are sealed. */
  decided?: boolean;
  /** The line that each vote, change and withdrawal calls for. */
  votes: string[];
  left: string[];
  bankrupt?: string;
}

function byPhase(moves: ScriptMove[]): ScriptMove[][] {
  const ends = moves.flatMap((move, index) => (move.do === 'deadline' ? [index] : []));
  return ends.map((end, index) => moves.slice((ends[index - 1] ?? -1) + 1, end));
}

function voteLine({ by, from, to, count, needed }: Extract<Event, { type: 'vote' }>, names: string[]): string {
  const name = (stance: Stance): string => (typeof stance === 'number' ? at(names, stance) : 'Pass');
  let deed = `moves from ${name(from)} to **${name(to)}**`;
  if (from === 'none') deed = to === 'pass' ? '**passes**' : `votes **${name(to)}**`;
  if (to === 'none') deed = from === 'pass' ? 'withdraws a **pass**' : `withdraws from **${name(from)}**`;
  return `${name(by)} ${deed}: ${count > needed ? `${count}, a majority` : `${count} of ${needed}`}.`;
}

function cartelCourse(script: unknown): Chapter[] {
  const { rules, wording, scripts } = cartel;
  const { names, moves: all, state: dealt } = scripts.schema.parse(script);
  let state = dealt;
  const living = (): string[] => rules.playing(state).map((seat) => at(names, seat));
  return byPhase(all).map((moves): Chapter => {
    const [open, before] = [rules.phase(state), living()];
    const cartelBefore = members(state).map((seat) => at(names, seat));
    if (!open) throw new Error('it goes on after the game has ended');
    const votes: string[] = [];
    for (const { by = '', do: verb, target } of moves) {
      const move = { do: verb, target: target === undefined ? undefined : names.indexOf(target) };
      const step = rules.move(state, names.indexOf(by), move);
      if ('refused' in step) throw new Error(`the rules refuse ${by}’s ${verb}`);
      state = step.state;
      votes.push(...step.events.flatMap((event) => (event.type === 'vote' ? voteLine(event, names) : [])));
    }
    // A script names every deadline, and so has early endings turned off.
    const decided = rules.complete({ ...state, options: { ...state.options, early: true } });
    const closed = rules.close(state);
    state = closed.state;
    const bankrupt = closed.events.find((event) => event.type === 'night')?.bankrupt ?? null;
    return {
      phase: wording.phaseName(open, 'en'),
      living: before,
      members: cartelBefore,
      moves,
      decided,
      votes,
      left: before.filter((name) => !living().includes(name)),
      bankrupt: bankrupt === null ? undefined : names[bankrupt],
    };
  });
}

/** From the replay script that the players fetched, and the options that their host typed. */
export function courseOf({ plan, players, script }: Table): Chapter[] {
  if (plan.kind === 'cartel') return cartelCourse(JSON.parse(script ?? ''));
  const rounds = plan.options.anonymous
    ? undefined
    : byPhase(economy.scripts.schema.parse(JSON.parse(script ?? '')).moves);
  return range(Number(plan.options.rounds)).map((index) => ({
    phase: `Round ${index + 1}`,
    living: players.map(({ name }) => name),
    members: [],
    moves: rounds && (rounds[index] ?? []),
    decided: rounds && players.every(({ name }) => rounds[index]?.some(({ by }) => by === name)),
    votes: [],
    left: [],
  }));
}

/** The uses of power that the ending or its story lists. */
export function hostLog({ story }: Table): { phase: string; use: string }[] {
  const lines = story.matchAll(/^- (.+? \d+): \*\*\w+\*\* (.+)\.$/gm);
  return [...lines].map(([, phase = '', use = '']) => ({ phase, use }));
}

export function substitutedIn(table: Table): string | undefined {
  return hostLog(table).find(({ use }) => use.startsWith('called for a substitute'))?.phase;
}
