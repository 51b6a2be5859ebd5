import { paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { at, groupBy, range } from '../../lib/lists.js';
import type { Arrangement } from '../contract.js';
import { choicesOf, type Setting } from '../settings.js';
import { chartNames } from './chart.js';
import { equalities } from './equality.js';
import {
  allCards,
  cardsId,
  cardsKey,
  DEFAULT_ROUNDS,
  laterTables,
  MAX_PLAYERS,
  MAX_ROUNDS,
  MAX_TABLES,
  ownCards,
  planOf,
  presetDecides,
  presets,
} from './plan.js';
import { regulations } from './regulations.js';
import { type Cards, cardsSchema } from './state.js';
import { cardsName, words } from './words/index.js';

export function settings(language: Language, arrangement: Arrangement): Setting[] {
  const text = words[language];
  const { settings: about } = text;
  const { tables, chartName } = planOf(arrangement);
  const cards = [
    { value: 'usual', label: text.usualCards },
    ...allCards.map((each) => ({ value: cardsId(each), label: cardsName(each, language) })),
  ];
  const own = ownCards(arrangement.values);
  const offered = new Set([...range(tables.length > 1 ? tables.length : 0), ...own.map(({ table }) => table)]);
  const perTable = [...offered].map<Setting>((table) => ({
    key: cardsKey(table),
    label: text.cardsSetting(table + 1),
    hint: text.cardsHint,
    lobbyOnly: true,
    kind: 'choice',
    choices: cards,
    fallback: 'usual',
  }));
  const equalityChoices = choicesOf(equalities, text.equalities);
  const chartChoices = choicesOf([...chartNames, 'server'], text.charts).map((choice) =>
    choice.value === 'server' && arrangement.house === undefined ? { ...choice, refusal: text.noServerChart } : choice,
  );
  const forAll = cardsSchema.parse(arrangement.values);
  const card = (key: keyof Cards): Pick<Setting, 'key' | 'label' | 'hint' | 'shownAs'> => {
    const differs =
      presetDecides(arrangement.values).includes(key) || own.some(({ cards }) => cards[key] !== forAll[key]);
    return { key, ...about[key], shownAs: differs ? text.differs : undefined };
  };
  return [
    { key: 'rounds', ...about.rounds, kind: 'number', min: 1, max: MAX_ROUNDS, fallback: DEFAULT_ROUNDS },
    { key: 'economies', ...about.economies, kind: 'number', min: 1, max: MAX_TABLES, fallback: tables.length },
    { ...card('equality'), kind: 'choice', choices: equalityChoices, fallback: 'equal' },
    ...regulations.map<Setting>((name) => ({ ...card(name), kind: 'flag', fallback: false })),
    { key: 'preset', ...about.preset, kind: 'choice', choices: choicesOf(presets, text.presets), fallback: 'none' },
    { key: 'chart', ...about.chart, kind: 'choice', choices: chartChoices, fallback: chartName },
    { key: 'early', ...about.early, kind: 'flag', fallback: true },
    { key: 'reveal', ...about.reveal, kind: 'flag', fallback: false },
    { key: 'practice', ...about.practice, kind: 'flag', fallback: false },
    ...perTable,
  ];
}

/** Economies with the same cards share a line, so that forty of them fit. */
function cardLines(arrangement: Arrangement, language: Language): string[] {
  const { summary: text, economy } = words[language];
  const { tables } = planOf(arrangement);
  const nameOf = (cards: Cards | null): string => (cards ? cardsName(cards, language) : text.drawn);
  const alike = groupBy(range(tables.length), (table) => nameOf(tables[table] ?? null));
  const now = [...alike].map(([name, some]) => {
    const numbers = some.map((table) => table + 1);
    return `${numbers.length === 1 ? economy(at(numbers, 0)) : text.economies(numbers)}: ${name}`;
  });
  const later = [...groupBy(laterTables(arrangement), ({ cards }) => nameOf(cards))]
    .filter(([name]) => !alike.has(name))
    .map(([name, some]) => `${text.from(at(some, 0).players, economy(at(some, 0).table + 1))}: ${name}`);
  return [...now, ...later];
}

/** Said as soon as an Anonymous economy could be dealt, since whoever joins now may end up in it. */
export function readersOf(arrangement: Arrangement, language: Language): string[] {
  const { summary: text } = words[language];
  const { reveal, tables } = planOf({ ...arrangement, players: MAX_PLAYERS });
  return tables.some((cards) => cards?.anonymous ?? true) ? [text.readers, reveal ? text.opened : text.sealed] : [];
}

export function summary(language: Language, arrangement: Arrangement): string[] {
  const { summary: text, charts } = words[language];
  const { rounds, chartName, early, practice } = planOf(arrangement);
  const year = [
    text.rounds(rounds, charts[chartName]),
    ...(practice ? [text.practice] : []),
    ...(early ? [] : [text.full]),
    ...cardLines(arrangement, language),
  ];
  return paragraphs(year, readersOf(arrangement, language));
}
