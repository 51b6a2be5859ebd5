import type { Seat } from '../../games/contract.js';
import { at } from '../../lib/lists.js';
import type { Person } from '../state/match.js';
import { seatOf } from '../state/seats.js';
import { ensureDeadline } from './clock.js';
import type { Draft } from './draft.js';
import { cancelLobby, leave, nameNarrator } from './lobby.js';
import { vacate } from './substitutes.js';

/** A running game needs no host, but somebody has to start a lobby. */
function leaveHostless(draft: Draft): void {
  const { match, words } = draft;
  const heir = match.seats.find(({ userId }) => userId !== null);
  match.host = null;
  if (match.status !== 'lobby') return;
  if (heir?.userId) match.host = { id: heir.userId, name: heir.name, limited: false };
  else cancelLobby(draft, words.lobby.cancelled(words.play.forgotten));
}

/**
 * The seat and its moves stay, under no name, so that everyone else's history is whole. A running game keeps the bare
 * id of whoever sat or looked until it ends, or forgetting would be a way to do both.
 */
export function erase(draft: Draft, userId: string): void {
  const { match, words } = draft;
  const nobody: Person = { id: '', name: words.play.forgotten };
  const seat = seatOf(match, userId);
  match.waiting = match.waiting.filter(({ id }) => id !== userId);
  if (seat !== null && match.status === 'lobby') leave(draft, userId);
  else if (seat !== null) {
    const { name } = at(match.seats, seat);
    const namesThem = (by: Seat, text: string): boolean => at(match.seats, by).computer !== null && text.includes(name);
    vacate(draft, seat, 'forgotten');
    if (match.status === 'running')
      match.chat = match.chat.filter((line) => line.seat !== seat && !namesThem(line.seat, line.text));
  }
  for (const holder of match.formerHolders) {
    if (holder.userId === userId) Object.assign(holder, { userId: null, name: nobody.name });
  }

  if (match.status === 'running') {
    match.queries = match.queries.filter((query) => query.userId !== userId && query.answer?.by !== userId);
  }

  if (match.narrator?.id === userId) {
    nameNarrator(draft, null);
    ensureDeadline(draft);
  }
  for (const entry of match.log) {
    if (entry.by?.id === userId) entry.by = nobody;
    if (entry.whom?.id === userId) entry.whom = nobody;
  }
  if (match.host?.id === userId) leaveHostless(draft);
}
