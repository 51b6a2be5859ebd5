import type { Draft } from '../play/draft.js';
import { moveTo } from '../play/post.js';
import { dropUnopened } from '../play/tables/follow.js';
import { Refusal } from '../state/refusal.js';
import type { Actor } from '../state/roles.js';
import { divided } from '../state/tables/division.js';
import { checkHost } from './authority.js';
import type { Request } from './effects.js';
import { powers } from './powers.js';

/**
 * The overview's own part in a power that is used on all its tables. Returns whether the tables have a part too, which
 * each then plays under its own rules.
 */
export function useOnOverview(draft: Draft, actor: Actor, { power, person, venue }: Request): boolean {
  const match = divided(draft);
  checkHost(draft, actor);
  if (power === 'move' && venue) {
    moveTo(draft, venue);
    return false;
  }
  if (!powers[power].everyTable) throw new Refusal(draft.words.tables.oneTableOnly);
  if (power === 'transfer' && person) match.host = { id: person.id, name: person.name, limited: false };
  if (power === 'end') dropUnopened(draft);
  return true;
}
