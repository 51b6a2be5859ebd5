import { paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { range } from '../../lib/lists.js';
import type { Arrangement, PhaseName } from '../contract.js';
import type { Values } from '../settings.js';
import type { Setup, Setups } from '../setups.js';
import { roles, rolesIn, roleWords } from './roles/index.js';
import { optionsOf } from './rules/deal.js';
import type { View } from './rules/view.js';
import { setupNamed } from './setups/index.js';
import { cardsOf, type Deck } from './setups/setup.js';
import { enSetups } from './words/en/setups.js';
import { words } from './words/index.js';
import { lvSetups } from './words/lv/setups.js';

/* What a lobby needs to know of Cartel's setups. */

const setupWords = { en: enSetups, lv: lvSetups };

/** The printed rules begin with two paragraphs on roles and the night. The rest holds for every setup. */
const SHARED_RULES_FROM = 4;

function deckLine(deck: Deck, players: number, language: Language): string {
  const cards = cardsOf(deck, players);
  const counts = [...new Set(cards)].map((id) =>
    roleWords(id, language).counted(cards.filter((card) => card === id).length),
  );
  return `- ${words[language].and(counts)}`;
}

/** `decks` is the public list, so nothing here can say which was drawn. */
function rulesWith(decks: Deck[], players: number | null, language: Language): string[] {
  const text = setupWords[language];
  const listed =
    players === null
      ? [text.byTable]
      : [
          (decks.length > 1 ? text.decks : text.deck)(players),
          ...decks.map((deck) => deckLine(deck, players, language)),
        ];
  const cast = (players === null ? Object.keys(roles) : rolesIn(decks)).map((id) => {
    const { title, rule } = roleWords(id, language);
    return `- **${title}**: ${rule}`;
  });
  return paragraphs(
    [`${text.claims} ${text.market}`],
    listed,
    cast,
    words[language].about.rules.slice(SHARED_RULES_FROM),
  );
}

function offered(id: keyof typeof enSetups.each): Setup<View> {
  const { mostPlayers, opening } = setupNamed(id);
  return {
    id,
    maxPlayers: mostPlayers,
    defaults: { opening },
    label: (language) => setupWords[language].each[id].label,
    summary: (language) => setupWords[language].each[id].summary,
  };
}

function ours(id: keyof typeof enSetups.each): Setup<View> {
  const setup = offered(id);
  return {
    ...setup,
    rules(language, players, view) {
      const decks = view?.decks ?? (players === null ? [] : setupNamed(id).decks(players));
      return paragraphs(setup.summary(language), rulesWith(decks, players, language));
    },
  };
}

export const setups: Setups<View> = {
  all: [offered('classic'), ours('inquiry'), ours('mystery')],
  setting: (language) => setupWords[language].setting,
};

/** Where only votes put members out, it takes nine seats to give most games three of them. */
export function goodTable({ values }: Arrangement, people: number): { players: number; values?: Values } {
  if (!setupNamed(optionsOf(values).setup).inspectionRemoves) return { players: 9 };
  // With a night first, one or two people could all be out before they had said a word.
  return { players: 7, values: people <= 2 ? { opening: 'day' } : undefined };
}

/** Without inspections that remove, a game among computers lasts about a day for every two seats. */
export function outline({ players, values }: Arrangement): PhaseName[] {
  const { setup, opening } = optionsOf(values);
  const days = setupNamed(setup).inspectionRemoves ? (players < 8 ? 2 : 3) : Math.floor((players - 1) / 2);
  return range(days)
    .flatMap((day) => ['night', 'day'].map((kind) => ({ kind, number: day + 1 })))
    .slice(opening === 'day' ? 1 : 0);
}
