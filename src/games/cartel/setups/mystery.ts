import { inquiry } from './inquiry.js';
import type { CartelSetup, Deck } from './setup.js';

/** By the number of players, chosen by measuring. docs/computers.md has the figures. */
const DECKS: Record<number, Deck[]> = {
  6: [
    { cartel: 2, council: 1, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, bank: 1, whistleblower: 1 },
    { cartel: 2, bank: 1, whistleblower: 1 },
  ],
  7: [
    { cartel: 2, council: 1, whistleblower: 1 },
    { cartel: 2, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, whistleblower: 1 },
  ],
  8: [
    { cartel: 2, council: 1, whistleblower: 1 },
    { cartel: 2, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, bank: 1, whistleblower: 1 },
  ],
  9: [
    { cartel: 2, council: 1, bank: 1 },
    { cartel: 2, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, whistleblower: 1 },
  ],
  10: [
    { cartel: 2, council: 1, bank: 1 },
    { cartel: 2, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 1, council: 1, bank: 1 },
  ],
  11: [
    { cartel: 3, council: 1, whistleblower: 1 },
    { cartel: 3, council: 1, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
  12: [
    { cartel: 3, bank: 1, whistleblower: 1 },
    { cartel: 3, council: 1, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
  13: [
    { cartel: 3, council: 1, whistleblower: 1 },
    { cartel: 3, council: 1, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
  14: [
    { cartel: 3, council: 1, whistleblower: 1 },
    { cartel: 3, council: 1, bank: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
  15: [
    { cartel: 3, council: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
  16: [
    { cartel: 3, council: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, whistleblower: 1 },
    { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  ],
};

/** Ours. It is Inquiry with a deck that nobody knows, so any claim may be a bluff. */
export const mystery: CartelSetup = { ...inquiry, decks: (players) => DECKS[players] ?? [] };
