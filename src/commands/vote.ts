import { voteByCommand } from '../match/written/vote-command.js';
import { type Command, option, slash, suggested } from './command.js';
import { gameHere } from './context.js';
import { describe } from './describe.js';
import { suggestBallot } from './suggest-players.js';

export const vote: Command = {
  data: slash('vote', describe.vote, [option.string('player', describe.votePlayer, { ...suggested, required: true })]),

  async execute(call) {
    const { runtime, interaction, actor, words } = call;
    const typed = interaction.options.getString('player', true);
    const card = await runtime.queue.change(await gameHere(call), (draft) =>
      voteByCommand(draft, actor, typed, interaction.id),
    );
    return { card: card ?? { lines: [words.noVoting] } };
  },

  async suggest(call) {
    const typed = call.interaction.options.getFocused();
    return call.runtime.queue.read(await gameHere(call), (draft) =>
      suggestBallot(draft, call.actor.id, typed, call.words),
    );
  },
};
