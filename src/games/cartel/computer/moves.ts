import { at, best } from '../../../lib/lists.js';
import { pickOne, type Random } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import { nightVerb } from '../rules/night.js';
import { choiceOf } from '../rules/state.js';
import { majority } from '../rules/tally.js';
import { roleOf, targetsOf, type View } from '../rules/view.js';
import { type Claim, suspicions } from './beliefs.js';
import { claimsIn, type Turn } from './memo.js';
import { backing, myVote } from './record.js';

/** By turn: how much one vote that a name already has is worth, beside certainty that it is a member's. */
const PULL_OF_A_VOTE = [0.03, 0.14, 0.45];
/** A vote is not changed for less than this. */
const RELUCTANCE = 0.06;
const WHIM = 0.1;
/** In how many cases of ten a member will cast the vote that puts a partner out. Any other it casts as if honest. */
const BETRAYALS_IN_TEN = 8;

function likeliest(seats: Seat[], score: (seat: Seat) => number, random: Random): Seat | undefined {
  return pickOne(best(seats, score), random);
}

/** The cartel goes for whoever says that they are the Council, then for those who are onto it or trusted. */
function threat(view: View, seat: Seat, claims: Claim[], odds: number[]): number {
  const hits = view.votes.filter(({ by, to }) => by === seat && typeof to === 'number' && view.roles[to] === 'cartel');
  return 2 * Number(claims.some(({ by }) => by === seat)) + 0.15 * hits.length - at(odds, seat);
}

function atNight(view: View, me: Seat, { random, said }: Turn): Move | null {
  const role = roleOf(view) ?? 'entrepreneur';
  const mine = choiceOf(view.choices, me);
  // A member goes along with the newest pick, so a person in the cartel always has the last word.
  const lead = role === 'cartel' ? (view.choices.at(-1)?.target ?? null) : null;
  if (lead !== null) return mine?.target === lead ? null : { do: 'bankrupt', target: lead };
  if (mine) return null;
  if (role === 'entrepreneur') return { do: 'ready' };
  const claims = claimsIn(said);
  const odds = suspicions(view, claims);
  const score = (seat: Seat): number => (role === 'council' ? at(odds, seat) : threat(view, seat, claims, odds));
  return {
    do: nightVerb[role],
    target: likeliest(targetsOf(view), (seat) => score(seat) + (WHIM * random(100)) / 100, random),
  };
}

function byDay(view: View, { random, turn, patient, said }: Turn): Move | null {
  const odds = suspicions(view, claimsIn(said));
  const [mine, needed] = [myVote(view), majority(view.ballot)];
  const pull = at(PULL_OF_A_VOTE, Math.min(turn, PULL_OF_A_VOTE.length - 1));
  const decides = (seat: Seat): boolean => backing(view, seat) + 1 >= needed;
  const score = (seat: Seat): number =>
    at(odds, seat) + pull * backing(view, seat) + (seat === mine ? RELUCTANCE : 0) + (WHIM * random(100)) / 100;
  const loyal = random(10) >= BETRAYALS_IN_TEN;
  const shields = (seat: Seat): boolean => loyal && view.roles[seat] === 'cartel' && seat !== mine && decides(seat);
  const open = targetsOf(view).filter((seat) => (at(odds, seat) > 0 || view.phase === 'revote') && !shields(seat));
  const target = likeliest(open, score, random);
  // Nobody is put out by computers before the people have had their say, nor on a first look at the day.
  if (target === undefined || target === mine || (decides(target) && (patient || (turn === 0 && view.phase === 'day'))))
    return null;
  return { do: 'vote', target };
}

export function computer(view: View, turn: Turn): Move | null {
  const { me } = view;
  if (me === null || view.phase === 'over' || !view.living.includes(me)) return null;
  if (view.phase === 'night') return atNight(view, me, turn);
  if (view.phase !== 'speech') return view.nominees.includes(me) ? null : byDay(view, turn);
  return view.nominees.includes(me) && !choiceOf(view.choices, me) ? { do: 'rest' } : null;
}
