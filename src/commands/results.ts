import { costs } from '../controls/costs.js';
import { gameExport, gameReply, seasonExport, seasonReply } from '../controls/results/replies.js';
import { suggestResults } from '../controls/results/targets.js';
import { Refusal } from '../match/state/refusal.js';
import { leaderboardCard } from '../reports/leaderboard.js';
import { recordCard } from '../reports/record.js';
import { dialects } from '../reports/sheets/csv.js';
import { words } from '../reports/words/index.js';
import { type Command, option, slash, subcommand, suggested } from './command.js';
import { asOfNow } from './context.js';
import { describe } from './describe.js';

const about = describe.results;

const whichGame = option.string('game', about.whichGame, suggested);
const format = option.string('format', about.format, {
  choices: dialects.map((value) => ({ name: about.formats[value], value })),
});

export const results: Command = {
  data: slash('results', about.command, [
    subcommand('game', about.game, whichGame),
    subcommand('me', about.me),
    subcommand('server', about.server),
    subcommand('season', about.season, option.string('season', about.whichSeason, suggested)),
    subcommand('export', about.export, whichGame, option.string('season', about.wholeSeason, suggested), format),
  ]),
  costs: { game: costs.report, me: costs.lookUp, server: costs.lookUp, season: costs.report, export: costs.export },
  suggestCost: costs.lookUp,

  async execute(call) {
    const { runtime, interaction, actor, server } = call;
    const { options, guildId } = interaction;
    const [game, season] = [options.getString('game'), options.getString('season')];
    const dialect = dialects.find((each) => each === options.getString('format')) ?? 'commas';
    switch (options.getSubcommand()) {
      case 'me':
        return { card: asOfNow(call, await recordCard(runtime, guildId ?? '', actor.id, server.language)) };
      case 'server':
        return { card: asOfNow(call, await leaderboardCard(runtime, guildId ?? '', actor.id, server)) };
      case 'season':
        return { card: asOfNow(call, await seasonReply(call, season)) };
      case 'export':
        if (game !== null && season !== null) throw new Refusal(words[server.language].lookUp.gameOrSeason);
        return season === null ? gameExport(call, game, dialect) : seasonExport(call, season, dialect);
      default:
        return gameReply(call, game);
    }
  },

  suggest: suggestResults,
};
