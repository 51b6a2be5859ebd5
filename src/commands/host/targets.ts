import type { AutocompleteInteraction, Interaction } from 'discord.js';
import type { Suggestion } from '../../controls/control.js';
import { clip, fold } from '../../lib/text.js';
import { isStranded } from '../../match/state/match.js';
import { Refusal } from '../../match/state/refusal.js';
import { mayRescue, runsTheGame } from '../../match/state/roles.js';
import { labelsOf } from '../../match/state/seats.js';
import { openGamesIn } from '../../store/games.js';
import type { CommandCall } from '../command.js';
import { gameHere } from '../context.js';
import { suggestTimes } from '../suggest-times.js';

type Hosted = Suggestion & { stranded: boolean };

/** The games in this server that the caller may run. */
async function hostedGames({ runtime, interaction, actor, words }: CommandCall<Interaction>): Promise<Hosted[]> {
  const ids = await openGamesIn(runtime.store, interaction.guildId ?? '');
  const read = ids.map((value) =>
    runtime.queue.read(value, ({ match, game }): Hosted[] => {
      if (!runsTheGame(match, actor) && !mayRescue(match, actor)) return [];
      const channel = interaction.guild?.channels.cache.get(match.channelId)?.name ?? words.deletedChannel;
      const name = clip(`${game.wording.about(match.language).title}, #${channel}`, 100);
      return [{ name, value, stranded: isStranded(match) }];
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
  const players = async (): Promise<Suggestion[]> =>
    call.runtime.queue.read(await gameHere(call), ({ match, game }) => {
      const labels = match.status === 'tables' ? [] : labelsOf(match);
      const seats = match.status === 'running' ? game.rules.playing(match.state) : [...labels.keys()];
      return seats.map((seat) => ({ name: labels[seat] ?? '', value: `seat ${seat + 1}` }));
    });
  const all = focused.name === 'game' ? await hostedGames(call) : await players();
  return all.filter(({ name }) => fold(name).includes(fold(focused.value))).map(({ name, value }) => ({ name, value }));
}
