import { gameOf } from '../games/registry.js';
import { range } from '../lib/lists.js';
import { DAY, HOUR } from '../lib/time/units.js';
import { readMatch } from '../match/state/read.js';
import { usersAt } from '../match/state/seats.js';
import { markUnread, skipUnread, type UnreadGame, unreadGamesAmong, unreadGamesDue } from '../store/unread.js';
import type { Services } from './services.js';

/** Long enough to read 100,000 people whose games share a deadline. */
const AHEAD = HOUR;

/** This many of the most urgent are read straight after a gap, so that on a small bot nobody waits for their answer. */
const GAMES_AT_ONCE = 40;

/** How long after a game's end someone may still be typing a move for it. */
const LATE_WRITING_MS = 30_000;

/** A game that cannot be read is no reason to leave out any of its people. */
function mayHaveMoved({ data, members }: UnreadGame): string[] {
  try {
    const match = readMatch(data);
    if (match.status === 'running') return usersAt(match, gameOf(match.kind).rules.playing(match.state));
    return match.status === 'over' ? usersAt(match) : [];
  } catch {
    return members.map(({ userId }) => userId);
  }
}

/** Whose earlier DMs to read next: the players of games that fall due soon. A move in a game makes it due. */
export class UnreadList {
  #first: string[] = [];

  constructor(private readonly services: Services) {}

  /** Anyone in a game may have written unheard. */
  async markGap(): Promise<void> {
    const { store, now } = this.services;
    await markUnread(store, now(), LATE_WRITING_MS);
    this.#first = (await this.#due(0, now() + 1000 * DAY)).map(({ id }) => id);
  }

  async next(): Promise<string[]> {
    const { store, now } = this.services;
    const first = await unreadGamesAmong(store, this.#first);
    if (first.length === 0) this.#first = [];
    const people = new Set<string>();
    for (const game of [...(await this.#due(now(), now() + AHEAD)), ...first]) {
      const [unread, movers] = [game.members.map(({ userId }) => userId), new Set(mayHaveMoved(game))];
      await skipUnread(
        store,
        game.id,
        unread.filter((id) => !movers.has(id)),
      );
      for (const id of unread) if (movers.has(id)) people.add(id);
    }
    return [...people];
  }

  #due(now: number, until: number): Promise<UnreadGame[]> {
    const { store, shards } = this.services;
    return unreadGamesDue(store, { shards: range(shards.count), now, until, take: GAMES_AT_ONCE });
  }
}
