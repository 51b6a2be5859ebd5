import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { fits, type Suggestion } from '../../lib/suggestions.js';
import { isStranded } from '../../match/state/match.js';
import { Refusal } from '../../match/state/refusal.js';
import { mayRescue, runsTheGame } from '../../match/state/roles.js';
import { openGamesIn } from '../../store/games.js';
import type { CommandCall } from '../command.js';
import { gameHere } from '../context.js';
import { suggestPlayers } from '../suggest-players.js';
import { suggestTimes } from '../suggest-times.js';

type Hosted = Suggestion & { stranded: boolean };

/** The games in this server that the caller may run. */
async function hostedGames({ runtime, interaction, actor, words }: CommandCall<Interaction>): Promise<Hosted[]> {
  const ids = await openGamesIn(runtime.store, interaction.guildId ?? '');
  const read = ids.map((value) =>
    runtime.queue.read(value, ({ match, game }): Hosted[] => {
      if (!runsTheGame(match, actor) && !mayRescue(match, actor)) return [];
      const channel = interaction.guild?.channels.cache.get(match.channelId);
      const name = `${game.wording.about(match.language).title}, #${channel?.name ?? words.deletedChannel}`;
      return [{ name, value, detail: match.host?.name, stranded: isStranded(match) }];
    }),
  );
  return (await Promise.all(read.map((each) => each.catch(() => [])))).flat();
}

/** The game named in the command, or this channel's. One that is moving here is by definition somewhere else. */
export async function chosenGame(call: CommandCall, elsewhere: boolean): Promise<string> {
  const named = call.interaction.options.getString('game');
  if (named !== null) return named;
  if (!elsewhere) return gameHere(call);
  const hosted = await hostedGames(call);
  const stranded = hosted.filter((game) => game.stranded);
  const [only, second] = stranded.length > 0 ? stranded : hosted;
  if (!only || second) throw new Refusal(only ? call.words.whichGame : call.words.nothingToMove);
  return only.value;
}

export async function suggestForHost(call: CommandCall<AutocompleteInteraction>): Promise<Suggestion[]> {
  const focused = call.interaction.options.getFocused(true);
  if (focused.name === 'length') {
    const length = { key: 'length', label: '', hint: '', kind: 'length', fallback: 0 } as const;
    return suggestTimes(call.server, call.runtime.now(), length, focused.value);
  }
  if (focused.name === 'game') return (await hostedGames(call)).filter((game) => fits(game, focused.value));
  return call.runtime.queue.read(await gameHere(call), (draft) => suggestPlayers(draft, focused.value));
}
