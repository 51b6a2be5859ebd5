import { hostLobby } from '../../clubs/channel.js';
import { games } from '../../games/registry.js';
import { largestSetup } from '../../games/setups.js';
import { type Button, buttonRows, type Card, notice, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { join } from '../../match/play/lobby.js';
import { words } from '../../match/words/index.js';
import type { Control, Press } from '../control.js';
import { words as catalogues } from '../words/index.js';
import { aloneButtons } from './alone.js';
import { orJoin } from './lobby.js';
import { commandsIn, openingFor } from './opening.js';

export function welcomeCard(language: Language): Card {
  const text = words[language].finding.welcome;
  const abouts = games.map((game) => {
    const most = (largestSetup(game) ?? game).maxPlayers;
    return { ...game, ...game.wording.about(language), most };
  });
  const plays = abouts.map(
    ({ kind, title }): Button => ({ id: `open:${kind}`, label: text.play(title), style: 'primary' }),
  );
  return {
    title: text.title,
    lines: paragraphs(
      [text.intro],
      ...abouts.map(({ title, minPlayers, most, pitch }) => [text.game(title, minPlayers, most, pitch)]),
      [text.where(commandsIn(language)), text.more],
    ),
    rows: [...buttonRows(plays), aloneButtons(language)],
    tone: 'day',
  };
}

async function openHere(press: Press): Promise<Card> {
  return hostLobby(press.runtime, await openingFor(press), (draft) => {
    join(draft, press.actor);
    return notice(catalogues[draft.match.language].lobbyOpened);
  });
}

export const welcomeControls: Record<string, Control> = {
  open: { press: async (press) => ({ card: await orJoin(press, press.subject, openHere(press)) }) },
};
