import { at, best, range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { nightVerb, role } from '../roles/index.js';
import { votedFor, votersFor } from '../rules/tally.js';
import type { View } from '../rules/view.js';
import type { Claim } from './claim.js';
import { presence, standingClaims } from './claim.js';
import { bitsOf, CONTRADICTION, chanceOfCleanBooks, claimWeigher, countBits } from './credence.js';
import { dawnsOf, momentsOf, shownMember } from './record.js';

/** How much likelier each thing is from a member than from an honest player. */
const ODDS = {
  votesForPartner: 0.5,
  votesForMarket: 1.15,
  joinsTheLeader: 0.8,
  staysOutOfAVerdict: 1.3,
  dropsPartner: 1.5,
  accuserLeavesByNight: 1.3,
  claimsRole: 0.3,
  /** The cartel would have bankrupted a real Council, unless a loan could have saved it. */
  outlivesClaim: { alone: 4, withBank: 1.3 },
  /** A lone departure at dawn is a member only if the cartel named nobody. */
  leavesAlone: 0.03,
};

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
  const outlives = presence(view, 'bank') > 0 ? ODDS.outlivesClaim.withBank : ODDS.outlivesClaim.alone;
  for (const { by, day, role: id } of standingClaims(claims).filter((claim) => role(claim.role).unique)) {
    const outlived = nightVerb(id) === 'inspect' && view.living.includes(by) && dawns.has(day + 1);
    scale(by, ODDS.claimsRole * (outlived ? outlives : 1));
  }
  return odds;
}

function weighEveryCartel(view: View, claims: Claim[]): number[] {
  const seats = range(view.roles.length);
  const cleanBooks = chanceOfCleanBooks(view) > 0;
  const inspected = (seat: Seat): boolean | undefined => {
    const found = view.inspections.find(({ target }) => target === seat)?.cartel;
    return found === false && cleanBooks ? undefined : found;
  };
  const known = seats.map((seat) => (seat === view.me ? false : (shownMember(view, seat) ?? inspected(seat) ?? null)));
  const [odds, byClaims, alive] = [oddsFrom(view, claims), claimWeigher(view, claims), bitsOf(view.living)];
  const pairs = [...dawnsOf(view).values()].filter((gone) => gone.length === 2).map(bitsOf);
  const [totals, chosen]: [number[], Seat[]] = [seats.map(() => 0), []];
  // The certain come first, and are never passed over.
  const candidates = [...seats.filter((seat) => known[seat]), ...seats.filter((seat) => known[seat] === null)];
  const certain = known.filter(Boolean).length;

  /** The weight of all cartels that add to `chosen` from this place on. This is the inner loop of every computer's turn. */
  const extend = (from: number, cartel: number, weight: number): number => {
    if (chosen.length >= view.cartelSize) {
      const living = countBits(cartel & alive);
      // The game would be over, or two left at one dawn who were not one of each side.
      const impossible =
        living === 0 || 2 * living >= view.living.length || pairs.some((gone) => countBits(cartel & gone) !== 1);
      return weight * byClaims(cartel) * (impossible ? CONTRADICTION ** 3 : 1);
    }
    const last = chosen.length < certain ? from : candidates.length - view.cartelSize + chosen.length;
    let all = 0;
    for (let place = from; place <= last; place++) {
      const seat = at(candidates, place);
      const own = at(odds, seat);
      let added = at(own, seat);
      for (const partner of chosen) added *= at(own, partner) * at(at(odds, partner), seat);
      chosen.push(seat);
      const found = extend(place + 1, cartel | (1 << seat), weight * added);
      chosen.pop();
      totals[seat] = at(totals, seat) + found;
      all += found;
    }
    return all;
  };
  const all = extend(0, 0, 1);
  return totals.map((total) => (all > 0 ? total / all : 0));
}

/** One turn asks many times, with few different lists of claims. */
const weighed = new WeakMap<View, Map<string, number[]>>();

/**
 * How likely each seat is to be in the cartel, from every cartel that there could be. A member gets the answer that it
 * would if it were what it passes for: it is what the member must seem to believe.
 */
export function suspicions(view: View, claims: Claim[]): number[] {
  const [known, key] = [
    weighed.get(view) ?? new Map<string, number[]>(),
    `${claims.length} ${JSON.stringify(claims.at(-1))}`,
  ];
  const odds = known.get(key) ?? weighEveryCartel(view, claims);
  weighed.set(view, known.set(key, odds));
  return odds;
}
