import type { Card } from '../lib/card.js';

/** Whoever runs the bot, as its players can know them. */
export interface Operator {
  privacyPolicyUrl(): string | null;
  /** Passes a player's report on at once, so that they can be told the truth about it. It is stored nowhere. */
  report(from: string, card: Card): Promise<'sent' | 'tooMany' | 'undelivered'>;
}
