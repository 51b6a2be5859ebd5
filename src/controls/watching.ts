import { isLastingDm } from '../discord/responder.js';
import { guessCard } from '../match/cards/watching.js';
import { follow, guess, unfollow } from '../match/play/watching.js';
import type { WatchVerb } from '../match/state/messages/ids.js';
import { type Control, changing, inPlace, reading } from './control.js';

function seatsIn(picks = ''): number[] {
  return picks.split('.').filter(Boolean).map(Number);
}

const pick = reading((snapshot, { actor, args: [round, picks] }) => ({
  card: guessCard(snapshot, actor.id, seatsIn(picks)),
  // The first tap is on a panel, which stays.
  update: round !== undefined,
}));

const save = changing((draft, { actor, args: [round, picks] }) =>
  inPlace(guess(draft, actor, Number(round), seatsIn(picks))),
);

export const watchControls = {
  follow: changing((draft, { actor, interaction, args: [to] }) => ({
    card: (to === 'on' ? follow : unfollow)(draft, actor),
    update: !isLastingDm(interaction),
  })),
  guess: { press: (press) => (press.args[2] === 'save' ? save : pick).press(press) },
} satisfies Record<WatchVerb, Control>;
