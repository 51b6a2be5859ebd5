import type { Seat } from '../../contract.js';
import type { Line, Saying } from '../../saying.js';
import { inCartel, role, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { type Choice, choiceOf } from '../rules/state.js';
import { roleOf, targetsOf, type View } from '../rules/view.js';
import { presence, shownHolder } from './claim.js';
import { claimsIn } from './heard.js';
import type { Plan, Turn } from './memo.js';

function plansIn(view: View, said: Turn['said']): Plan[] {
  return inCartel(roleOf(view)) ? said.flatMap(({ memo }) => memo.plans ?? []) : [];
}

/** The role that each living partner is to claim. A later plan replaces any for the same seat or role. */
export function plannedClaims(view: View, said: Turn['said']): Map<Seat, RoleId> {
  const planned = new Map<Seat, RoleId>();
  for (const plan of plansIn(view, said)) {
    if (plan.is !== 'claim' || !view.living.includes(plan.seat)) continue;
    for (const [seat, id] of planned) if (id === plan.role && role(id).unique) planned.delete(seat);
    planned.set(plan.seat, plan.role);
  }
  return planned;
}

/** It could be in the deck, has not been shown, and no partner has claimed it. */
export function mayBluff(view: View, seat: Seat, id: RoleId, said: Turn['said']): boolean {
  if (!Object.hasOwn(roles, id) || inCartel(id)) return false;
  if (!role(id).unique) return true;
  const clashes = claimsIn(said).some(({ by, role: taken }) =>
    by === seat ? taken !== id && role(taken).unique : taken === id && inCartel(view.roles[by]),
  );
  return !clashes && presence(view, id) > 0 && shownHolder(view, id) === undefined;
}

/** Null if the saying is no plan, or one that cannot be carried out. */
export function planOf(view: View, { by }: Line, saying: Saying, said: Turn['said']): Plan | null {
  const seat = ('seat' in saying ? saying.seat : undefined) ?? by;
  const plan = { by, day: view.day, seat };
  if (!view.living.includes(seat)) return null;
  switch (saying.act) {
    case 'plan-pick':
      return targetsOf(view).includes(seat) && seat !== by ? { ...plan, is: 'pick', over: view.choices } : null;
    case 'urge':
    case 'accuse':
      return { ...plan, is: 'blame' };
    case 'claim':
    case 'plan-claim':
      return inCartel(view.roles[seat]) && mayBluff(view, seat, saying.role, said)
        ? { ...plan, is: 'claim', role: saying.role }
        : null;
    default:
      return null;
  }
}

/** Tonight's, until whoever proposed it has picked, or somebody has picked otherwise since. */
export function plannedPick(view: View, said: Turn['said']): Seat | undefined {
  const plan = plansIn(view, said).findLast(({ is, day }) => is === 'pick' && day === view.day);
  if (plan?.is !== 'pick' || choiceOf(view.choices, plan.by) || !view.living.includes(plan.seat)) return undefined;
  const stands = ({ by, target }: Choice): boolean =>
    target === plan.seat || choiceOf(plan.over, by)?.target === target;
  return view.choices.every(stands) ? plan.seat : undefined;
}

export function plannedBlame(view: View, said: Turn['said']): Seat | undefined {
  return plansIn(view, said).findLast(({ is, day }) => is === 'blame' && day === view.day)?.seat;
}
