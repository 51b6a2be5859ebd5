import { gameOf } from '../games/registry.js';
import { range } from '../lib/lists.js';
import { snowflakeAt } from '../lib/time/snowflakes.js';
import { HOUR, MINUTE } from '../lib/time/units.js';
import { readMatch } from '../match/state/read.js';
import { usersAt } from '../match/state/seats.js';
import {
  markFinishedUnread,
  markUnread,
  skipUnread,
  soonestUnreadGames,
  startReading,
  type UnreadGame,
  unreadGamesAmong,
  unreadGamesDue,
  waitingSince,
} from '../store/unread.js';
import type { DmChannel } from './outbox/sender.js';
import type { Services } from './services.js';

/** Long enough to read 100,000 people whose games share a deadline. */
export const AHEAD = HOUR;

/**
 * This many of the most urgent games are read straight after a gap, and in full. So on a small bot nobody waits for an
 * answer, and someone who had just been put out, and did not know it yet, gets one too.
 */
export const GAMES_AT_ONCE = 40;

/** How long after a game's end someone may still be typing a move for it. */
const LATE_WRITING_MS = 30_000;

/**
 * People go on writing to a finished game until its ending reaches them. If that came late, a gap would no longer count
 * the game as one that had just ended, so their DMs are read now.
 */
export async function readAfterLateEnding({ store, now }: Services, gameId: string, writtenAt: number): Promise<void> {
  if (now() - writtenAt > LATE_WRITING_MS / 2) await markFinishedUnread(store, gameId, now());
}

/** How far the bot's clock may be ahead of Discord's without a person's first DMs being skipped. */
export const FIRST_DM_SLACK = MINUTE;

/**
 * Channels are opened slowly, so a player can write before theirs is known, and a gap cannot mark them then. Once it is
 * known, anything in it is read from when the bot first had a message for them.
 */
export async function learnDmChannel({ store, now }: Services, userId: string, channel: DmChannel): Promise<void> {
  const since = await waitingSince(store, userId);
  if (since === undefined) return;
  const place = { userId, channelId: channel.id, messageId: snowflakeAt(since - FIRST_DM_SLACK), at: now() };
  await startReading(store, place, BigInt(channel.lastMessageId ?? 0) > BigInt(place.messageId));
}

function membersOf({ members }: UnreadGame): string[] {
  return members.map(({ userId }) => userId);
}

/** A game that cannot be read is no reason to leave out any of its people. */
function mayHaveWritten(game: UnreadGame): string[] {
  try {
    const match = readMatch(game.data);
    if (match.status === 'running') {
      const { rules } = gameOf(match.kind);
      const talkers = rules.rooms?.(match.state).flatMap(({ members }) => members) ?? [];
      return usersAt(match, [...rules.playing(match.state), ...talkers]);
    }
    return match.status === 'over' ? usersAt(match) : [];
  } catch {
    return membersOf(game);
  }
}

/** Whose earlier DMs to read next: the players of games that fall due soon. A move in a game makes it due. */
export class UnreadList {
  #first: string[] = [];

  constructor(private readonly services: Services) {}

  /** Anyone in a game may have written unheard. */
  async markGap(): Promise<void> {
    const { store, now, shards } = this.services;
    await markUnread(store, now(), LATE_WRITING_MS);
    this.#first = (await soonestUnreadGames(store, range(shards.count), GAMES_AT_ONCE)).map(({ id }) => id);
  }

  async next(): Promise<string[]> {
    const { store, now, shards } = this.services;
    const first = await unreadGamesAmong(store, this.#first);
    if (first.length === 0) this.#first = [];
    const people = new Set<string>();
    const soon = { shards: range(shards.count), now: now(), until: now() + AHEAD, take: GAMES_AT_ONCE };
    for (const game of await unreadGamesDue(store, soon)) {
      const unread = membersOf(game);
      const movers = new Set(this.#first.includes(game.id) ? unread : mayHaveWritten(game));
      await skipUnread(
        store,
        game.id,
        unread.filter((id) => !movers.has(id)),
      );
      for (const id of unread) if (movers.has(id)) people.add(id);
    }
    return [...new Set([...people, ...first.flatMap(membersOf)])];
  }
}
