import type { Seat } from '../../contract.js';
import type { Reason } from '../../saying.js';
import type { View } from '../rules/view.js';
import { type Fact, type FactKind, factsAbout, weightOf } from './facts.js';
import { claimsIn } from './heard.js';
import { type Grounds, saidOn, type Turn } from './memo.js';
import { momentsOf } from './record.js';

/** The facts that each kind of reason may be pointing at. */
const MEANT: Record<Reason['is'], FactKind[]> = {
  silent: ['satOut'],
  voted: ['votedHonest', 'ledAstray', 'finishedOff', 'votedMember'],
  'did-not-vote': ['spared', 'movedOff'],
  led: ['ledAstray', 'opened'],
  followed: ['followed', 'jumpedOn', 'votedWith', 'finishedOff'],
  switched: ['movedOff', 'jumpedOn'],
  claimed: ['rivalClaim', 'claimed', 'unopposed'],
  manner: [],
};

/** A fact of this weight rests on a role that has been shown or claimed, and not only on how the votes fell. */
const TELLING = 4;

/** Null where it cannot be checked, or is true in one sense only. A speaker gets the benefit of any such doubt. */
function isTrue(view: View, seat: Seat, reason: Reason, said: Turn['said']): boolean | null {
  const own = momentsOf(view).filter(({ by }) => by === seat);
  const named = own.filter(({ to }) => typeof to === 'number');
  switch (reason.is) {
    case 'silent': {
      const [voted, spoke] = [own.some(({ day }) => day === view.day), saidOn(view.day, seat, said).length > 0];
      // Early in a day everybody is silent.
      const late = 2 * view.ballot.votes.length >= view.living.length;
      return voted && spoke ? false : (!voted && !spoke && late) || null;
    }
    case 'voted':
      return own.some(({ to }) => to === reason.target);
    case 'did-not-vote': {
      const last = own.findLast(({ to }) => to === reason.target);
      if (!last) return true;
      const gone = view.left.find((each) => each.seat === reason.target)?.day ?? view.day;
      return own.findLast(({ day }) => day === last.day) === last && last.day === gone ? false : null;
    }
    case 'led':
      return named.some(({ had }) => had.to === 0);
    case 'followed':
      return named.some(({ had }) => had.to > 0);
    case 'switched':
      return own.some(({ from }) => from !== 'none');
    case 'claimed':
      // They may have said it where no computer could hear.
      return claimsIn(said).some(({ by }) => by === seat) || null;
    case 'manner':
      return null;
  }
}

/** What a reason for or against a seat is worth, by the public record alone. */
export function check(
  view: View,
  { seat, against, reason }: { seat: Seat; against: boolean; reason?: Reason },
  said: Turn['said'],
): { grounds: Grounds | 'false'; fact?: Fact } {
  if (!reason) return { grounds: 'none' };
  const sign = against ? 1 : -1;
  const [fact] = factsAbout(view, seat, claimsIn(said))
    .filter(({ kind, other }) => MEANT[reason.is].includes(kind) && (!('target' in reason) || other === reason.target))
    .filter((each) => sign * weightOf(each) > 0)
    .sort((a, b) => sign * (weightOf(b) - weightOf(a)));
  if (fact) return { grounds: Math.abs(weightOf(fact)) >= TELLING ? 'strong' : 'slight', fact };
  const truth = isTrue(view, seat, reason, said);
  // It is true of nearly everybody that they did, or did not, vote for somebody.
  return { grounds: truth === false ? 'false' : truth && against && !('target' in reason) ? 'slight' : 'none' };
}
