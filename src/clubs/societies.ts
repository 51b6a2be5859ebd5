import { allCards, cardsId, planOf } from '../games/economy/plan.js';
import { at, range } from '../lib/lists.js';
import { type Random, shuffled } from '../lib/random.js';
import { MAX_MEMBERS, type Member, type Societies } from './club.js';
import type { ClubDraft } from './draft.js';

/** A sealed economy is scored against its average starting pile, which is fair only where all piles are the same. */
const scorable = allCards.filter(({ anonymous, equality }) => !anonymous || equality === 'equal');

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

/** A turnout too small for all of the preset's societies at once gets them in turn, week by week. */
function cardsFor({ club: { values }, random }: ClubDraft, players: number, week: number): string[] {
  const { length } = planOf({ players, values }).tables;
  const preset = planOf({ players: MAX_MEMBERS, values }).tables.flatMap((cards) => cards ?? []);
  const all = [...new Set((preset.length > 0 ? preset : shuffled(scorable, random)).map(cardsId))];
  return range(length).map((table) => at(all, ((week - 1) * length + table) % all.length));
}

export function societiesFor(draft: ClubDraft, players: Member[], week: number): Societies {
  const cards = cardsFor(draft, players.length, week);
  const groups = rotate(players, cards, draft.random);
  for (const [home, id] of cards.entries()) {
    for (const { societies } of at(groups, home).map((place) => at(players, place))) {
      societies[id] = (societies[id] ?? 0) + 1;
    }
  }
  return { cards, groups };
}
