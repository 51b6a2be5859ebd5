import type { Trade } from '../../rules/state.js';

interface TradeWords {
  /** As many as there can be seats. Stored games know them by their place, so the order stays. */
  firms: string[];
  opening: string;
  /** For a firm that has left. Dawn may not say why, so each must fit an honest firm and a caught one alike. */
  closed: ((firm: string) => string)[];
  quiet: string;
  /** The outcome, for the firms that were in the cartel. */
  market(firms: string): string;
  cartel(firms: string): string;
}

const trades: Record<Trade, TradeWords> = {
  bakeries: {
    firms: [
      'Crust Fund',
      'Knead to Know',
      'Rye Smile',
      'Flour Power',
      'The Rolling Scones',
      'Upper Crust',
      'Loaf Affair',
      'Against the Grain',
      'Sweet Nothings',
      'Rise & Shine',
      'Bun Voyage',
      'Dough Re Mi',
      'Batch Made in Heaven',
      'The Yeast We Can Do',
      'Pie in the Sky',
      'Crumbs of Comfort',
    ],
    opening: '🥖 You run the town’s **bakeries**. Lately the price of a loaf has been rising faster than the dough.',
    closed: [
      (firm) => `The ovens are cold at ${firm}.`,
      (firm) => `Nothing is left of ${firm} but crumbs.`,
      (firm) => `${firm} is toast.`,
    ],
    quiet: 'The whole street smells of fresh bread, and faintly of suspicion.',
    market: (firms) => `${firms} had a half-baked plan. Bread is cheap again.`,
    cartel: (firms) => `${firms} take the whole cake. A baker’s dozen is now nine.`,
  },
  roads: {
    firms: [
      'Hole in One',
      'Tar Very Much',
      'Smooth Operators',
      'Good Intentions Paving',
      'Cone & Sons',
      'Grit & Determination',
      'Middle of the Road',
      'Kerb Appeal',
      'Steady Rollers',
      'The Long Way Round',
      'Rocky Road',
      'Hard Shoulder',
      'Bridge Too Far',
      'Concrete Proposals',
      'Asphalt Jungle',
      'Expect Delays',
    ],
    opening: '🚧 You are the county’s **road builders**. The last three sealed bids all had the same spelling mistake.',
    closed: [
      (firm) => `It is the end of the road for ${firm}.`,
      (firm) => `One traffic cone marks the spot where ${firm} stood.`,
      (firm) => `The steamroller at ${firm} is for sale, one careful owner.`,
    ],
    quiet: 'Every crew is out early, leaning on its shovels.',
    market: (firms) => `${firms} dug their own hole. The next tender goes to the best bid.`,
    cartel: (firms) => `${firms} will take turns to win every tender. The potholes stay.`,
  },
  taxis: {
    firms: [
      'Fare Enough',
      'Cab Fab',
      'The Scenic Route',
      'Meter Made',
      'Nearly There',
      'All Hail',
      'Two Minutes Away',
      'Rank Outsiders',
      'Home James',
      'Follow That Car',
      'Keep the Change',
      'Wheel Deal',
      'Back Seat Drivers',
      'U-Turn Up',
      'Last Ride Home',
      'Flag Fall',
    ],
    opening: '🚕 You run the city’s **taxis**. Whichever one you call, the airport is now exactly 49 euros away.',
    closed: [
      (firm) => `The meter has stopped at ${firm}.`,
      (firm) => `The phone at ${firm} rings and rings.`,
      (firm) => `There is a gap in the rank where ${firm} used to wait.`,
    ],
    quiet: 'Every cab is on the rank, and every driver has a theory.',
    market: (firms) => `${firms} took the city for a ride, and this is their stop. Fares fall.`,
    cartel: (firms) => `${firms} carve up the city. Everyone else can walk.`,
  },
  cafes: {
    firms: [
      'The Daily Grind',
      'Has Beans',
      'Latte Again',
      'Grounds for Appeal',
      'Mug Shot',
      'Pour Decisions',
      'Full of Beans',
      'Storm in a Teacup',
      'Froth & Nonsense',
      'Second Shot',
      'Brewed Awakening',
      'Espresso Yourself',
      'Bean Counters',
      'Perk Up',
      'Steam Team',
      'The Last Drop',
    ],
    opening: '☕ You run the **cafés** on the square. On Monday, several menus went up by the same 80 cents.',
    closed: [
      (firm) => `The chairs are on the tables at ${firm}.`,
      (firm) => `${firm} has ground to a halt.`,
      (firm) => `Somebody was one stamp short of a free coffee at ${firm}.`,
    ],
    quiet: 'Every machine is hissing. Something is brewing all the same.',
    market: (firms) => `The beans are spilled on ${firms}. Coffee is affordable again.`,
    cartel: (firms) => `${firms} own the square. The cups shrink, and the lid is extra.`,
  },
  barbers: {
    firms: [
      'Shear Luck',
      'Fringe Benefits',
      'A Cut Above',
      'Close Shave',
      'Hair Apparent',
      'Comb Over',
      'The Mane Event',
      'Parting Ways',
      'Short Notice',
      'Split Ends',
      'Curl Up & Dye',
      'Head Office',
      'Clip Joint',
      'Razor’s Edge',
      'Lock Stock',
      'Beard Necessities',
    ],
    opening: '💈 You are the high street’s **barbers**. Everything here gets cut, except the prices.',
    closed: [
      (firm) => `The pole has stopped turning at ${firm}.`,
      (firm) => `${firm} has been swept up with the clippings.`,
      (firm) => `A customer of ${firm} is left with half a haircut.`,
    ],
    quiet: 'It was a close shave, but every chair is full.',
    market: (firms) => `${firms} are cut down to size, and so are the prices.`,
    cartel: (firms) => `${firms} fleece the whole town. Long hair comes back into fashion.`,
  },
  dairies: {
    firms: [
      'Whey Ahead',
      'Curd Instinct',
      'The Cash Cow',
      'Pastures New',
      'Udder Delight',
      'The Big Cheese',
      'Churn & Earn',
      'Cream of the Crop',
      'Holy Cow',
      'Moo & Improved',
      'Butter Days',
      'Dairy Tales',
      'Herd Mentality',
      'Legen-Dairy',
      'The Milky Whey',
      'Grazing Grace',
    ],
    opening:
      '🥛 You run the valley’s **dairies**. Milk costs a third more than last year, and the cows have not had a rise.',
    closed: [
      (firm) => `Things have turned sour at ${firm}.`,
      (firm) => `The cows of ${firm} are seeking new opportunities.`,
      (firm) => `It is no use crying over ${firm}.`,
    ],
    quiet: 'There is milk on every doorstep. The cows saw nothing.',
    market: (firms) => `${firms} have skimmed their last. Milk costs what it should.`,
    cartel: (firms) => `${firms} will milk the valley until the cows come home.`,
  },
};

export const enTrades = {
  trades,
  /** These fit any trade. */
  closed: [
    (firm: string): string => `The shutters are down at ${firm}.`,
    (firm: string): string => `A note on the door of ${firm} says “Back soon”. Nobody believes it.`,
    (firm: string): string => `The sign is coming down at ${firm}.`,
  ],
  yours: (firm: string): string => `You run ${firm}.`,
  cover: (firm: string): string => `As far as anyone knows, you just run ${firm}.`,
  firms: '**The firms**',
};
