import type { SlashCommandSubcommandBuilder } from 'discord.js';
import { venueOf } from '../../controls/context.js';
import { checkHost, usePower } from '../../match/host/authority.js';
import { hostPanel } from '../../match/host/panel.js';
import type { Draft } from '../../match/play/draft.js';
import { readLength } from '../../match/play/settings.js';
import { limits } from '../../match/state/limits.js';
import { powers } from '../../match/state/match.js';
import { Refusal } from '../../match/state/refusal.js';
import { words as runtimeWords } from '../../match/words/index.js';
import { listed } from '../../match/written/moves.js';
import { findPlayers } from '../../match/written/reading.js';
import { oneGameAChannel } from '../../runtime/open-lobby.js';
import { type Command, type CommandCall, slash } from '../command.js';
import { personOption } from '../context.js';
import { describe } from '../describe.js';
import { chosenGame, suggestForHost } from './targets.js';

const { host: about, hostOptions } = describe;

function addOptions(name: keyof typeof about, sub: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  const text = (option: 'player' | 'text' | 'length' | 'game', required: boolean, autocomplete = false): void => {
    const most = option === 'text' ? limits.speechLength : 100;
    sub.addStringOption((each) =>
      each
        .setName(option)
        .setDescription(hostOptions[option])
        .setRequired(required)
        .setAutocomplete(autocomplete)
        .setMaxLength(most),
    );
  };
  if (name === 'replace' || name === 'remove') text('player', true, true);
  if (name === 'replace') sub.addUserOption((each) => each.setName('with').setDescription(hostOptions.with));
  if (name === 'transfer')
    sub.addUserOption((each) => each.setName('to').setDescription(hostOptions.to).setRequired(true));
  if (name === 'say') text('text', true);
  if (name === 'extend') text('length', false);
  if (name === 'move' || name === 'end' || name === 'panel') text('game', false, true);
  return sub.setName(name).setDescription(about[name]);
}

function seatOption(draft: Draft, { interaction, words }: CommandCall): number | undefined {
  const typed = interaction.options.getString('player');
  if (typed === null) return undefined;
  const { seats, sure } = findPlayers(typed, listed(draft.match));
  if (!sure) throw new Refusal(words.whichPlayer);
  return seats[0];
}

const data = slash('host', describe.hostCommand);
for (const name of ['panel', ...powers] as const) data.addSubcommand((sub) => addOptions(name, sub));

export const host: Command = {
  data,

  async execute(call) {
    const { runtime, interaction, actor, server, words } = call;
    const { options } = interaction;
    const power = powers.find((each) => each === options.getSubcommand());
    const person = personOption(call, 'with') ?? personOption(call, 'to');
    const here = power === 'move' ? venueOf(interaction, words) : undefined;
    const answer = runtime.queue.change(await chosenGame(call, power === 'move'), (draft) => {
      if (draft.match.guildId !== interaction.guildId) throw new Refusal(draft.words.host.hostOnly);
      checkHost(draft, actor, power);
      if (!power) return hostPanel(draft, actor);
      const length = options.getString('length');
      return usePower(draft, actor, {
        power,
        person,
        seat: seatOption(draft, call),
        text: options.getString('text') ?? undefined,
        length: length === null ? undefined : readLength(draft, draft.words.host.buttons.extend, length),
        venue: here && { channelId: here.channelId, threads: here.threads },
      });
    });
    return { card: await answer.catch(oneGameAChannel(runtimeWords[server.language].lobby.channelTaken)) };
  },

  suggest: suggestForHost,
};
