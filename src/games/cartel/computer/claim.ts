import type { Seat } from '../../contract.js';
import { inCartel, nightVerb, role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { roleOf } from '../rules/view.js';
import type { Deck } from '../setups/setup.js';
import { once, wasQuiet } from './record.js';

interface Loan {
  night: number;
  seat: Seat;
}

export interface Finding extends Loan {
  cartel: boolean;
}

/** "I am the Council", with whatever the role is said to have learned. Claims are all that a computer may lie about. */
export interface Claim {
  by: Seat;
  day: number;
  role: RoleId;
  found?: Finding[];
  lent?: Loan[];
  clue?: Seat[];
}

/** One claim for each seat that has made any: its latest role, with all that it has reported in that role. */
export const standingClaims = once((claims: Claim[]): Claim[] => {
  const standing = new Map<Seat, Claim>();
  for (const { by, day, role: id, found = [], lent = [], clue } of claims) {
    const last = standing.get(by);
    const kept: Claim = last?.role === id ? last : { by, day, role: id };
    standing.set(by, {
      by,
      day: kept.day,
      role: id,
      found: [...(kept.found ?? []), ...found],
      lent: [...(kept.lent ?? []), ...lent],
      clue: clue ?? kept.clue,
    });
  }
  return [...standing.values()];
});

/** What the viewer could truthfully claim, if it has a role on the market's side that only one player can have. */
export function trueClaim(view: View): Claim | undefined {
  const id = roleOf(view);
  if (view.me === null || id === null || inCartel(id) || !role(id).unique) return undefined;
  const found = view.inspections.map(({ day, target, cartel }) => ({ night: day, seat: target, cartel }));
  const lent = (nightVerb(id) === 'lend' ? view.nights : []).flatMap(({ day, picks }) =>
    wasQuiet(view, day) ? picks.map(({ target }) => ({ night: day, seat: target })) : [],
  );
  return { by: view.me, day: view.day, role: id, found, lent, clue: view.clues[0]?.seats };
}

/** Who the whole table knows to have had this role. */
export function shownHolder({ left, roles }: View, id: RoleId): Seat | undefined {
  return left.find(({ seat, how }) => how === 'vote' && roles[seat] === id)?.seat;
}

/** The decks that fit every role which has been shown, and the one that the viewer knows it has. */
function possibleDecks(view: View): Deck[] {
  const seen = [trueClaim(view)?.role, ...view.left.map(({ seat, how }) => (how === 'vote' ? view.roles[seat] : null))];
  const fitting = view.decks.filter((deck) => seen.every((id) => !id || !role(id).unique || id in deck));
  return fitting.length > 0 ? fitting : view.decks;
}

/** How likely it is that somebody was dealt this role. */
export function presence(view: View, id: RoleId): number {
  const decks = possibleDecks(view);
  return decks.filter((deck) => id in deck).length / decks.length;
}
