import type { Card } from '../lib/card.js';

/** What only whoever runs the bot can mend. */
export type Trouble = 'backup' | 'damage' | 'disk' | 'quarantine' | 'downtime';

/** Whoever runs the bot, as its players can know them. */
export interface Operator {
  privacyPolicyUrl(): string | null;
  /** Whether they have let the bot read channel messages that do not mention it. */
  readsContent(): boolean;
  /** A message came empty, as every one does once they have switched that off. */
  doubtContent(): void;
  /** Passes a player's report on at once, so that they can be told the truth about it. It is stored nowhere. */
  report(from: string, card: Card): Promise<'sent' | 'tooMany' | 'undelivered'>;
}
