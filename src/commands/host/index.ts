import { venueOf } from '../../controls/context.js';
import { costs } from '../../controls/costs.js';
import { confirmation, couldFinish, textForm } from '../../controls/hosting.js';
import { afterCheck, checkMayRelay } from '../../controls/relay.js';
import { endAllCard, tablesPanel } from '../../match/cards/tables.js';
import { checkHost, usePower } from '../../match/host/authority.js';
import type { Request } from '../../match/host/effects.js';
import { hostPanel } from '../../match/host/panel.js';
import { asPower, type Detail, type PowerRow, powers } from '../../match/host/powers.js';
import type { Draft } from '../../match/play/draft.js';
import { placeInLobby } from '../../match/play/seats/placing.js';
import { readLength } from '../../match/play/typed-times.js';
import { limits } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import type { Snapshot } from '../../match/state/snapshot.js';
import { words as runtimeWords } from '../../match/words/index.js';
import { listed } from '../../match/written/moves.js';
import { findPlayers } from '../../match/written/players.js';
import { oneGameAChannel } from '../../runtime/open-lobby.js';
import { useOnEveryTable } from '../../runtime/tables.js';
import { type Command, type CommandCall, type Option, option, slash, subcommand, suggested } from '../command.js';
import { gameHere, personOption } from '../context.js';
import { describe } from '../describe.js';
import { readPlacing, seatSubcommand } from '../placing.js';
import { chosenGame, suggestForHost } from './targets.js';

const about = describe.hostOptions;

/** A channel is the one that the command is typed in, and typing it out is confirmation enough. */
const optionFor: Partial<Record<Detail, Option | Option[]>> = {
  player: option.string('player', about.player, { ...suggested, required: true }),
  substitute: option.user('with', about.with),
  successor: option.user('to', about.to, { required: true }),
  text: option.string('text', about.text, { max_length: limits.speechLength }),
  length: option.string('length', about.length, suggested),
  change: [
    option.boolean('on', about.on, { required: true }),
    option.integer('economy', about.economy, { min_value: 1 }),
    option.boolean('vote', about.vote),
  ],
};
const whichGame = option.string('game', about.game, suggested);

function seatOption(draft: Draft, { interaction, words }: CommandCall): number | undefined {
  const typed = interaction.options.getString('player');
  if (typed === null || draft.match.status === 'tables') return undefined;
  const { seats, sure } = findPlayers(typed, listed(draft.match));
  if (!sure) throw new Refusal(words.whichPlayer);
  return seats[0];
}

const subcommands = Object.entries<PowerRow>(powers).map(([name, { description, details = [], remote }]) =>
  subcommand(
    name,
    description,
    ...details.flatMap((detail) => optionFor[detail] ?? []),
    ...(remote ? [whichGame] : []),
  ),
);

export const host: Command = {
  data: slash('host', describe.hostCommand, [
    subcommand('panel', describe.hostPanel, whichGame),
    ...subcommands,
    seatSubcommand,
  ]),

  async execute(call) {
    const { runtime, interaction, actor, server, words } = call;
    const { options } = interaction;
    if (options.getSubcommand() === seatSubcommand.name)
      return {
        card: await runtime.queue.change(await gameHere(call), (draft) =>
          placeInLobby(draft, actor, readPlacing(call)),
        ),
      };
    const power = asPower(options.getSubcommand());
    const person = personOption(call, 'with') ?? personOption(call, 'to');
    const here = power && powers[power].details?.includes('channel') ? venueOf(interaction, words) : undefined;
    const gameId = await chosenGame(call, here !== undefined);
    const hasTables = await runtime.queue.read(gameId, (draft) => {
      if (draft.match.guildId !== interaction.guildId) throw new Refusal(draft.words.host.hostOnly);
      checkHost(draft, actor, power);
      return draft.match.status === 'tables';
    });
    if (!power)
      return { card: await runtime.queue.read(gameId, (draft) => (hasTables ? tablesPanel : hostPanel)(draft, actor)) };
    const form = textForm(hasTables ? 'every' : 'host', gameId, [power, server.language]);
    if (form) await checkMayRelay(call, gameId, options.getString('text') !== null);
    if (form && options.getString('text') === null) return afterCheck(form);
    const checkPlace = (draft: Snapshot): void => {
      // A table that has ended leaves its thread to the overview, and `/host end` there must not end all the others.
      const strayed = hasTables && !here && !options.get('game') && draft.match.channelId !== interaction.channelId;
      if (strayed) throw new Refusal(draft.words.tables.notFromHere(`<#${draft.match.channelId}>`));
    };
    const ask = (draft: Draft): Request => {
      checkPlace(draft);
      const [length, economy] = [options.getString('length'), options.getInteger('economy')];
      return {
        power,
        person,
        seat: seatOption(draft, call),
        text: options.getString('text') ?? undefined,
        length: length === null ? undefined : readLength(draft.match, draft.words.powers[power].button, length).value,
        group: economy === null ? undefined : economy - 1,
        on: options.getBoolean('on') ?? undefined,
        vote: options.getBoolean('vote') ?? undefined,
        venue: here && { channelId: here.channelId, threads: here.threads },
      };
    };
    if (hasTables && power === 'end') {
      const card = await runtime.queue.read(gameId, (snapshot) => {
        checkPlace(snapshot);
        return endAllCard(snapshot);
      });
      return { card };
    }
    const answer = hasTables
      ? useOnEveryTable(runtime, gameId, actor, ask)
      : runtime.queue.change(gameId, (draft) =>
          power === 'end' && couldFinish(draft) ? confirmation(draft, power) : usePower(draft, actor, ask(draft)),
        );
    return { card: await answer.catch(oneGameAChannel(runtimeWords[server.language].lobby.channelTaken)) };
  },

  suggestCost: costs.lookUp,
  suggest: suggestForHost,
};
