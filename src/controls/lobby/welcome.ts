import { hostLobby } from '../../clubs/channel.js';
import { gameOf, games } from '../../games/registry.js';
import { largestSetup } from '../../games/setups.js';
import { type Button, buttonRows, type Card, notice, paragraphs } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { panelButton } from '../../match/cards/buttons.js';
import type { Draft } from '../../match/play/draft.js';
import { fillAndStart, join } from '../../match/play/lobby.js';
import { changeSetting } from '../../match/play/settings.js';
import { Refusal } from '../../match/state/refusal.js';
import { words } from '../../match/words/index.js';
import { serverSettings } from '../../runtime/servers.js';
import { checkMayHost, venueOf } from '../context.js';
import type { Control, Press } from '../control.js';
import { words as catalogues } from '../words/index.js';
import { orJoin } from './lobby.js';

/** The game whose computer players are the best company for one person. */
const TRIAL = 'cartel';

function commandsIn(language: Language): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(games.map(({ kind }) => `\`/${kind}\``));
}

export function welcomeCard(language: Language): Card {
  const text = words[language].finding.welcome;
  const abouts = games.map((game) => {
    const most = (largestSetup(game) ?? game).maxPlayers;
    return { ...game, ...game.wording.about(language), most };
  });
  const plays = abouts.map(
    ({ kind, title }): Button => ({ id: `open:${kind}`, label: text.play(title), style: 'primary' }),
  );
  const trial = { id: `try:${TRIAL}`, label: text.trial(gameOf(TRIAL).wording.about(language).title) };
  return {
    title: text.title,
    lines: paragraphs(
      [text.intro],
      ...abouts.map(({ title, minPlayers, most, pitch }) => [text.game(title, minPlayers, most, pitch)]),
      [text.where(commandsIn(language)), text.more],
    ),
    rows: [...buttonRows(plays), [trial]],
    tone: 'day',
  };
}

/** A button can be pressed by anyone who reads the channel, so it asks for what typing the command would have. */
async function openHere(press: Press, finish: (draft: Draft) => Card): Promise<Card> {
  const { runtime, interaction, actor, subject: kind } = press;
  const server = await serverSettings(runtime.store, interaction.guildId ?? '');
  const { language } = server;
  if (!games.some((game) => game.kind === kind)) throw new Refusal(catalogues[language].errors.unknown);
  checkMayHost(press, server, catalogues[language]);
  if (!interaction.memberPermissions?.has(['SendMessages', 'UseApplicationCommands'])) {
    throw new Refusal(words[language].finding.welcome.notHere(commandsIn(language)));
  }
  const venue = venueOf(interaction, catalogues[language]);
  return hostLobby(runtime, { kind, venue, server, host: actor }, (draft) => {
    join(draft, actor);
    return finish(draft);
  });
}

function startTrial(draft: Draft): Card {
  changeSetting(draft, 'pace', 'live');
  fillAndStart(draft);
  return { ...notice(draft.words.finding.welcome.trialBegun), rows: [[panelButton(draft)]] };
}

export const welcomeControls: Record<string, Control> = {
  open: {
    async press(press) {
      const opened = openHere(press, ({ match }) => notice(catalogues[match.language].lobbyOpened));
      return { card: await orJoin(press, press.subject, opened) };
    },
  },
  try: { press: async (press) => ({ card: await openHere(press, startTrial) }) },
};
