import { range } from '../../lib/lists.js';

export const equalities = ['equal', 'divided', 'very-divided', 'elitist', 'very-elitist'] as const;
export type Equality = (typeof equalities)[number];

const EQUAL_PILE = 10;

export interface Piles {
  /** In the order that the seats were dealt. */
  tokens: number[];
  treasury: number;
}

function divided(seats: number, gap: number): Piles {
  const half = Math.floor(seats / 2);
  const pile = (place: number): number => {
    if (place < half) return EQUAL_PILE - gap;
    return place < 2 * half ? EQUAL_PILE + gap : EQUAL_PILE;
  };
  return { tokens: range(seats).map(pile), treasury: 0 };
}

/** Every fourth seat is elite. Ruling: what the levy cannot divide goes to the Treasury. */
function elitist(seats: number, levy: number): Piles {
  const elite = Math.floor(seats / 4);
  const raised = (seats - elite) * levy;
  const tokens = range(seats).map((place) => EQUAL_PILE + (place % 4 === 3 ? Math.floor(raised / elite) : -levy));
  return { tokens, treasury: raised % elite };
}

export function startingPiles(equality: Equality, seats: number): Piles {
  if (equality === 'equal') return divided(seats, 0);
  const step = equality.startsWith('very-') ? 7 : 3;
  return equality.endsWith('divided') ? divided(seats, step) : elitist(seats, step);
}
