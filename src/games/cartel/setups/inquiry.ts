import type { CartelSetup, Deck } from './setup.js';

/** By the number of players, chosen by measuring. docs/computers.md has the figures. */
const DECKS: Record<number, Deck> = {
  6: { ringleader: 1, cartel: 1, council: 1, bank: 1, whistleblower: 1 },
  7: { cartel: 2, council: 1, bank: 1 },
  8: { cartel: 2, council: 1, whistleblower: 1 },
  9: { ringleader: 1, cartel: 1, council: 1, bank: 1 },
  10: { ringleader: 1, cartel: 1, council: 1, whistleblower: 1 },
  11: { cartel: 3, council: 1, whistleblower: 1 },
  12: { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  13: { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  14: { ringleader: 1, cartel: 2, council: 1, bank: 1, whistleblower: 1 },
  15: { ringleader: 1, cartel: 3, council: 1, bank: 1, whistleblower: 1 },
  16: { ringleader: 1, cartel: 3, council: 1, bank: 1, whistleblower: 1 },
};

/** Ours. The Council only learns, so it has to convince the table. */
export const inquiry: CartelSetup = {
  mostPlayers: 16,
  decks: (players) => [DECKS[players] ?? {}],
  inspectionRemoves: false,
  claims: true,
  opening: 'day',
  marketOdds: () => 0.5,
};
