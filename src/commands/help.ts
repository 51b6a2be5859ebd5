import type { Card } from '../games/card.js';
import { words as cartelWords } from '../games/cartel/words.js';
import { asLanguage, type Language } from '../games/language.js';
import { games } from '../games/registry.js';
import type { Command, Control } from './command.js';
import { slash } from './context.js';
import { describe } from './words/describe.js';
import { words } from './words/index.js';

function topics(language: Language): Record<string, Card> {
  const { help } = words[language];
  const abouts = games.map((game) => ({ kind: game.kind, ...game.wording.about(language) }));
  return {
    start: help.start,
    ...Object.fromEntries(abouts.map(({ kind, title, rules }) => [kind, { title, lines: rules }])),
    rulings: {
      title: help.rulings.title,
      lines: [help.rulings.intro, ...abouts.flatMap(({ title, rulings }) => ['', `**${title}**`, ...rulings])],
    },
    cartels: { title: help.cartels, lines: cartelWords[language].lesson },
    hosting: help.hosting,
    privacy: help.privacy,
  };
}

function helpCard(topic: string, language: Language): Card {
  const all = topics(language);
  const options = Object.entries(all).map(([value, { title = '' }]) => ({ value, label: title }));
  const menu = { id: `help:${language}`, placeholder: words[language].help.more, options };
  return { ...(all[topic] ?? words[language].help.start), rows: [menu] };
}

export const help: Command = {
  data: slash('help', describe.help, true).addStringOption((option) =>
    option
      .setName('topic')
      .setDescription(describe.helpTopic)
      .addChoices(Object.entries(topics('en')).map(([value, { title = '' }]) => ({ name: title, value }))),
  ),

  async execute({ interaction, server }) {
    return { card: helpCard(interaction.options.getString('topic') ?? 'start', server.language) };
  },
};

export const helpMenu: Control = {
  async press({ subject, value }) {
    return { card: helpCard(value ?? '', asLanguage(subject)), update: true };
  },
};
