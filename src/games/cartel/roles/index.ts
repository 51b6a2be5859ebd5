import type { Language } from '../../../lib/language.js';
import { bank } from './bank.js';
import { council } from './council.js';
import { entrepreneur } from './entrepreneur.js';
import { member } from './member.js';
import { ringleader } from './ringleader.js';
import type { NightMove, Role, RoleId, RoleWords } from './role.js';
import { whistleblower } from './whistleblower.js';

/** In the order in which a deck is laid out, and listed. */
export const roles: Record<RoleId, Role> = { ringleader, cartel: member, council, bank, whistleblower, entrepreneur };

/** The role of every seat that a deck says nothing of. */
export const FILLER: RoleId = 'entrepreneur';

export function role(id: RoleId): Role {
  const found = Object.hasOwn(roles, id) && roles[id];
  if (!found) throw new RangeError(`No role is called ${id}`);
  return found;
}

/** False for a role that the viewer does not know. */
export function inCartel(id: RoleId | null | undefined): boolean {
  return id !== null && id !== undefined && role(id).side === 'cartel';
}

export const READY = 'ready';

export function nightVerb(id: RoleId): string {
  return role(id).night?.do ?? READY;
}

/** Those that any of these decks has, in order. Entrepreneurs fill every deck. */
export function rolesIn(decks: Record<RoleId, number>[]): RoleId[] {
  return Object.keys(roles).filter((id) => id === FILLER || decks.some((deck) => deck[id]));
}

export function movesOf(ids: RoleId[]): NightMove[] {
  return [...new Set(ids.flatMap((id) => role(id).night ?? []))];
}

/** A role that the viewer does not know passes for an entrepreneur's. */
export function roleWords(id: RoleId | null | undefined, language: Language): RoleWords {
  return role(id ?? FILLER).words[language];
}
