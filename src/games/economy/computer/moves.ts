import { at, best } from '../../../lib/lists.js';
import { pickOne, type Random } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import type { ComputerTurn } from '../../voice.js';
import type { Action } from '../chart.js';
import { promiseOf } from '../promises/rules.js';
import type { Choice } from '../state.js';
import { neighbours, type View } from '../view.js';

const characters = ['builder', 'giver', 'thief', 'avenger'] as const;
type Character = (typeof characters)[number];

export function characterOf(number: number): Character {
  return at(characters, number % characters.length);
}

/** Among equals, and wherever tokens are hidden, chance decides. */
function byWealth(view: View, sign: 1 | -1, random: Random): Seat | undefined {
  const candidates = best(neighbours(view), (seat) => sign * (view.tokens[seat] ?? 0));
  return pickOne(candidates, random);
}

/** Who did one of these to the viewer last round. In an Anonymous economy it knows of nobody. */
export function whoDid(view: View, ...done: Action[]): Seat[] {
  return neighbours(view).filter((seat) => {
    const choice = view.round > 1 ? view.receipts[seat]?.choice : undefined;
    return choice?.target === view.me && done.includes(choice.do);
  });
}

function payBack(view: View, random: Random, revenge: Action): Move | null {
  const enemy = pickOne(whoDid(view, 'steal', 'vandalise'), random);
  if (enemy !== undefined) return { do: revenge, target: enemy };
  const friend = pickOne(whoDid(view, 'share'), random);
  return friend === undefined ? null : { do: 'share', target: friend };
}

/** Any character pays back one time in so many. */
const PAYS_BACK = 3;

const habits: Record<Character, (view: View, random: Random) => Move> = {
  builder: (_view, random) => ({ do: random(4) === 0 ? 'good-deed' : 'build' }),
  giver: (view, random) =>
    random(3) === 0 ? { do: 'share', target: byWealth(view, -1, random) } : { do: 'selfless-act' },
  thief: (view, random) => (random(4) === 0 ? { do: 'build' } : { do: 'steal', target: byWealth(view, 1, random) }),
  avenger: (view, random) => payBack(view, random, 'vandalise') ?? { do: 'good-deed' },
};

/** A thief keeps one promise in so many, to be believed. */
const THIEF_KEEPS = 3;

/** It is asked again after every move, and must come to the same answer, so chance has no part in this. */
function afterPromising(view: View, character: number, promised: Choice): Move {
  const [own, isLast] = [characterOf(character), view.round === view.rounds];
  if (own === 'thief' && (isLast || (character + view.round) % THIEF_KEEPS !== 0))
    return { do: 'steal', target: promised.target ?? byWealth(view, 1, () => 0) };
  return own === 'builder' && isLast ? { do: 'build' } : promised;
}

export function computer(view: View, { character, random }: ComputerTurn): Move | null {
  const { me } = view;
  if (me === null || view.over || view.quit.includes(me)) return null;
  const [chosen, promised] = [view.choices[me], promiseOf(view.promises, me)];
  if (promised) {
    const meant = afterPromising(view, character, promised);
    return meant.do === chosen?.do && meant.target === chosen.target ? null : meant;
  }
  if (chosen) return null;
  const own = characterOf(character);
  const answer = own !== 'avenger' && random(PAYS_BACK) === 0 ? payBack(view, random, 'steal') : null;
  return answer ?? habits[own](view, random);
}
