import type { SlashCommandSubcommandBuilder } from 'discord.js';
import { venueOf } from '../../controls/context.js';
import { checkHost, usePower } from '../../match/host/authority.js';
import { hostPanel } from '../../match/host/panel.js';
import { asPower, type Detail, type PowerRow, powers } from '../../match/host/powers.js';
import type { Draft } from '../../match/play/draft.js';
import { readLength } from '../../match/play/settings.js';
import { limits } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import { words as runtimeWords } from '../../match/words/index.js';
import { listed } from '../../match/written/moves.js';
import { findPlayers } from '../../match/written/reading.js';
import { oneGameAChannel } from '../../runtime/open-lobby.js';
import { type Command, type CommandCall, slash } from '../command.js';
import { personOption } from '../context.js';
import { describe } from '../describe.js';
import { chosenGame, suggestForHost } from './targets.js';

type Sub = SlashCommandSubcommandBuilder;

function typed(
  sub: Sub,
  name: keyof typeof describe.hostOptions,
  { required = false, suggested = false, most = 100 },
): Sub {
  return sub.addStringOption((option) =>
    option
      .setName(name)
      .setDescription(describe.hostOptions[name])
      .setRequired(required)
      .setAutocomplete(suggested)
      .setMaxLength(most),
  );
}

function member(sub: Sub, name: 'with' | 'to', required: boolean): Sub {
  return sub.addUserOption((option) =>
    option.setName(name).setDescription(describe.hostOptions[name]).setRequired(required),
  );
}

/** A channel is the one that the command is typed in, and typing it out is confirmation enough. */
const optionFor: Partial<Record<Detail, (sub: Sub) => Sub>> = {
  player: (sub) => typed(sub, 'player', { required: true, suggested: true }),
  substitute: (sub) => member(sub, 'with', false),
  successor: (sub) => member(sub, 'to', true),
  text: (sub) => typed(sub, 'text', { required: true, most: limits.speechLength }),
  length: (sub) => typed(sub, 'length', {}),
};

function seatOption(draft: Draft, { interaction, words }: CommandCall): number | undefined {
  const typed = interaction.options.getString('player');
  if (typed === null) return undefined;
  const { seats, sure } = findPlayers(typed, listed(draft.match));
  if (!sure) throw new Refusal(words.whichPlayer);
  return seats[0];
}

const data = slash('host', describe.hostCommand);
const rows: Record<string, Pick<PowerRow, 'description' | 'details' | 'remote'>> = {
  panel: { description: describe.hostPanel, remote: true },
  ...powers,
};
for (const [name, { description, details = [], remote }] of Object.entries(rows)) {
  data.addSubcommand((sub) => {
    for (const detail of details) optionFor[detail]?.(sub);
    if (remote) typed(sub, 'game', { suggested: true });
    return sub.setName(name).setDescription(description);
  });
}

export const host: Command = {
  data,

  async execute(call) {
    const { runtime, interaction, actor, server, words } = call;
    const { options } = interaction;
    const power = asPower(options.getSubcommand());
    const person = personOption(call, 'with') ?? personOption(call, 'to');
    const here = power && powers[power].details?.includes('channel') ? venueOf(interaction, words) : undefined;
    const answer = runtime.queue.change(await chosenGame(call, here !== undefined), (draft) => {
      if (draft.match.guildId !== interaction.guildId) throw new Refusal(draft.words.host.hostOnly);
      checkHost(draft, actor, power);
      if (!power) return hostPanel(draft, actor);
      const length = options.getString('length');
      return usePower(draft, actor, {
        power,
        person,
        seat: seatOption(draft, call),
        text: options.getString('text') ?? undefined,
        length: length === null ? undefined : readLength(draft, draft.words.powers[power].button, length),
        venue: here && { channelId: here.channelId, threads: here.threads },
      });
    });
    return { card: await answer.catch(oneGameAChannel(runtimeWords[server.language].lobby.channelTaken)) };
  },

  suggest: suggestForHost,
};
