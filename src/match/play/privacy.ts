import { linesPossiblyBy, redactorFor } from '../state/authors.js';
import type { Person } from '../state/match.js';
import { ensureDeadline } from './clock.js';
import type { Draft } from './draft.js';
import { cancelLobby, leave, nameNarrator } from './lobby.js';
import { vacate } from './seats/substitutes.js';

/** A running game needs no host, but somebody has to start a lobby. */
function leaveHostless(draft: Draft): void {
  const { match, words } = draft;
  const heir = match.seats.find(({ userId }) => userId !== null);
  match.host = null;
  if (match.status !== 'lobby') return;
  if (heir?.userId) match.host = { id: heir.userId, name: heir.name, limited: false };
  else cancelLobby(draft, words.lobby.cancelled(words.play.forgotten));
}

/** Their lines go. Where anybody else's name them, computers' included, the name goes. */
function eraseFromTalk(draft: Draft, userId: string): void {
  const { match } = draft;
  if (match.status !== 'running') return;
  const [theirs, redact] = [linesPossiblyBy(match, userId), redactorFor(draft, userId)];
  match.chat = match.chat.filter((line) => !theirs.includes(line));
  match.queries = match.queries.filter((query) => query.userId !== userId && query.answer?.by !== userId);
  const answers = match.queries.flatMap(({ answer }) => answer ?? []);
  for (const written of [...match.chat, ...match.queries, ...answers]) written.text = redact(written.text);
  // A panel's chat can change here with nothing else that it is drawn from.
  match.phase.drawnFrom = undefined;
}

/**
 * The seat and its moves stay, under no name, so that everyone else's history is whole. A running game keeps the bare
 * id of whoever sat or looked until it ends, or forgetting would be a way to do both.
 */
export function erase(draft: Draft, userId: string): void {
  const { match, words } = draft;
  const nobody: Person = { id: '', name: words.play.forgotten };
  // An overview lists someone twice if they left one of its tables and took a seat at another.
  const seats = [...match.seats.keys()].filter((seat) => match.seats[seat]?.userId === userId);
  eraseFromTalk(draft, userId);
  match.waiting = match.waiting.filter(({ id }) => id !== userId);
  if (seats.length > 0 && match.status === 'lobby') leave(draft, userId);
  else for (const seat of seats) vacate(draft, seat, 'forgotten');
  for (const holder of match.formerHolders) {
    if (holder.userId === userId) Object.assign(holder, { userId: null, name: nobody.name });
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
