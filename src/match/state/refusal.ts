import type { Card } from '../../lib/card.js';

/** Thrown to turn an input down. Nothing is changed, and only the person who asked is told. */
export class Refusal extends Error {
  /** The person's panel as it now stands, where that helps them carry on. */
  readonly card: Card | undefined;

  constructor(message: string, card?: Card) {
    super(message);
    this.card = card;
  }
}
