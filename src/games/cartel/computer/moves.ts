import { at, best } from '../../../lib/lists.js';
import { pickOne, type Random } from '../../../lib/random.js';
import type { Move, Seat } from '../../contract.js';
import { inCartel, nightVerb, READY, role } from '../roles/index.js';
import type { NightMove } from '../roles/role.js';
import { choiceOf } from '../rules/state.js';
import { majority } from '../rules/tally.js';
import { roleOf, targetsOf, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { suspicions } from './beliefs.js';
import { promised } from './cases.js';
import { type Claim, presence, shownHolder } from './claim.js';
import { claimsIn } from './heard.js';
import { LEVELS } from './levels.js';
import type { Turn } from './memo.js';
import { plannedBlame, plannedPick } from './plans.js';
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
  /** A member votes for whoever its partners agreed to blame. */
  blame: 0.35,
  /** How far a member leans away from voting for a partner, by the size of the cartel. One of two keeps its distance. */
  loyalty: [0, 0, -0.025, 0, 0.015],
  /** Where roles are not to be disclosed, the market has less to go on, so a large cartel stands together more plainly. */
  closedRanks: 0.035,
};

function whim(random: Random): number {
  return (STYLE.whim * random(100)) / 100;
}

function likeliest(seats: Seat[], score: (seat: Seat) => number, random: Random): Seat | undefined {
  return pickOne(best(seats, score), random);
}

/** The cartel goes for whoever claims a role, the Council first, and then for those who are onto it or trusted. */
function threat(view: View, seat: Seat, claims: Claim[], odds: number[]): number {
  const hits = view.votes.filter(({ by, to }) => by === seat && typeof to === 'number' && inCartel(view.roles[to]));
  return worth(seat, claims) + 0.15 * hits.length - at(odds, seat);
}

/** What the market would lose with this seat, if its claim is true. A clue is spent once it has been told. */
function worth(seat: Seat, claims: Claim[]): number {
  const id = claims.findLast(({ by }) => by === seat)?.role;
  return id && role(id).night ? (nightVerb(id) === 'inspect' ? 2 : 1.5) : 0;
}

type Aim = (view: View, seat: Seat, claims: Claim[], odds: number[]) => number;

const aims: Record<NightMove['aim'], Aim> = {
  suspect: (view, seat, _, odds) => (view.inspections.some(({ target }) => target === seat) ? -1 : at(odds, seat)),
  dangerous: threat,
  valuable: (_, seat, claims, odds) => (1 + worth(seat, claims)) * (1 - at(odds, seat)),
};

/** The seat that a Bank would most likely lend to tonight. The cartel guesses, half the time, that it will. */
function likelyLoan(view: View, claims: Claim[], { random }: Turn): Seat | undefined {
  if (presence(view, 'bank') === 0 || shownHolder(view, 'bank') !== undefined || random(2) === 0) return undefined;
  const last = view.nights.at(-1)?.named ?? null;
  // A pick that failed last night had a loan, which cannot be repeated.
  return view.living.find((seat) => worth(seat, claims) === 2 && seat !== last);
}

function atNight(view: View, me: Seat, turn: Turn): Move | null {
  const { random, said, lonePerson } = turn;
  const { night, side } = role(roleOf(view) ?? 'entrepreneur');
  const mine = choiceOf(view.choices, me);
  if (!night) return mine ? null : { do: READY };
  // A member goes along with the newest pick, so a person in the cartel always has the last word.
  const lead = side === 'cartel' ? (plannedPick(view, said) ?? view.choices.at(-1)?.target ?? null) : null;
  if (lead !== null) return mine?.target === lead ? null : { do: night.do, target: lead };
  if (mine) return null;
  const claims = claimsIn(said);
  const odds = suspicions(view, turn);
  // Whoever plays alone came for more than one day, so nobody who could put them out picks them on the first night.
  const harms = side === 'cartel' || setupNamed(view.setup).inspectionRemoves;
  const spared = [
    harms && view.day === view.firstNight ? lonePerson : undefined,
    side === 'cartel' ? likelyLoan(view, claims, turn) : undefined,
  ];
  const score = (seat: Seat): number =>
    aims[night.aim](view, seat, claims, odds) + whim(random) - 10 * Number(spared.includes(seat));
  return { do: night.do, target: likeliest(targetsOf(view), score, random) };
}

/** Nothing for an honest player, whose view shows no living member. */
function membersLeaning(view: View, seat: Seat, decides: boolean, { level = 'normal', lonePerson }: Turn): number {
  const last = view.ballot.votes.at(-1);
  if (!inCartel(view.roles[seat]))
    return last?.target === seat && last.by !== view.me && inCartel(view.roles[last.by]) ? STYLE.cue : 0;
  if (decides) return STYLE.credit;
  const closed = view.cartelSize > 2 && !setupNamed(view.setup).claims;
  const loyalty = closed ? STYLE.closedRanks : (STYLE.loyalty[view.cartelSize] ?? 0);
  const handicap = lonePerson === undefined || inCartel(view.roles[lonePerson]) ? 0 : LEVELS[level].loyalty;
  return -handicap - (backing(view, seat) > 0 ? STYLE.holdingBack : loyalty);
}

/** Whether the lead would be shared if its vote were on this seat. */
function wouldTie(view: View, seat: Seat): boolean {
  const counts = view.living.map((each) => backing(view, each) + Number(each === seat));
  return best(counts, (count) => count).length > 1;
}

function byDay(view: View, own: Turn): Move | null {
  const { random, turn, patient, said, lonePerson } = own;
  const odds = suspicions(view, own);
  const [mine, needed, blamed] = [myVote(view), majority(view.ballot), plannedBlame(view, said)];
  const pull = at(STYLE.pull, Math.min(turn, STYLE.pull.length - 1));
  const decides = (seat: Seat): boolean => backing(view, seat) + 1 >= needed;

  const leaning = (seat: Seat): number =>
    STYLE.reluctance * Number(seat === mine) +
    STYLE.blame * Number(seat === blamed) +
    (seat === lonePerson ? -STYLE.welcome * Number(view.day === 1) : membersLeaning(view, seat, decides(seat), own));
  // A crowd draws it less to a seat that it thinks far less likely than its chief suspect.
  const doubtful = Math.max(...view.living.map((seat) => at(odds, seat))) / 2;
  const crowd = (seat: Seat): number =>
    pull * backing(view, seat) * (at(odds, seat) < doubtful ? at(odds, seat) / doubtful : 1);
  const score = (seat: Seat): number => at(odds, seat) + crowd(seat) + leaning(seat) + whim(random);
  const open = targetsOf(view).filter((seat) => at(odds, seat) > 1e-6 || view.phase === 'revote');
  // It keeps its word, unless it has since learned better.
  const promise = promised(view, own);
  const word = open.find((seat) => seat === promise?.seat && at(odds, seat) >= doubtful);
  // Only those who know something would hold out for a tie, so ties would point at members. Nobody's last vote leaves one.
  const settling =
    view.phase === 'day' && turn >= STYLE.pull.length - 1 ? open.filter((seat) => !wouldTie(view, seat)) : [];
  const target = word ?? likeliest(settling.length > 0 ? settling : open, score, random);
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
