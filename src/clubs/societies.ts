import { gameOf } from '../games/registry.js';
import { at, range } from '../lib/lists.js';
import { type Random, shuffled } from '../lib/random.js';
import type { Member, Societies } from './club.js';
import type { ClubDraft } from './draft.js';

/** Who lives in which society, as places in `players`: swapped about until nobody could be somewhere newer to them. */
export function rotate(players: Member[], cards: string[], random: Random): number[][] {
  const homes = shuffled(range(players.length), random).map((place) => place % cards.length);
  const stale = (player: number, home: number): number => (at(players, player).societies[at(cards, home)] ?? 0) ** 2;
  for (let improved = true; improved; ) {
    improved = false;
    for (const a of range(players.length)) {
      for (const b of range(a)) {
        const [homeA, homeB] = [at(homes, a), at(homes, b)];
        if (stale(a, homeB) + stale(b, homeA) >= stale(a, homeA) + stale(b, homeB)) continue;
        [homes[a], homes[b]] = [homeB, homeA];
        improved = true;
      }
    }
  }
  return range(cards.length).map((home) => range(players.length).filter((player) => homes[player] === home));
}

export function societiesFor({ club, random }: ClubDraft, players: Member[], week: number): Societies | undefined {
  const cards = gameOf(club.kind).club?.societies?.forWeek(week, players.length, club.values, random);
  if (!cards) return undefined;
  const groups = rotate(players, cards, random);
  // The host's seating will overrule the rotation, and a term has no next week to keep count for.
  if (players.some(({ placed }) => placed !== undefined)) return { cards, groups };
  for (const [home, id] of cards.entries()) {
    for (const { societies } of at(groups, home).map((place) => at(players, place))) {
      societies[id] = (societies[id] ?? 0) + 1;
    }
  }
  return { cards, groups };
}
