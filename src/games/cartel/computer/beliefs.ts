import { range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { nightVerb, role } from '../roles/index.js';
import type { View } from '../rules/view.js';
import type { Claim } from './claim.js';
import { presence, standingClaims } from './claim.js';
import { bitsOf, CONTRADICTION, chanceOfCleanBooks, claimWeigher, countBits } from './credence.js';
import { type Heard, heardIn } from './heard.js';
import { LEVELS } from './levels.js';
import type { Turn } from './memo.js';
import { type Scale, weighTalk } from './opinions.js';
import { dawnsOf, leadersOf, momentsOf, once, shownMember } from './record.js';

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

const IMPOSSIBLE_CARTEL = CONTRADICTION ** 3;

function weighRecord(view: View, claims: Claim[], scale: Scale): void {
  for (const { by, from, to, had } of momentsOf(view)) {
    if (typeof from === 'number' && had.from > 1) scale(by, ODDS.dropsPartner, from);
    if (typeof to !== 'number') continue;
    scale(by, ODDS.votesForMarket);
    scale(by, ODDS.votesForPartner / ODDS.votesForMarket, to);
    if (from !== 'none' && had.to >= had.from) scale(by, ODDS.joinsTheLeader);
  }
  const dawns = dawnsOf(view);
  for (const [index, { day, votes }] of view.ballots.entries()) {
    const leader = leadersOf(view.ballots)[index];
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
}

type Listener = Pick<Turn, 'said' | 'level' | 'lonePerson'>;

/** A square of seats. Its diagonal is for one seat being a member, and the rest for two being members together. */
function oddsFrom(view: View, { said, level = 'normal', lonePerson }: Listener): Float64Array {
  const [size, heard] = [view.roles.length, heardIn(said)];
  const odds = new Float64Array(size * size).fill(1);
  const scale: Scale = (seat, by, partner = seat) => {
    const scaled = (odds[seat * size + partner] ?? 1) * by;
    odds[seat * size + partner] = scaled;
    odds[partner * size + seat] = scaled;
  };
  weighRecord(view, heard.claims, scale);
  weighTalk(view, heard, LEVELS[level].credulity, scale);
  if (lonePerson !== undefined) scale(lonePerson, LEVELS[level].doubt);
  return odds;
}

function weighEveryCartel(view: View, listener: Listener): number[] {
  const [size, { cartelSize }] = [view.roles.length, view];
  const seats = range(size);
  const cleanBooks = chanceOfCleanBooks(view) > 0;
  const inspected = (seat: Seat): boolean | undefined => {
    const found = view.inspections.find(({ target }) => target === seat)?.cartel;
    return found === false && cleanBooks ? undefined : found;
  };
  const known = seats.map((seat) => (seat === view.me ? false : (shownMember(view, seat) ?? inspected(seat) ?? null)));
  const [odds, byClaims] = [oddsFrom(view, listener), claimWeigher(view, heardIn(listener.said).claims)];
  const [alive, playing] = [bitsOf(view.living), view.living.length];
  const pairs = [...dawnsOf(view).values()].filter((gone) => gone.length === 2).map(bitsOf);
  const [totals, chosen] = [new Float64Array(size), new Uint8Array(cartelSize)];
  // The certain come first, and are never passed over.
  const candidates = [...seats.filter((seat) => known[seat]), ...seats.filter((seat) => known[seat] === null)];
  const certain = known.filter(Boolean).length;

  const plausibility = (cartel: number): number => {
    const living = countBits(cartel & alive);
    // The game would be over, or two left at one dawn who were not one of each side.
    let impossible = living === 0 || 2 * living >= playing;
    for (const gone of pairs) impossible ||= countBits(cartel & gone) !== 1;
    return byClaims(cartel) * (impossible ? IMPOSSIBLE_CARTEL : 1);
  };

  /** The weight of all cartels that add to the `count` chosen, from this place on. This is the inner loop of every turn. */
  const extend = (count: number, from: number, cartel: number, weight: number): number => {
    const last = count < certain ? from : candidates.length - cartelSize + count;
    let all = 0;
    for (let place = from; place <= last; place++) {
      const seat = candidates[place] ?? 0;
      const bits = cartel | (1 << seat);
      let added = weight * (odds[seat * size + seat] ?? 1);
      for (let each = 0; each < count; each++) added *= odds[seat * size + (chosen[each] ?? 0)] ?? 1;
      chosen[count] = seat;
      const found = count + 1 < cartelSize ? extend(count + 1, place + 1, bits, added) : added * plausibility(bits);
      totals[seat] = (totals[seat] ?? 0) + found;
      all += found;
    }
    return all;
  };
  const all = extend(0, 0, 0, 1);
  return seats.map((seat) => (all > 0 ? (totals[seat] ?? 0) / all : 0));
}

/** One turn asks many times. */
const weighedFrom = once((_view: View) => new Map<Heard, number[]>());

/**
 * How likely each seat is to be in the cartel, from every cartel that there could be. A member gets the answer that it
 * would if it were what it passes for: it is what the member must seem to believe.
 */
export function suspicions(view: View, listener: Listener): number[] {
  const [known, heard] = [weighedFrom(view), heardIn(listener.said)];
  const odds = known.get(heard) ?? weighEveryCartel(view, listener);
  known.set(heard, odds);
  return odds;
}
