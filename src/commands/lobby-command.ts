import { hostLobby } from '../clubs/channel.js';
import { checkMayHost, venueOf } from '../controls/context.js';
import { withReadings } from '../controls/lobby/readings.js';
import { gameOf } from '../games/registry.js';
import { notice } from '../lib/card.js';
import { join } from '../match/play/lobby.js';
import { inviteNarrator } from '../match/play/narrator.js';
import { changeSetting, settingsFor } from '../match/play/settings.js';
import { isTimeSetting } from '../match/play/typed-times.js';
import { type Command, option, settingOption, slash } from './command.js';
import { personOption } from './context.js';
import { describe } from './describe.js';
import { suggestTimes } from './suggest-times.js';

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
      const opening = { kind, venue: venueOf(interaction, words), server, host: actor };
      const card = await hostLobby(runtime, opening, (draft) => {
        const changes = settings.flatMap(({ key }) => {
          const value = interaction.options.get(key)?.value;
          return value === undefined ? [] : changeSetting(draft, key, String(value));
        });
        if (narrator) inviteNarrator(draft, actor, narrator);
        if (narrator?.id !== actor.id) join(draft, actor);
        return withReadings(draft, changes, notice(words.lobbyOpened));
      });
      return { card };
    },
    async suggest({ runtime, interaction, server }) {
      const { name, value } = interaction.options.getFocused(true);
      const setting = settings.filter(isTimeSetting).find(({ key }) => key === name);
      return setting ? suggestTimes(server, runtime.now(), setting, value) : [];
    },
  };
}
