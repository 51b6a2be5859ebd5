import { numbers } from '../../../../lib/numbers.js';

const { amount, counted } = numbers.en;

export const enStandings = {
  title: (when: string): string => `Standings · ${when}`,
  start: 'At the start',
  after: (round: number, rounds: number): string => `After round ${round} of ${rounds}`,
  tokens: 'Tokens',
  seat: (number: number): string => `Seat ${number}`,
  drawnAs: (seat: string): string => `Pictures can’t show your name, so in them you are **${seat}**.`,
  place: (place: number, of: number): string => `Your place in your economy: **${place}** of ${of}.`,
  treasury: 'Treasury',
  each: (payout: number): string => `${payout} each`,
  quit: 'quit',
  more: (count: number): string => `${count} more`,
  average: (tokens: number): string => `average ${amount(tokens)}`,
  several: (count: number): string => counted(count, 'player'),
  richest: (who: string, tokens: number, average: number): string =>
    `Richest: ${who}, with **${tokens}**. Average: ${amount(average)}.`,
  inWords: '`/status` lists every public balance.',
  byTokens: 'Everyone, by tokens',
  working: (points: number, par: number): string => `${counted(points, 'point')}, par ${amount(par)}`,
  scored: (points: number): string => `${points} pts`,
  tag: (economy: number): string => `E${economy}`,
  tagMeans: 'E = economy',
  won: (who: string, tokens: number): string => `Won as the richest: ${who}, ${counted(tokens, 'token')}`,
  points: 'The win goes by tokens. Points, for records and seasons, are 100 × tokens ÷ par.',
  par: {
    simulated: 'Par is what your starting pile makes on average in simulated years under the same rules.',
    'all-built': 'Par is what your starting pile would have become had your whole economy always built.',
  },
  sealedPar: 'A sealed economy shares one par, since a par of your own would give your starting pile away.',
};
