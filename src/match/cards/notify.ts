import { type Button, type Card, notice, timestamp } from '../../lib/card.js';
import { MINUTE } from '../../lib/time/units.js';
import type { Snapshot } from '../state/snapshot.js';
import type { Words } from '../words/index.js';

/** Each sets a value, so a double tap is harmless. They name a kind of game, and outlast the game that they are on. */
export function notifyButton(kind: string, to: 'on' | 'off', { finding: { notify } }: Words): Button {
  return { id: `notify:${kind}:${to}`, label: to === 'on' ? notify.button : notify.stop };
}

export function lobbyOpenedCard({ match, game, words, now }: Snapshot, openedAt: number): Card {
  const { notify } = words.finding;
  const { title } = game.wording.about(match.language);
  const line = now - openedAt < MINUTE ? notify.opened(title) : notify.openedEarlier(title, timestamp(openedAt, 'R'));
  return { ...notice(line), rows: [[notifyButton(match.kind, 'off', words)]] };
}
