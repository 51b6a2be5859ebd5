import type { Language } from '../lib/language.js';
import type { Setting, Values } from './settings.js';

/** One of the ways in which a game can be played. The setting `setup` chooses among them. */
export interface Setup<View = unknown> {
  id: string;
  maxPlayers: number;
  /** What other settings are with it, unless the host has chosen them. */
  defaults: Values;
  label(language: Language): string;
  /** What it means, for a lobby or a club. */
  summary(language: Language): string[];
  /**
   * In place of the game's own rules, for so many `players`, or for tables of any size if that is null. Once the game
   * has been dealt there is the public's `view` of it.
   */
  rules?(language: Language, players: number | null, view?: View): string[];
}

export interface Setups<View = unknown> {
  /** The first is the default. */
  all: [Setup<View>, ...Setup<View>[]];
  setting(language: Language): { label: string; hint: string };
}

/** What the functions here need of a game. */
interface WithSetups {
  maxPlayers: number;
  setups?: Setups;
}

export function setupOf({ setups }: WithSetups, values: Values): Setup | undefined {
  return setups?.all.find(({ id }) => id === values.setup) ?? setups?.all[0];
}

export function withDefaults(game: WithSetups, values: Values): Values {
  return { ...setupOf(game, values)?.defaults, ...values };
}

export function mostPlayers(game: WithSetups, values: Values): number {
  return setupOf(game, values)?.maxPlayers ?? game.maxPlayers;
}

/** The first of those that seat the most. */
export function largestSetup({ setups }: WithSetups): Setup | undefined {
  return setups?.all.reduce((best, each) => (each.maxPlayers > best.maxPlayers ? each : best));
}

/** Empty for a game that is played in one way. */
export function setupSettings({ setups }: WithSetups, language: Language): Extract<Setting, { kind: 'choice' }>[] {
  if (!setups) return [];
  const choices = setups.all.map(({ id, label }) => ({ value: id, label: label(language) }));
  return [{ key: 'setup', ...setups.setting(language), kind: 'choice', choices, fallback: setups.all[0].id }];
}
