import { checkMayHost, venueOf } from '../controls/context.js';
import { gameOf } from '../games/registry.js';
import { notice } from '../lib/card.js';
import { join, nameNarrator } from '../match/play/lobby.js';
import { changeSetting, settingsFor } from '../match/play/settings.js';
import { openLobby } from '../runtime/open-lobby.js';
import { type Command, option, settingOption, slash } from './command.js';
import { personOption } from './context.js';
import { describe } from './describe.js';

/** The command that opens a lobby for one kind of game, with an option for each of its settings. */
export function lobbyCommand(kind: string, description: string): Command {
  const game = gameOf(kind);
  const narratorOption = game.wording.about('en').narrator.toLowerCase();
  const settings = settingsFor(game, 'en', { players: 0, values: {} }).filter(({ lobbyOnly }) => !lobbyOnly);

  return {
    data: slash(kind, description, [...settings.map(settingOption), option.user(narratorOption, describe.narrator)]),
    async execute(call) {
      const { runtime, interaction, actor, server, words } = call;
      checkMayHost(call, server, words);
      const narrator = personOption(call, narratorOption) ?? null;
      await openLobby(runtime, { kind, venue: venueOf(interaction, words), server, host: actor }, (draft) => {
        for (const { key } of settings) {
          const value = interaction.options.get(key)?.value;
          if (value !== undefined) changeSetting(draft, key, String(value));
        }
        nameNarrator(draft, narrator);
        if (narrator?.id !== actor.id) join(draft, actor);
      });
      return { card: notice(words.lobbyOpened) };
    },
  };
}
