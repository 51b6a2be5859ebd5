import { words as clubs } from '../../src/clubs/words/index.js';
import { words as commands } from '../../src/controls/words/index.js';
import { enMoves, enRoles } from '../../src/games/cartel/words/en/roles.js';
import { enSetups } from '../../src/games/cartel/words/en/setups.js';
import { words as cartel } from '../../src/games/cartel/words/index.js';
import { lvMoves, lvRoles } from '../../src/games/cartel/words/lv/roles.js';
import { lvSetups } from '../../src/games/cartel/words/lv/setups.js';
import { words as chartFile } from '../../src/games/economy/chart-file/words.js';
import { words as economy } from '../../src/games/economy/words/index.js';
import { words as yearReports } from '../../src/games/economy/words/reports.js';
import type { Language } from '../../src/lib/language.js';
import { words as runtime } from '../../src/match/words/index.js';
import { words as reports } from '../../src/reports/words/index.js';

const roles = { en: { ...enRoles, ...enMoves }, lv: { ...lvRoles, ...lvMoves } };

export type Entry = string | ((...args: unknown[]) => string);

function leaves(node: unknown, path: string): [string, Entry][] {
  if (typeof node !== 'object' || node === null) return [[path, node as Entry]];
  return Object.entries(node).flatMap(([key, child]) => leaves(child, `${path}.${key}`));
}

/** Everything that the bot can say in a language, by path. The words that it only reads are left out. */
export function entriesOf(language: Language) {
  const all = Object.entries({
    setups: { en: enSetups, lv: lvSetups },
    cartel,
    roles,
    economy,
    chartFile,
    yearReports,
    runtime,
    commands,
    clubs,
    reports,
  });
  return new Map(
    all
      .flatMap(([name, words]) => leaves(words[language], name))
      .filter(([path]) => !/\.(words|spellings\.\w+)\.\d+$/.test(path)),
  );
}

/** Passes for a number, a name, a list or a record of figures, as an entry's types are gone at run time. */
export function anyArgument(value: number) {
  const figures = { self: value, partner: value + 1, treasury: value + 2, perHead: value, gini: value + 1 };
  return Object.assign([String(value), String(value)], figures, {
    toString: () => String(value),
    toLowerCase: () => String(value),
  });
}

export const ARGUMENTS = [230, 340, 450, 560, 670];

export function said(entry: Entry, args: unknown[] = ARGUMENTS.map(anyArgument)) {
  return typeof entry === 'string' ? entry : entry(...args);
}
