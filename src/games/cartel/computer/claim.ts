import { at, groupBy } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { inCartel, role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { roleOf } from '../rules/view.js';
import type { Deck } from '../setups/setup.js';

export interface Finding {
  night: number;
  seat: Seat;
  cartel: boolean;
}

/** "I am the Council", with whatever the role is said to have learned. Claims are all that a computer may lie about. */
export interface Claim {
  by: Seat;
  day: number;
  role: RoleId;
  found?: Finding[];
  clue?: Seat[];
}

/** One claim for each seat that has made any: its latest role, with all that it has reported in that role. */
export function standingClaims(claims: Claim[]): Claim[] {
  return [...groupBy(claims, ({ by }) => by).values()].map((own) => {
    const { role } = at(own, own.length - 1);
    const kept = own.filter((claim) => claim.role === role);
    return {
      ...at(kept, 0),
      found: kept.flatMap(({ found }) => found ?? []),
      clue: kept.findLast(({ clue }) => clue)?.clue,
    };
  });
}

/** What the viewer could truthfully claim, if it has a role on the market's side that only one player can have. */
export function trueClaim(view: View): Claim | undefined {
  const id = roleOf(view);
  if (view.me === null || id === null || inCartel(id) || !role(id).unique) return undefined;
  const found = view.inspections.map(({ day, target, cartel }) => ({ night: day, seat: target, cartel }));
  return { by: view.me, day: view.day, role: id, found, clue: view.clues[0]?.seats };
}

/** Who the whole table knows to have had this role. */
export function shownHolder({ left, roles }: View, id: RoleId): Seat | undefined {
  return left.find(({ seat, how }) => how === 'vote' && roles[seat] === id)?.seat;
}

/** The decks that fit every role which has been shown, and the one that the viewer knows it has. */
export function possibleDecks(view: View): Deck[] {
  const seen = [trueClaim(view)?.role, ...view.left.map(({ seat, how }) => (how === 'vote' ? view.roles[seat] : null))];
  const fitting = view.decks.filter((deck) => seen.every((id) => !id || !role(id).unique || id in deck));
  return fitting.length > 0 ? fitting : view.decks;
}

/** How likely it is that somebody was dealt this role. */
export function presence(view: View, id: RoleId): number {
  const decks = possibleDecks(view);
  return decks.filter((deck) => id in deck).length / decks.length;
}
