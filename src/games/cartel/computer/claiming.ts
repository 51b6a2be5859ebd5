import { ascending, best, range } from '../../../lib/lists.js';
import { pickOne, shuffled } from '../../../lib/random.js';
import type { Seat } from '../../contract.js';
import { inCartel, nightVerb, role, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { roleOf } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import type { Claim, Finding } from './claim.js';
import { trueClaim } from './claim.js';
import { claimsIn } from './heard.js';
import type { Turn } from './memo.js';
import { mayBluff, plannedClaims } from './plans.js';
import { lastChance, myVote, votesToGo, wasQuiet } from './record.js';

/** Why a role might be claimed now. */
type Occasion = 'danger' | 'rival' | 'reported' | 'lastChance' | 'firstVote';

/** How often, in per cent, a member takes each occasion to bluff. Where roles are not to be disclosed, it seldom does. */
const BLUFFS: Record<'open' | 'closed', Record<Occasion, number>> = {
  closed: { danger: 12, rival: 12, reported: 12, lastChance: 12, firstVote: 0 },
  open: { danger: 25, rival: 0, reported: 35, lastChance: 20, firstVote: 5 },
};

/** Those chances are for a table of this size. At a larger one a role has no more holders, so each member bluffs less. */
const USUAL_TABLE = 7;

/** How often a holder with nothing urgent to tell speaks up as it first votes in a day. */
const VOLUNTEERS = { clue: 70, clears: 60, saves: 35 };

/** How often a member who is passing for the Council frames the seat that it votes for, since a real one mostly clears. */
const FRAMES = 35;

function inDanger(view: View, seat: Seat): boolean {
  return view.nominees.includes(seat) || (view.phase === 'day' && votesToGo(view, seat) === 1);
}

/** A member makes up a result for each night, which fits how it has voted since. It frames the seat that it is voting for. */
function madeUpFindings(view: View, me: Seat, framed: Seat | undefined, { random }: Turn): Finding[] {
  const doubted = (seat: Seat, since: number): boolean =>
    view.votes.some(({ by, to, day }) => by === me && to === seat && day >= since);
  const others = view.living.filter((seat) => seat !== me && seat !== framed);
  return range(view.day + 1)
    .slice(view.firstNight)
    .flatMap((night): Finding[] => {
      if (night === view.day && framed !== undefined) return [{ night, seat: framed, cartel: true }];
      return shuffled(others, random).flatMap((seat) => (doubted(seat, night) ? [] : { night, seat, cartel: false }));
    });
}

/** A member's version of a role. A real clue has one member in it, so a false one names two honest players or hides a partner. */
function bluff(view: View, me: Seat, id: RoleId, target: Seat | undefined, turn: Turn): Claim {
  const claim = { by: me, day: view.day, role: id };
  const honest = target !== undefined && !inCartel(view.roles[target]) ? target : undefined;
  if (nightVerb(id) === 'inspect')
    return {
      ...claim,
      found: madeUpFindings(
        view,
        me,
        setupNamed(view.setup).inspectionRemoves || turn.random(100) >= FRAMES ? undefined : honest,
        turn,
      ),
    };
  if (nightVerb(id) === 'lend') {
    // The cartel knows whom a loan saved.
    const saved = view.nights.flatMap(({ day, named }) =>
      named !== null && wasQuiet(view, day) ? { night: day, seat: named } : [],
    );
    return { ...claim, lent: saved };
  }
  if (!role(id).clue) return claim;
  const others = shuffled(
    view.living.filter((seat) => seat !== me && seat !== honest),
    turn.random,
  );
  return { ...claim, clue: ascending([...(honest === undefined ? [] : [honest]), ...others].slice(0, 2)) };
}

/** Never a role that a partner has claimed or means to. It likes one that nobody has, unless it must answer a report. */
function roleToBluff(view: View, me: Seat, { random, said }: Turn): RoleId | undefined {
  const [claims, planned] = [claimsIn(said), plannedClaims(view, said)];
  const isOpen = (id: RoleId): boolean =>
    role(id).unique &&
    mayBluff(view, me, id, said) &&
    (planned.has(me) ? planned.get(me) === id : ![...planned.values()].includes(id));
  const open = Object.keys(roles).filter(isOpen);
  const accuser = claims.find(({ found }) => found?.some(({ seat, cartel }) => seat === me && cartel));
  const appeal = (id: RoleId): number =>
    2 * Number(id === accuser?.role) - Number(id !== accuser?.role && claims.some((claim) => claim.role === id));
  return pickOne(best(open, appeal), random);
}

/** What is worth telling, a night and a seat at most once. Where roles are not to be disclosed, that is one seat at a time. */
function unreported(view: View, claim: Claim, claims: Claim[], target: Seat | undefined, { random }: Turn): Finding[] {
  const told = claims.filter(({ by }) => by === claim.by).flatMap(({ found }) => found ?? []);
  const fresh: Finding[] = [];
  const suspects = [target, ...claims.map(({ by }) => by)];
  const urgent = ({ seat }: Finding): number => Number(inDanger(view, seat));
  for (const each of shuffled(claim.found ?? [], random).sort((a, b) => urgent(b) - urgent(a))) {
    const repeats = [...told, ...fresh].some(({ night, seat }) => night === each.night || seat === each.seat);
    if (!repeats && view.living.includes(each.seat) && (each.cartel || !suspects.includes(each.seat))) fresh.push(each);
  }
  return setupNamed(view.setup).claims ? fresh.sort((a, b) => a.night - b.night) : fresh.slice(0, 1);
}

/** The first that there is, of those in order of urgency. */
function occasionFor(view: View, claim: Claim, firstVote: boolean, claims: Claim[]): Occasion | undefined {
  const { by: me, found = [], lent = [], clue } = claim;
  if (claims.some((each) => each.found?.some(({ seat, cartel }) => seat === me && cartel))) return 'reported';
  const cleared = [...found.filter(({ cartel }) => !cartel), ...lent];
  if (inDanger(view, me) || cleared.some(({ seat }) => inDanger(view, seat))) return 'danger';
  if (claims.some(({ by, role: taken }) => taken === claim.role && view.living.includes(by))) return 'rival';
  // The Council takes a last chance at once, so a member who took it later in the day would stand out.
  if (!firstVote || !(found.length + lent.length > 0 || clue)) return undefined;
  return lastChance(view) ? 'lastChance' : setupNamed(view.setup).claims ? 'firstVote' : undefined;
}

/** In per cent. */
function chanceOfTelling({ found = [], lent = [], clue }: Claim, occasion: Occasion | undefined): number {
  if (found.some(({ cartel }) => cartel)) return 100;
  if (occasion !== 'firstVote') return occasion ? 100 : 0;
  if (lent.length > 0) return VOLUNTEERS.saves;
  return clue ? VOLUNTEERS.clue : VOLUNTEERS.clears * Number(found.length > 1);
}

/** In per cent. Members claim each role in step with its real holders, or a claim would point at them. */
function chanceOfBluffing({ role: id, lent = [], clue }: Claim, occasion: Occasion | undefined, view: View): number {
  if (!occasion) return 0;
  if (!setupNamed(view.setup).claims) return BLUFFS.closed[occasion];
  // A clue is told early or not at all, and a Bank that has saved nobody seldom speaks.
  const ofRole = clue && occasion === 'firstVote' ? 4 : nightVerb(id) === 'lend' && lent.length === 0 ? 0.5 : 1;
  return (BLUFFS.open[occasion] * ofRole * USUAL_TABLE) / view.roles.length;
}

/** A claim is worth its risk to catch a member, to save itself or a seat that it clears, to answer a rival, or on a last chance. */
export function claimFor(view: View, me: Seat, votingFor: Seat | undefined, turn: Turn): Claim | undefined {
  const [claims, target] = [claimsIn(turn.said), votingFor ?? myVote(view) ?? undefined];
  const made = claims.findLast(({ by }) => by === me);
  const bluffs = inCartel(roleOf(view));
  const id = bluffs ? (made?.role ?? roleToBluff(view, me, turn)) : undefined;
  const whole = id ? bluff(view, me, id, target, turn) : trueClaim(view);
  if (!whole) return undefined;
  const told = claims.filter(({ by }) => by === me).flatMap(({ lent }) => lent ?? []);
  const lent = (whole.lent ?? []).filter(
    ({ night, seat }) => seat !== target && view.living.includes(seat) && !told.some((each) => each.night === night),
  );
  const claim = { ...whole, found: unreported(view, whole, claims, target, turn), lent };
  // Whoever has claimed keeps it up, whatever its role.
  if (made?.role === claim.role)
    return claim.found.length + lent.length > 0 ? { ...claim, clue: undefined } : undefined;
  if (votingFor !== undefined && plannedClaims(view, turn.said).has(me)) return claim;

  const occasion = occasionFor(view, claim, votingFor !== undefined && myVote(view) === null, claims);
  const chance = bluffs ? chanceOfBluffing(claim, occasion, view) : chanceOfTelling(claim, occasion);
  return chance > 0 && turn.random(100) < chance ? claim : undefined;
}
