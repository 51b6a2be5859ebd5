import type { SlashCommandStringOption } from 'discord.js';
import { gameExport, gameReply, seasonExport, seasonReply } from '../controls/results/replies.js';
import { suggestResults } from '../controls/results/targets.js';
import { Refusal } from '../match/state/refusal.js';
import { recordCard } from '../reports/record.js';
import { dialects } from '../reports/sheets/csv.js';
import { words } from '../reports/words/index.js';
import { type Command, slash } from './command.js';
import { describe } from './describe.js';

const about = describe.results;

function picked(name: string, description: string): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => option.setName(name).setDescription(description).setAutocomplete(true).setMaxLength(100);
}

export const results: Command = {
  data: slash('results', about.command)
    .addSubcommand((sub) =>
      sub.setName('game').setDescription(about.game).addStringOption(picked('game', about.whichGame)),
    )
    .addSubcommand((sub) => sub.setName('me').setDescription(about.me))
    .addSubcommand((sub) =>
      sub.setName('season').setDescription(about.season).addStringOption(picked('season', about.whichSeason)),
    )
    .addSubcommand((sub) =>
      sub
        .setName('export')
        .setDescription(about.export)
        .addStringOption(picked('game', about.whichGame))
        .addStringOption(picked('season', about.wholeSeason))
        .addStringOption((option) =>
          option
            .setName('format')
            .setDescription(about.format)
            .addChoices(dialects.map((value) => ({ name: about.formats[value], value }))),
        ),
    ),

  async execute(call) {
    const { runtime, interaction, actor, server } = call;
    const { options, guildId } = interaction;
    const [game, season] = [options.getString('game'), options.getString('season')];
    const dialect = dialects.find((each) => each === options.getString('format')) ?? 'commas';
    switch (options.getSubcommand()) {
      case 'me':
        return { card: await recordCard(runtime.store, guildId ?? '', actor.id, server.language) };
      case 'season':
        return seasonReply(call, season);
      case 'export':
        if (game !== null && season !== null) throw new Refusal(words[server.language].lookUp.gameOrSeason);
        return season === null ? gameExport(call, game, dialect) : seasonExport(call, season, dialect);
      default:
        return gameReply(call, game);
    }
  },

  suggest: suggestResults,
};
