import { at, best, range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { cartelSize } from '../rules/deal.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import { dawnsOf, momentsOf, shownMember } from './record.js';

/** "I am the Council", with a seat that it found honest if it has one. It is all that a computer may lie about. */
export interface Claim {
  by: Seat;
  day: number;
  found?: { night: number; cleared: Seat };
}

/** How much likelier each thing is from a member than from an honest player. */
const ODDS = {
  votesForPartner: 0.5,
  votesForMarket: 1.15,
  joinsTheLeader: 0.8,
  staysOutOfAVerdict: 1.3,
  dropsPartner: 1.5,
  accuserLeavesByNight: 1.3,
  claimsCouncil: 0.3,
  /** The cartel would have bankrupted a real Council. */
  outlivesClaim: 4,
  /** A lone departure at dawn is a member only if the cartel named nobody. */
  leavesAlone: 0.03,
  /** For whatever only a liar or a fool could bring about. People are sometimes both. */
  contradiction: 0.02,
};

function eachCartel(chosen: Seat[], others: Seat[], size: number, visit: (cartel: Seat[]) => void): void {
  if (chosen.length >= size) visit(chosen);
  else
    for (const [index, seat] of others.entries()) eachCartel([...chosen, seat], others.slice(index + 1), size, visit);
}

/** `odds[a][a]` is for `a` being a member, and `odds[a][b]` for `b` being one as well. */
function oddsFrom(view: View, claims: Claim[]): number[][] {
  const odds = view.roles.map(() => view.roles.map(() => 1));
  const scale = (seat: Seat, by: number, partner = seat): void => {
    at(odds, seat)[partner] = at(at(odds, seat), partner) * by;
  };
  for (const { by, from, to, had } of momentsOf(view)) {
    if (typeof from === 'number' && had.from > 1) scale(by, ODDS.dropsPartner, from);
    if (typeof to !== 'number') continue;
    scale(by, ODDS.votesForMarket);
    scale(by, ODDS.votesForPartner / ODDS.votesForMarket, to);
    if (from !== 'none' && had.to >= had.from) scale(by, ODDS.joinsTheLeader);
  }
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
  for (const seat of new Set(claims.map(({ by }) => by))) {
    const outlived = view.living.includes(seat) && claims.some(({ by, day }) => by === seat && dawns.has(day + 1));
    scale(seat, ODDS.claimsCouncil * (outlived ? ODDS.outlivesClaim : 1));
  }
  return odds;
}

/** With this cartel there would be two Councils, or the Council would have cleared a member. */
function contradicts(cartel: Seat[], claims: Claim[], council: Seat | null): boolean {
  const truthful = claims.filter(({ by }) => !cartel.includes(by));
  const only = council ?? truthful[0]?.by;
  return truthful.some(({ by, found }) => by !== only || (found && cartel.includes(found.cleared)));
}

/**
 * How likely each seat is to be in the cartel, from every cartel that there could be. A member gets the answer that an
 * entrepreneur in its seat would: it is what the member must seem to believe.
 */
export function suspicions(view: View, claims: Claim[]): number[] {
  const seats = range(view.roles.length);
  const known = seats.map((seat) =>
    seat === view.me
      ? false
      : (view.inspections.find(({ target }) => target === seat)?.cartel ?? shownMember(view, seat)),
  );
  const odds = oddsFrom(view, claims);
  const pairs = [...dawnsOf(view).values()].filter((gone) => gone.length === 2);
  const council = seats.find((seat) => view.roles[seat] === 'council') ?? null;
  const totals = seats.map(() => 0);
  let all = 0;
  const [certain, open] = [seats.filter((seat) => known[seat]), seats.filter((seat) => known[seat] === null)];
  eachCartel(certain, open, cartelSize(seats.length), (cartel) => {
    const among = (some: Seat[]): number => cartel.filter((seat) => some.includes(seat)).length;
    const living = among(view.living);
    // The game would be over, or two left at one dawn who were not one of each side.
    const impossible = living === 0 || 2 * living >= view.living.length || pairs.some((gone) => among(gone) !== 1);
    let weight = ODDS.contradiction ** (3 * Number(impossible) + Number(contradicts(cartel, claims, council)));
    for (const seat of cartel) for (const partner of cartel) weight *= at(at(odds, seat), partner);
    for (const seat of cartel) totals[seat] = at(totals, seat) + weight;
    all += weight;
  });
  return totals.map((total) => (all > 0 ? total / all : 0));
}
