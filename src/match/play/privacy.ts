import { renamed } from '../../lib/tags.js';
import { ownersOf, sayingsBy } from '../state/authors.js';
import { personIn } from '../state/holders.js';
import type { Person } from '../state/match.js';
import type { Draft } from './draft.js';
import { leave, leaveHostless } from './lobby.js';
import { seatNarrator } from './narrator.js';
import { vacate } from './seats/substitutes.js';
import { dropWatcher } from './watching.js';

/** Their own lines go, with what computers heard from them and said about them. What other people wrote is never touched. */
function eraseFromTalk({ match }: Draft, userId: string): void {
  if (match.status !== 'running') return;
  match.chat = match.chat.filter((line) => !ownersOf(match, line).includes(userId));
  for (const shown of Object.values(match.shown))
    if ('userId' in shown.to && shown.to.userId === userId) delete shown.pending;
  const sayings = sayingsBy(match, userId);
  match.said = match.said.filter((each) => !sayings.includes(each));
  match.queries = match.queries.filter((query) => query.userId !== userId);
  for (const query of match.queries) if (query.answer?.by === userId) query.answer = null;
  match.talkedOutOfTurn = match.talkedOutOfTurn.filter((id) => id !== userId);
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
  const seats = match.seats.flatMap((player, seat) => (personIn(player) === userId ? seat : []));
  eraseFromTalk(draft, userId);
  dropWatcher(draft, userId);
  if (match.status === 'over' && match.bestGuess)
    match.bestGuess.by = match.bestGuess.by.map((each) => (each.id === userId ? nobody : each));
  match.shown = renamed(match.shown, userId, nobody.name);
  match.waiting = match.waiting.filter(({ id }) => id !== userId);
  if (seats.length > 0 && match.status === 'lobby') leave(draft, userId);
  else for (const seat of seats) vacate(draft, seat, 'forgotten');
  for (const holder of match.formerHolders) {
    if (holder.userId === userId) Object.assign(holder, { userId: null, name: nobody.name });
  }

  if (match.invitation?.person.id === userId) match.invitation = null;
  if (match.narrator?.id === userId) seatNarrator(draft, null);
  for (const entry of match.log) {
    if (entry.by?.id === userId) entry.by = nobody;
    if (entry.whom?.id === userId) entry.whom = nobody;
  }
  if (match.host?.id === userId) leaveHostless(draft);
}
