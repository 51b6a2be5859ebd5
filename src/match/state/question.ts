import type { Seat } from '../../games/contract.js';

/** Why a computer votes as it does, whom it suspects, what it thinks of a seat, or whether it believes a Council. */
export type Question = 'vote' | 'suspect' | Seat | { claimant: Seat };
