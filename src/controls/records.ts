import type { Card } from '../lib/card.js';
import { storyCard } from '../match/cards/ending.js';
import { historyCard, roleCard, sealCard, sumsCard } from '../match/cards/records.js';
import type { RecordVerb } from '../match/state/messages/ids.js';
import type { Actor } from '../match/state/roles.js';
import type { Snapshot } from '../match/state/snapshot.js';
import { readEvent } from '../reports/played.js';
import { eventsWith } from '../store/finished.js';
import { type Control, reading } from './control.js';
import { costs } from './costs.js';

function shows(card: (snapshot: Snapshot, actor: Actor) => Card): Control {
  return reading((snapshot, { actor }) => ({ card: card(snapshot, actor) }));
}

export const recordControls: Record<RecordVerb | 'sums', Control> = {
  history: shows(historyCard),
  story: shows(storyCard),
  role: { ...shows(roleCard), cost: costs.attachment },
  seal: shows(sealCard),
  sums: {
    cost: costs.lookUp,
    async press(press) {
      const [round, table] = [Number(press.args[0]), Number(press.args[1])];
      const stored = await eventsWith(press.runtime.store, press.subject, { round, table });
      return shows((snapshot) => sumsCard(snapshot, stored.map(readEvent))).press(press);
    },
  },
};
