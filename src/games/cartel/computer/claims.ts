import { range } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { Seat } from '../../contract.js';
import { roleOf, type View } from '../rules/view.js';
import type { Claim } from './beliefs.js';
import { claimsIn, type Turn } from './memo.js';
import { councilShown, lastChance, myVote, votesToGo } from './record.js';

/** How often, in per cent, each role takes an occasion to say that it is the Council. */
const CLAIMS = { council: 100, cartel: 12, entrepreneur: 0 };

type Finding = NonNullable<Claim['found']>;

/** The Council's real inspections. A member makes up one for each night, of somebody it has not voted for since. */
function findings(view: View, me: Seat): Finding[] {
  if (roleOf(view) === 'council') return view.inspections.map(({ day, target }) => ({ night: day, cleared: target }));
  const doubted = (seat: Seat, since: number): boolean =>
    view.votes.some(({ by, to, day }) => by === me && to === seat && day >= since);
  return range(view.day + 1)
    .slice(view.firstNight)
    .flatMap((night) => view.living.map((cleared) => ({ night, cleared })))
    .filter(({ night, cleared }) => !doubted(cleared, night));
}

/** A claim is worth the risk to save itself or a seat that it clears, to answer a rival, or on a last chance. */
export function claimFor(view: View, me: Seat, votingFor: Seat | undefined, turn: Turn): Claim | undefined {
  const claims = claimsIn(turn.said);
  const made = claims.filter(({ by }) => by === me);
  const inDanger = (seat: Seat): boolean =>
    view.nominees.includes(seat) || (view.phase === 'day' && votesToGo(view, seat) === 1);
  const fresh = findings(view, me).filter(
    ({ night, cleared }) =>
      view.living.includes(cleared) &&
      ![me, votingFor ?? myVote(view), ...claims.map(({ by }) => by)].includes(cleared) &&
      !made.some(({ found }) => found?.night === night || found?.cleared === cleared),
  );
  const saving = fresh.filter(({ cleared }) => inDanger(cleared));
  const found = pickOne(saving.length > 0 ? saving : fresh, turn.random);
  // Whoever has claimed keeps it up, whatever its role.
  if (made.length > 0) return found && { by: me, day: view.day, found };
  const rival = claims.some(({ by }) => view.living.includes(by));
  // The Council takes a last chance at once, so a member who took it later in the day would stand out.
  const firstVote = votingFor !== undefined && myVote(view) === null;
  const occasion = inDanger(me) || rival || (lastChance(view) ? firstVote && found !== undefined : saving.length > 0);
  return occasion && !councilShown(view) && turn.random(100) < CLAIMS[roleOf(view) ?? 'entrepreneur']
    ? { by: me, day: view.day, found }
    : undefined;
}
