import type { Card } from '../lib/card.js';
import { storyCard } from '../match/cards/ending.js';
import { historyCard, roleCard, sealCard } from '../match/cards/records.js';
import type { RecordVerb } from '../match/state/messages/ids.js';
import type { Actor } from '../match/state/roles.js';
import type { Snapshot } from '../match/state/snapshot.js';
import type { Control } from './control.js';
import { costs } from './costs.js';

function shows(card: (snapshot: Snapshot, actor: Actor) => Card): Control {
  return {
    press: async ({ runtime, actor, subject }) => ({
      card: await runtime.queue.read(subject, (draft) => card(draft, actor)),
    }),
  };
}

export const recordControls: Record<RecordVerb, Control> = {
  history: shows(historyCard),
  story: shows(storyCard),
  role: { ...shows(roleCard), cost: costs.attachment },
  seal: shows(sealCard),
};
