import { ascending, at, sum } from '../../lib/lists.js';
import { distinctNames } from '../../lib/names.js';
import type { Finished } from '../../match/state/match.js';
import { readFinished } from '../../match/state/read.js';
import { type KindScore, scoresOf } from '../../match/state/results.js';

interface Week {
  week: number;
  /** Null for a week away. */
  score: KindScore | null;
  counts: boolean;
}

export interface Standing {
  /** Shared by equal totals. */
  rank: number;
  userId: string;
  name: string;
  total: number;
  weeks: Week[];
}

export interface ScoredSeason {
  id: string;
  home: string;
  /** Those played to their end, oldest first. */
  games: Finished[];
  /** The weeks in which one was. */
  weeks: number[];
  standings: Standing[];
}

interface Member {
  name: string;
  byWeek: Map<number, KindScore>;
}

/** One week in four is dropped, and at least one as soon as there are two. */
export function weeksCounted(weeks: number): number {
  return weeks < 2 ? weeks : weeks - Math.max(1, Math.floor(weeks / 4));
}

function weekOf({ club }: Finished): number {
  return club?.week ?? 1;
}

/** Someone who also stood in at a second table keeps the better result. The first name met is the latest. */
function enter(members: Map<string, Member>, match: Finished, score: KindScore): void {
  const { userId, name } = at(match.seats, score.seat);
  if (userId === null) return;
  const member = members.get(userId) ?? { name, byWeek: new Map<number, KindScore>() };
  members.set(userId, member);
  if (score.points > (member.byWeek.get(weekOf(match))?.points ?? -1)) member.byWeek.set(weekOf(match), score);
}

function standingsOf(members: Map<string, Member>, held: number[]): Standing[] {
  const totalled = [...members].map(([userId, { name, byWeek }]) => {
    const points = (week: number): number => byWeek.get(week)?.points ?? 0;
    const counting = held.toSorted((a, b) => points(b) - points(a)).slice(0, weeksCounted(held.length));
    const weeks = held.map((week) => ({ week, score: byWeek.get(week) ?? null, counts: counting.includes(week) }));
    return { userId, name, weeks, total: sum(counting.map(points)) };
  });
  const ordered = totalled.toSorted((a, b) => b.total - a.total || a.name.localeCompare(b.name));
  const names = distinctNames(ordered.map(({ name }) => name));
  return ordered.map((member, place) => ({
    ...member,
    name: at(names, place),
    rank: ordered.findIndex(({ total }) => total === member.total) + 1,
  }));
}

/** From its stored matches, newest first. Null until one of them has been played to the end. */
export function scoreSeason(stored: string[]): ScoredSeason | null {
  const games: Finished[] = [];
  const members = new Map<string, Member>();
  for (const match of stored.map(readFinished)) {
    const scores = scoresOf(match);
    if (scores.length > 0) games.unshift(match);
    for (const score of scores) enter(members, match, score);
  }
  const club = games.at(-1)?.club;
  if (!club) return null;
  const weeks = ascending([...new Set(games.map(weekOf))]);
  return { id: club.id, home: club.home, games, weeks, standings: standingsOf(members, weeks) };
}
