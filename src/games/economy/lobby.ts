import type { Language } from '../../lib/language.js';
import type { Setup } from '../contract.js';
import { choicesOf, type Setting } from '../settings.js';
import { equalities } from './equality.js';
import { allCards, cardsId, cardsKey, DEFAULT_ROUNDS, MAX_ROUNDS, MAX_TABLES, planOf, presets } from './plan.js';
import { cardsName, words } from './words.js';

const MOST_TABLES_LISTED = 8;

export function settings(language: Language, setup: Setup): Setting[] {
  const text = words[language];
  const { settings: about } = text;
  const { tables, chartName } = planOf(setup);
  const cards = [
    { value: 'usual', label: text.usualCards },
    ...allCards.map((each) => ({ value: cardsId(each), label: cardsName(each, language) })),
  ];
  const perTable = (tables.length > 1 ? tables : []).map<Setting>((_, table) => ({
    key: cardsKey(table),
    label: text.cardsSetting(table + 1),
    hint: text.cardsHint,
    lobbyOnly: true,
    kind: 'choice',
    choices: cards,
    fallback: 'usual',
  }));
  const equalityChoices = choicesOf(equalities, text.equalities);
  const chartChoices = choicesOf(['standard', 'flat', 'server'], text.charts);
  return [
    { key: 'rounds', ...about.rounds, kind: 'number', min: 1, max: MAX_ROUNDS, fallback: DEFAULT_ROUNDS },
    { key: 'economies', ...about.economies, kind: 'number', min: 1, max: MAX_TABLES, fallback: tables.length },
    { key: 'equality', ...about.equality, kind: 'choice', choices: equalityChoices, fallback: 'equal' },
    { key: 'welfare', ...about.welfare, kind: 'flag', fallback: false },
    { key: 'anonymous', ...about.anonymous, kind: 'flag', fallback: false },
    { key: 'preset', ...about.preset, kind: 'choice', choices: choicesOf(presets, text.presets), fallback: 'none' },
    { key: 'chart', ...about.chart, kind: 'choice', choices: chartChoices, fallback: chartName },
    { key: 'early', ...about.early, kind: 'flag', fallback: true },
    { key: 'reveal', ...about.reveal, kind: 'flag', fallback: false },
    ...perTable,
  ];
}

export function summary(language: Language, setup: Setup): string[] {
  const { summary: text, charts, economy } = words[language];
  const { rounds, chartName, early, reveal, tables } = planOf(setup);
  const listed = tables
    .slice(0, MOST_TABLES_LISTED)
    .map((cards, table) => `${economy(table + 1)}: ${cards ? cardsName(cards, language) : text.drawn}`);
  const secretive = tables.some((cards) => cards?.anonymous ?? true);
  return [
    text.rounds(rounds, charts[chartName]),
    ...listed,
    ...(tables.length > listed.length ? [text.more(tables.length - listed.length)] : []),
    ...(secretive ? [reveal ? text.opened : text.sealed] : []),
    ...(early ? [] : [text.full]),
  ];
}
