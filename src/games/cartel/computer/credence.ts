import { groupBy, sum } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { inCartel, role, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import type { Claim } from './claim.js';
import { presence, shownHolder, standingClaims, trueClaim } from './claim.js';
import { shownMember, wasQuiet } from './record.js';

/* How well each cartel that there could be explains what has been claimed. A cartel is a bit for each of its seats. */

/** For whatever only a liar or a fool could bring about. People are sometimes both. */
export const CONTRADICTION = 0.02;

/** For whatever goes against the viewer's own knowledge. */
const IMPOSSIBLE = 1e-9;

const ODDS = {
  /** A real holder who is still in would nearly always answer a false claim to its role. */
  answers: 0.8,
  liarNamesPartner: 0.15,
  /** A made-up clue need not have exactly one member in it, as a real one must. */
  clueFits: 1.6,
  /** A loan to a member saves nobody, so a quiet dawn after one means that the cartel named nobody. */
  namedNobody: 0.08,
};

export function bitsOf(seats: Seat[]): number {
  return seats.reduce((bits, seat) => bits | (1 << seat), 0);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The chance that a member who has not been shown is one whose books look clean. */
export function chanceOfCleanBooks(view: View): number {
  const hidden = Object.keys(roles).filter(
    (id) => inCartel(id) && role(id).inspectedAs === 'market' && shownHolder(view, id) === undefined,
  );
  const unshown = view.cartelSize - view.left.filter(({ seat }) => shownMember(view, seat)).length;
  return Math.min(1, sum(hidden.map((id) => presence(view, id))) / Math.max(1, unshown));
}

/** The chance that a false claim to this role would go unanswered. Where roles are not to be disclosed, most do. */
function chanceOfSilence(view: View, id: RoleId): number {
  if (!setupNamed(view.setup).claims) return 1;
  const unshown = view.left.filter(({ how }) => how !== 'vote').length;
  const market = Math.max(1, view.living.length - view.cartelSize);
  return 1 - (presence(view, id) * ODDS.answers * market) / (market + unshown);
}

type Weigh = (cartel: number) => number;

function reportWeigher(view: View, { by, found = [], lent = [], clue }: Claim, cleanBooks: number): Weigh {
  const [own, pair] = [1 << by, bitsOf(clue ?? [])];
  const [guilty, cleared] = [true, false].map((cartel) =>
    bitsOf(found.filter((each) => each.cartel === cartel).map(({ seat }) => seat)),
  ) as [number, number];
  const saved = bitsOf(lent.filter(({ night }) => wasQuiet(view, night)).map(({ seat }) => seat));
  const wrong = by === view.me ? IMPOSSIBLE : CONTRADICTION;
  // A member who has been shown either had clean books, which explains a clean report, or surely did not.
  const shown = view.left.filter(({ seat, how }) => how === 'vote' && shownMember(view, seat)).map(({ seat }) => seat);
  const excused = bitsOf(shown.filter((seat) => role(view.roles[seat] ?? 'cartel').inspectedAs === 'market'));
  const exposed = bitsOf(shown) & ~excused;
  return (cartel) => {
    if (cartel & own) return cartel & guilty ? ODDS.liarNamesPartner : 1;
    const missed = cartel & cleared & ~excused;
    if (guilty & ~cartel || guilty & excused || missed & exposed || countBits(missed) > 1) return wrong;
    if (pair && countBits(cartel & pair) !== 1) return wrong;
    return (
      (missed ? Math.max(wrong, cleanBooks) : 1) * (pair ? ODDS.clueFits : 1) * (cartel & saved ? ODDS.namedNobody : 1)
    );
  };
}

function roleWeigher(view: View, id: RoleId, claims: Claim[]): Weigh {
  const holder = shownHolder(view, id) ?? (trueClaim(view)?.role === id ? (view.me ?? undefined) : undefined);
  const claimants = bitsOf(claims.map(({ by }) => by).filter((by) => by !== holder));
  const [dealt, silence] = [Math.max(CONTRADICTION, presence(view, id)), chanceOfSilence(view, id)];
  return (cartel) => {
    const truthful = countBits(claimants & ~cartel);
    if (holder !== undefined) return CONTRADICTION ** truthful;
    return truthful === 0 ? silence : dealt * CONTRADICTION ** (truthful - 1);
  };
}

/** Takes what the viewer knows for itself as one more claim, which cannot be false. */
export function claimWeigher(view: View, heard: Claim[]): Weigh {
  const own = trueClaim(view);
  // Somebody who was shown to have another role on the market's side was only talking.
  const stands = ({ by, role: id }: Claim): boolean =>
    !(own && by === own.by) && !(shownMember(view, by) === false && view.roles[by] && view.roles[by] !== id);
  const claims = [
    ...standingClaims(heard).filter((claim) => role(claim.role).unique && stands(claim)),
    ...(own ? [own] : []),
  ];
  if (claims.length === 0) return () => 1;
  const cleanBooks = chanceOfCleanBooks(view);
  const weighers = [
    ...[...groupBy(claims, (claim) => claim.role)].map(([id, rivals]) => roleWeigher(view, id, rivals)),
    ...claims.map((claim) => reportWeigher(view, claim, cleanBooks)),
  ];
  const involved = bitsOf(
    claims.flatMap(({ by, found = [], lent = [], clue = [] }) => [
      by,
      ...[...found, ...lent].map(({ seat }) => seat),
      ...clue,
    ]),
  );
  const known = new Map<number, number>();
  return (cartel) => {
    const part = cartel & involved;
    let weight = known.get(part);
    if (weight === undefined) {
      weight = weighers.reduce((product, weigh) => product * weigh(part), 1);
      known.set(part, weight);
    }
    return weight;
  };
}
