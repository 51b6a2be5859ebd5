import { cartel } from './cartel/index.js';
import { economy } from './economy/index.js';
import type { Game } from './game.js';

export const games: readonly Game[] = [cartel, economy];

export function gameOf(kind: string): Game {
  const game = games.find((each) => each.kind === kind);
  if (!game) throw new Error(`This release has no game called "${kind}"`);
  return game;
}

/** Of a game that is over, by its rules or not. */
export function hasDebrief({ rules, reports }: Game, state: unknown): boolean {
  return reports.debrief !== undefined && (rules.phase(state) === null || reports.worthADebrief?.(state) === true);
}
