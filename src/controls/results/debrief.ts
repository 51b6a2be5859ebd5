import { type Button, buttonRows, notice } from '../../lib/card.js';
import { debriefWaits } from '../../match/cards/ending.js';
import { checkHost } from '../../match/host/authority.js';
import { postDebrief } from '../../match/play/ending.js';
import type { Finished } from '../../match/state/match.js';
import { controlId } from '../../match/state/messages/ids.js';
import { Refusal } from '../../match/state/refusal.js';
import { type Actor, runsTheGame } from '../../match/state/roles.js';
import { words } from '../../match/words/index.js';
import { debriefOf } from '../../reports/debrief.js';
import type { Control } from '../control.js';
import { costs } from '../costs.js';

const post: Control['press'] = async ({ runtime, actor, subject }) => {
  const card = await runtime.queue.change(subject, (draft) => {
    checkHost(draft, actor);
    postDebrief(draft);
    return notice(draft.words.records.posted(`<#${draft.match.channelId}>`));
  });
  return { card, update: true };
};

/** For whoever ran the game, while its debrief is not in the channel. */
export function postButtons(match: Finished, actor: Actor): Button[] {
  if (!debriefWaits(match) || match.debriefPosted || !runsTheGame(match, actor)) return [];
  return [{ id: controlId('debrief', match.id, 'post'), label: words[match.language].records.post, style: 'primary' }];
}

export const debriefButton: Control = {
  cost: costs.report,
  async press(press) {
    const { runtime, actor, subject, args } = press;
    if (args[0] === 'post') return post(press);
    const match = await runtime.queue.read(subject, ({ match }) => match);
    const card = match.status === 'over' && (await debriefOf(runtime.store, match));
    if (!card) throw new Refusal(words[match.language].records.missing);
    return { card: { ...card, rows: buttonRows(postButtons(match, actor)) } };
  },
};
