/* Cartel's computer player as it was released, kept for today's to be measured against. */

import { nightVerb } from '../../src/games/cartel/roles/index.js';
import { choiceOf } from '../../src/games/cartel/rules/state.js';
import { votersFor } from '../../src/games/cartel/rules/tally.js';
import { roleOf, targetsOf, type View } from '../../src/games/cartel/rules/view.js';
import type { Move, Seat } from '../../src/games/contract.js';
import type { ComputerTurn } from '../../src/games/voice.js';
import { best, sum } from '../../src/lib/lists.js';
import { pickOne, type Random } from '../../src/lib/random.js';

/** How badly the votes by and against a seat have aged, given the roles that the viewer has seen since. */
function suspicion(view: View, seat: Seat): number {
  if (view.inspections.some(({ target }) => target === seat)) return -100;
  return sum(
    view.ballots.map(({ votes }) => {
      const target = choiceOf(votes, seat)?.target ?? null;
      const role = target === null ? null : view.roles[target];
      const hounded = votersFor(votes, seat).filter((voter) => view.roles[voter] === 'cartel').length;
      return (role ? (role === 'cartel' ? -3 : 1) : 0) - 2 * hounded;
    }),
  );
}

function likeliest(seats: Seat[], score: (seat: Seat) => number, random: Random): Seat | undefined {
  return pickOne(best(seats, score), random);
}

function atNight(view: View, me: Seat, random: Random): Move | null {
  const role = roleOf(view) ?? 'entrepreneur';
  const mine = choiceOf(view.choices, me);
  // A member goes along with the newest pick, so a person in the cartel always has the last word.
  const lead = role === 'cartel' ? (view.choices.at(-1)?.target ?? null) : null;
  if (lead !== null) return mine?.target === lead ? null : { do: 'bankrupt', target: lead };
  if (mine) return null;
  if (role === 'entrepreneur') return { do: 'ready' };
  // The Council looks at the most suspect; the cartel removes whoever has been right.
  const sign = role === 'council' ? 1 : -1;
  return { do: nightVerb(role), target: likeliest(targetsOf(view), (seat) => sign * suspicion(view, seat), random) };
}

function byDay(view: View, me: Seat, { random, turn }: ComputerTurn): Move | null {
  if (view.nominees.includes(me)) return null;
  const mine = choiceOf(view.choices, me);
  // Who votes on which turn is a toss of the same coin for every role.
  if (turn === 0 && view.phase === 'day' && random(2) === 0) return null;
  if (turn === 1 && mine) return null;
  const member = roleOf(view) === 'cartel';
  const score = (seat: Seat): number => {
    // A member spares partners and keeps out of the rush, which would look too eager.
    if (member) return (view.roles[seat] === 'cartel' ? -3 : 0) + Number(seat === mine?.target) + random(2);
    const backing = votersFor(view.choices, seat).filter((voter) => voter !== me).length;
    return backing * turn + suspicion(view, seat) + random(2);
  };
  const target = likeliest(targetsOf(view), score, random);
  return target === undefined || target === mine?.target ? null : { do: 'vote', target };
}

export function baseline(view: View, turn: ComputerTurn): Move | null {
  const { me } = view;
  if (me === null || view.phase === 'over' || !view.living.includes(me)) return null;
  if (view.phase === 'night') return atNight(view, me, turn.random);
  if (view.phase !== 'speech') return byDay(view, me, turn);
  return view.nominees.includes(me) && !choiceOf(view.choices, me) ? { do: 'rest' } : null;
}
