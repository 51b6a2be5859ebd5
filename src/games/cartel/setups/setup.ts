import { range, sum } from '../../../lib/lists.js';
import { FILLER, inCartel, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';

/** How many of each role. Entrepreneurs fill the other seats. */
export type Deck = Record<RoleId, number>;

/** All that differs between two ways of playing Cartel. */
export interface CartelSetup {
  mostPlayers: number;
  /** One of these is drawn. The list is public, and all of its decks have the same number of members. */
  decks(players: number): Deck[];
  /** Whether a member whom the Council inspects leaves at dawn. */
  inspectionRemoves: boolean;
  /** Whether players may say which role they have. */
  claims: boolean;
  opening: 'night' | 'day';
  /** The chance that the market's points are based on. */
  marketOdds(players: number): number;
}

export const FEWEST_PLAYERS = 6;

export function membersIn(deck: Deck): number {
  return sum(Object.entries(deck).map(([id, count]) => (inCartel(id) ? count : 0)));
}

export function deckOf(dealt: readonly RoleId[]): Deck {
  const deck: Deck = {};
  for (const id of dealt) if (id !== FILLER) deck[id] = (deck[id] ?? 0) + 1;
  return deck;
}

/** A card for each seat, before shuffling. */
export function cardsOf(deck: Deck, players: number): RoleId[] {
  const named = Object.keys(roles).flatMap((id) => range(deck[id] ?? 0).map(() => id));
  return range(players).map((place) => named[place] ?? FILLER);
}
