import { cartel } from './cartel/index.js';
import type { Game } from './contract.js';
import { economy } from './economy/index.js';

export const games: readonly Game[] = [cartel, economy];

export function gameOf(kind: string): Game {
  const game = games.find((each) => each.kind === kind);
  if (!game) throw new Error(`This release has no game called "${kind}"`);
  return game;
}
