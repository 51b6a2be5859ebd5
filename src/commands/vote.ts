import type { Suggestion } from '../controls/control.js';
import { fold } from '../lib/text.js';
import type { Draft } from '../match/play/draft.js';
import { labelsOf, seatOf } from '../match/state/seats.js';
import { viewFor } from '../match/state/snapshot.js';
import { moveAloud } from '../match/written/moves.js';
import { type Command, option, slash, suggested } from './command.js';
import { gameHere } from './context.js';
import { describe } from './describe.js';

/** From the public view, so that the list is the same whatever the voter's role. */
function voteOptions(draft: Draft, userId: string): Suggestion[] {
  const { match, game } = draft;
  const verbs = match.status === 'running' ? game.wording.verbs(viewFor(draft, 'public'), match.language) : [];
  const labels = labelsOf(match);
  const targets = verbs.find((verb) => verb.do === 'vote')?.targets ?? [];
  return [
    ...targets
      .filter((seat) => seat !== seatOf(match, userId))
      .map((seat) => ({ name: labels[seat] ?? '', value: `seat ${seat + 1}` })),
    ...verbs
      .filter((verb) => verb.do === 'pass' || verb.do === 'unvote')
      .map((verb) => ({ name: verb.label, value: verb.do })),
  ];
}

export const vote: Command = {
  data: slash('vote', describe.vote, [option.string('player', describe.votePlayer, { ...suggested, required: true })]),

  async execute(call) {
    const { runtime, interaction, actor, words } = call;
    const typed = interaction.options.getString('player', true);
    const card = await runtime.queue.change(await gameHere(call), (draft) =>
      moveAloud(draft, actor, `vote ${typed}`, interaction.id),
    );
    return { card: card ?? { lines: [words.noVoting] } };
  },

  async suggest(call) {
    const typed = fold(call.interaction.options.getFocused());
    const all = await call.runtime.queue.read(await gameHere(call), (draft) => voteOptions(draft, call.actor.id));
    return all.filter(({ name }) => fold(name).includes(typed));
  },
};
