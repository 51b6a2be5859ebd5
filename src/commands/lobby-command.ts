import type { SlashCommandBuilder } from 'discord.js';
import { checkMayHost, venueOf } from '../controls/context.js';
import { gameOf } from '../games/registry.js';
import type { Setting } from '../games/settings.js';
import { notice } from '../lib/card.js';
import { join, nameNarrator } from '../match/play/lobby.js';
import { changeSetting, settingsFor } from '../match/play/settings.js';
import { openLobby } from '../runtime/open-lobby.js';
import { type Command, slash } from './command.js';
import { personOption } from './context.js';
import { describe } from './describe.js';

function addOption(data: SlashCommandBuilder, setting: Setting): void {
  const { key, hint } = setting;
  if (setting.kind === 'flag') {
    data.addBooleanOption((option) => option.setName(key).setDescription(hint));
  } else if (setting.kind === 'number') {
    data.addIntegerOption((option) =>
      option.setName(key).setDescription(hint).setMinValue(setting.min).setMaxValue(setting.max),
    );
  } else if (setting.kind === 'choice') {
    const choices = setting.choices.map(({ value, label }) => ({ name: label, value }));
    data.addStringOption((option) => option.setName(key).setDescription(hint).addChoices(choices));
  } else {
    data.addStringOption((option) => option.setName(key).setDescription(hint).setMaxLength(100));
  }
}

/** The command that opens a lobby for one kind of game, with an option for each of its settings. */
export function lobbyCommand(kind: string, description: string): Command {
  const game = gameOf(kind);
  const narratorOption = game.wording.about('en').narrator.toLowerCase();
  const settings = settingsFor(game, 'en', { players: 0, values: {} }).filter(({ lobbyOnly }) => !lobbyOnly);
  const data = slash(kind, description);
  for (const setting of settings) addOption(data, setting);
  data.addUserOption((option) => option.setName(narratorOption).setDescription(describe.narrator));

  return {
    data,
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
