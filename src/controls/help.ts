import { games } from '../games/registry.js';
import type { Card } from '../lib/card.js';
import { asLanguage, type Language } from '../lib/language.js';
import type { Control } from './control.js';
import { words } from './words/index.js';

export function helpTopics(language: Language): Record<string, Card> {
  const { help } = words[language];
  const abouts = games.map((game) => ({ kind: game.kind, ...game.wording.about(language) }));
  return {
    start: help.start,
    ...Object.fromEntries(abouts.map(({ kind, title, rules }) => [kind, { title, lines: rules }])),
    rulings: {
      title: help.rulings.title,
      lines: [help.rulings.intro, ...abouts.flatMap(({ title, rulings }) => ['', `**${title}**`, ...rulings])],
    },
    ...Object.fromEntries(games.flatMap((game) => Object.entries(game.lessons?.(language) ?? {}))),
    hosting: help.hosting,
    privacy: help.privacy,
  };
}

export function helpCard(topic: string, language: Language): Card {
  const all = helpTopics(language);
  const options = Object.entries(all).map(([value, { title = '' }]) => ({ value, label: title }));
  const menu = { id: `help:${language}`, placeholder: words[language].help.more, options };
  return { ...(all[topic] ?? words[language].help.start), rows: [menu] };
}

export const helpMenu: Control = {
  async press({ subject, value }) {
    return { card: helpCard(value ?? '', asLanguage(subject)), update: true };
  },
};
