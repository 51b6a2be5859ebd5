import { at, best } from '../../../lib/lists.js';
import { pickOne, type Random } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import { cartelSize } from '../rules/deal.js';
import { nightVerb } from '../rules/night.js';
import { choiceOf } from '../rules/state.js';
import { majority } from '../rules/tally.js';
import { roleOf, targetsOf, type View } from '../rules/view.js';
import { type Claim, suspicions } from './beliefs.js';
import { claimsIn, type Turn } from './memo.js';
import { backing, myVote } from './record.js';

/** These are on the scale of suspicion, where 1 is certainty that a seat is a member's. */
const STYLE = {
  /** By turn: the worth of each vote that a name already has. */
  pull: [0.03, 0.14, 0.45],
  /** A vote is not changed for less than this. */
  reluctance: 0.06,
  whim: 0.15,
  /** A member likes the credit for putting out a partner who is nearly out anyway. */
  credit: 0.3,
  /** Until then, it is slow to join the others on a partner. */
  holdingBack: 0.02,
  /** It also likes the name that a partner has just voted for, as honest players sometimes follow one another. */
  cue: 0.04,
  /** On Day 1, when votes are guesses, they lean away from a lone person, whatever that person's role. */
  welcome: 0.015,
  /** How far a member leans away from voting for a partner. One of two keeps its distance; one of three need not. */
  loyalty: { ofTwo: -0.025, ofThree: 0.015 },
};

function whim(random: Random): number {
  return (STYLE.whim * random(100)) / 100;
}

function likeliest(seats: Seat[], score: (seat: Seat) => number, random: Random): Seat | undefined {
  return pickOne(best(seats, score), random);
}

/** The cartel goes for whoever says that they are the Council, then for those who are onto it or trusted. */
function threat(view: View, seat: Seat, claims: Claim[], odds: number[]): number {
  const hits = view.votes.filter(({ by, to }) => by === seat && typeof to === 'number' && view.roles[to] === 'cartel');
  return 2 * Number(claims.some(({ by }) => by === seat)) + 0.15 * hits.length - at(odds, seat);
}

function atNight(view: View, me: Seat, { random, said, lonePerson }: Turn): Move | null {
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
  // Whoever plays alone came for more than one day, so neither side picks them on the first night.
  const spared = view.day === view.firstNight ? lonePerson : undefined;
  const open = targetsOf(view).filter((seat) => seat !== spared);
  return { do: nightVerb[role], target: likeliest(open, (seat) => score(seat) + whim(random), random) };
}

/** Nothing for an honest player, whose view shows no living member. */
function membersLeaning(view: View, seat: Seat, decides: boolean): number {
  const last = view.ballot.votes.at(-1);
  const loyalty = cartelSize(view.roles.length) > 2 ? STYLE.loyalty.ofThree : STYLE.loyalty.ofTwo;
  if (view.roles[seat] === 'cartel')
    return decides ? STYLE.credit : backing(view, seat) > 0 ? -STYLE.holdingBack : -loyalty;
  return last?.target === seat && last.by !== view.me && view.roles[last.by] === 'cartel' ? STYLE.cue : 0;
}

function byDay(view: View, { random, turn, patient, said, lonePerson }: Turn): Move | null {
  const odds = suspicions(view, claimsIn(said));
  const [mine, needed] = [myVote(view), majority(view.ballot)];
  const pull = at(STYLE.pull, Math.min(turn, STYLE.pull.length - 1));
  const decides = (seat: Seat): boolean => backing(view, seat) + 1 >= needed;

  const leaning = (seat: Seat): number =>
    STYLE.reluctance * Number(seat === mine) +
    (seat === lonePerson ? -STYLE.welcome * Number(view.day === 1) : membersLeaning(view, seat, decides(seat)));
  // A crowd draws it less to a seat that it thinks far less likely than its chief suspect.
  const doubtful = Math.max(...view.living.map((seat) => at(odds, seat))) / 2;
  const crowd = (seat: Seat): number =>
    pull * backing(view, seat) * (at(odds, seat) < doubtful ? at(odds, seat) / doubtful : 1);
  const score = (seat: Seat): number => at(odds, seat) + crowd(seat) + leaning(seat) + whim(random);
  const open = targetsOf(view).filter((seat) => at(odds, seat) > 0 || view.phase === 'revote');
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
