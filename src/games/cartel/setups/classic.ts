import type { CartelSetup } from './setup.js';

/** How often the market wins, by the number of players, when everyone picks blindly. */
const BLIND_ODDS: Record<number, number> = { 6: 0.308, 7: 0.376, 8: 0.448, 9: 0.252, 10: 0.299 };

/** The printed game. */
export const classic: CartelSetup = {
  mostPlayers: 10,
  // Ruling: one Council, and a third of the seats, rounded down, in the cartel.
  decks: (players) => [{ cartel: Math.floor(players / 3), council: 1 }],
  inspectionRemoves: true,
  claims: false,
  opening: 'night',
  marketOdds: (players) => BLIND_ODDS[players] ?? 0.5,
};
