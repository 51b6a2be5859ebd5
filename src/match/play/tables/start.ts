import { dealOut } from '../../../lib/lists.js';
import { shuffled } from '../../../lib/random.js';
import { limits } from '../../state/limits.js';
import { arrangementOf, type Match } from '../../state/match.js';
import { randomKey } from '../../state/messages/ids.js';
import { Refusal } from '../../state/refusal.js';
import type { Actor } from '../../state/roles.js';
import { newPlayer } from '../../state/seats.js';
import { playersAt, tablesNeeded } from '../../state/tables/division.js';
import { mostSeats } from '../../state/tables/size.js';
import type { Draft } from '../draft.js';
import { closeLobby } from '../live/boards.js';
import { addComputer, checkLobbyHost, start } from '../lobby.js';
import { askForUpdate } from './follow.js';

/** What only the runtime can find out. */
export interface Capacity {
  threads: boolean;
  /** How many games the server has open, this lobby included. */
  openGames: number;
}

/**
 * Divides a lobby and its waiting list into tables, by lot, and returns how many. Only the plan is made here: it is
 * committed with each table's id, so that opening them can be repeated after a crash.
 */
export function startTables(draft: Draft, actor: Actor, { threads, openGames }: Capacity): number {
  const { match, game, words, random, now } = draft;
  checkLobbyHost(draft, actor);
  const count = tablesNeeded(draft);
  if (count === 1) throw new Refusal(words.tables.tooFew(Math.max(2 * game.minPlayers, mostSeats(draft) + 1)));
  if (!threads) throw new Refusal(words.tables.needsThreads);
  if (openGames + count > limits.gamesPerServer) throw new Refusal(words.tables.noRoom(count, limits.gamesPerServer));

  const everyone = [...match.seats, ...match.waiting.map(({ id, name }) => newPlayer(id, name))];
  const seating = dealOut(shuffled(everyone, random), count);
  for (const { length } of seating) {
    const problem = game.wording.obstacle(match.language, arrangementOf(match, length));
    if (problem) throw new Refusal(problem);
  }
  closeLobby(draft, words.tables.divided(count));
  const { start: _, ...values } = match.values;
  // Ruling: one narrator cannot hold three dawns at once. The bot narrates, and they host, having no stake anywhere.
  const host = match.narrator ? { ...match.narrator, limited: false } : match.host;
  draft.match = {
    ...match,
    status: 'tables',
    values: { ...values, clock: true },
    host,
    narrator: null,
    invitation: null,
    seats: seating.flat(),
    waiting: [],
    touchedAt: now,
    tables: seating.map(({ length }) => ({ id: randomKey(6), size: length, progress: { is: 'planned' } })),
    retryAt: null,
  };
  askForUpdate(draft, match.id);
  return count;
}

/** Fills a fresh lobby with one table of the plan, and starts it. Whoever has been forgotten meanwhile is left out. */
export function seatTable(draft: Draft, plan: Match, table: number): void {
  const { match, game, words } = draft;
  if (plan.status !== 'tables') throw new Refusal(words.tables.allOver);
  match.parent = { id: plan.id, table };
  match.seats = playersAt(plan, table).flatMap(({ userId, name }) => (userId ? newPlayer(userId, name) : []));
  const { values, house, language, zone, quiet } = structuredClone(plan);
  Object.assign(match, { values, house, language, zone, quiet, host: plan.host && { ...plan.host, limited: false } });
  while (match.seats.length < game.minPlayers) addComputer(draft);
  start(draft);
}
