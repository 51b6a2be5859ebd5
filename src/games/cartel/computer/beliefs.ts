import { at, best, range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { cartelSize } from '../rules/deal.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { dawnsOf, type Moment, momentsOf, shownMember } from './record.js';

/** "I am the Council, and I found this seat honest." It is the one thing that a computer may lie about. */
export interface Claim {
  by: Seat;
  night: number;
  cleared: Seat;
}

/** How much likelier each thing is from a member than from an honest player. */
const ODDS = {
  votesForPartner: 0.25,
  votesForMarket: 1.15,
  joinsTheLeader: 0.35,
  staysOutOfAVerdict: 2.2,
  dropsPartner: 1.5,
  accuserLeavesByNight: 1.3,
  /** A lone departure at dawn is a member only if the cartel named nobody. */
  leavesAlone: 0.03,
  /** For whatever only a liar or a fool could bring about. People are sometimes both. */
  contradiction: 0.02,
};

type Cartel = (seat: Seat) => boolean;

function cartelsAmong(seats: Seat[], size: number): Seat[][] {
  if (size === 0) return [[]];
  return seats.flatMap((seat, index) => cartelsAmong(seats.slice(index + 1), size - 1).map((rest) => [seat, ...rest]));
}

function fromVotes(moments: Moment[], member: Cartel): number {
  let weight = 1;
  for (const { by, from, to, had } of moments) {
    if (!member(by)) continue;
    if (typeof to === 'number') weight *= member(to) ? ODDS.votesForPartner : ODDS.votesForMarket;
    if (typeof from === 'number' && member(from) && had.from > 1) weight *= ODDS.dropsPartner;
    if (from !== 'none' && had.to >= had.from) weight *= ODDS.joinsTheLeader;
  }
  return weight;
}

/** Each seat's odds from what does not depend on who its partners are. */
function ownOdds(view: View): number[] {
  const odds = view.roles.map(() => 1);
  const scale = (seat: Seat, by: number): void => void odds.splice(seat, 1, at(odds, seat) * by);
  const dawns = dawnsOf(view);
  for (const { day, votes } of view.ballots) {
    const [leader] = best(votedFor(votes), (seat) => votersFor(votes, seat).length);
    for (const { by, target } of votes) {
      if (by !== leader && target !== leader) scale(by, ODDS.staysOutOfAVerdict);
      if (target !== null && dawns.get(day + 1)?.includes(by)) scale(target, ODDS.accuserLeavesByNight);
    }
  }
  for (const [alone, second] of dawns.values())
    if (alone !== undefined && second === undefined) scale(alone, ODDS.leavesAlone);
  return odds;
}

function fromClaims(claims: Claim[], council: Seat | null, member: Cartel): number {
  const truthful = claims.filter(({ by }) => !member(by));
  const councils = new Set([...truthful.map(({ by }) => by), ...(council === null ? [] : [council])]);
  return councils.size > 1 || truthful.some(({ cleared }) => member(cleared)) ? ODDS.contradiction : 1;
}

/**
 * How likely each seat is to be in the cartel, from every cartel that there could be. A member gets the answer that an
 * entrepreneur in its seat would: it is what the member must seem to believe.
 */
export function suspicions(view: View, claims: Claim[]): number[] {
  const seats = range(view.roles.length);
  const known = (seat: Seat): boolean | null =>
    seat === view.me
      ? false
      : (view.inspections.find(({ target }) => target === seat)?.cartel ?? shownMember(view, seat));
  const [certain, moments, odds] = [seats.filter((seat) => known(seat)), momentsOf(view), ownOdds(view)];
  const pairs = [...dawnsOf(view).values()].filter((gone) => gone.length === 2);
  const council = seats.find((seat) => view.roles[seat] === 'council') ?? null;
  const totals = seats.map(() => 0);
  let all = 0;
  for (const rest of cartelsAmong(
    seats.filter((seat) => known(seat) === null),
    cartelSize(seats.length) - certain.length,
  )) {
    const cartel = [...certain, ...rest];
    const member: Cartel = (seat) => cartel.includes(seat);
    const living = view.living.filter(member).length;
    // The game would be over, or two left at one dawn who were not one of each side.
    const impossible =
      living === 0 || 2 * living >= view.living.length || pairs.some((gone) => gone.filter(member).length !== 1);
    let weight =
      fromVotes(moments, member) * fromClaims(claims, council, member) * (impossible ? ODDS.contradiction ** 3 : 1);
    for (const seat of cartel) weight *= at(odds, seat);
    for (const seat of cartel) totals[seat] = at(totals, seat) + weight;
    all += weight;
  }
  return totals.map((total) => (all > 0 ? total / all : 0));
}
