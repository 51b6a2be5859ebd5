import { range } from '../../lib/lists.js';

const EQUAL_PILE = 10;

export interface Piles {
  /** In the order that the seats were dealt. */
  tokens: number[];
  treasury: number;
  /** One seat belongs to neither of two unequal halves. */
  oddSeat?: boolean;
}

function divided(seats: number, gap: number): Piles {
  const half = Math.floor(seats / 2);
  const pile = (place: number): number => {
    if (place < half) return EQUAL_PILE - gap;
    return place < 2 * half ? EQUAL_PILE + gap : EQUAL_PILE;
  };
  return { tokens: range(seats).map(pile), treasury: 0, oddSeat: gap > 0 && seats % 2 === 1 };
}

/** Every fourth seat is elite. Ruling: what the levy cannot divide goes to the Treasury. */
function elitist(seats: number, levy: number): Piles {
  const elite = Math.floor(seats / 4);
  const raised = (seats - elite) * levy;
  const tokens = range(seats).map((place) => EQUAL_PILE + (place % 4 === 3 ? Math.floor(raised / elite) : -levy));
  return { tokens, treasury: raised % elite };
}

/** How each Equality card deals an economy of so many seats. Its name and its explanation are in `words/`. */
const deals = {
  equal: (seats) => divided(seats, 0),
  divided: (seats) => divided(seats, 3),
  'very-divided': (seats) => divided(seats, 7),
  elitist: (seats) => elitist(seats, 3),
  'very-elitist': (seats) => elitist(seats, 7),
} satisfies Record<string, (seats: number) => Piles>;

export type Equality = keyof typeof deals;
export const equalities = Object.keys(deals) as Equality[];

export function startingPiles(equality: Equality, seats: number): Piles {
  return deals[equality](seats);
}
