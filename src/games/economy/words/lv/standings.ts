import { nth } from '../../../../lib/lv-grammar.js';
import { numbers } from '../../../../lib/numbers.js';
import type { enStandings } from '../en/standings.js';

const { amount, counted } = numbers.lv;
const tokens = (count: number): string => counted(count, 'žetons', 'žetoni');

export const lvStandings: typeof enStandings = {
  title: (when) => `Stāvoklis · ${when}`,
  start: 'Sākumā',
  after: (round, rounds) => `Pēc ${nth(round, 'kārtas')} no ${rounds}`,
  tokens: 'Žetoni',
  seat: (number) => nth(number, 'vieta'),
  drawnAs: (seat) => `Attēlos tavu vārdu nevar parādīt, tāpēc tajos tu esi **${seat}**.`,
  place: (place, of) => `Savā ekonomikā tu esi **${place}.** no ${of}.`,
  treasury: 'Valsts kase',
  each: (payout) => `katram ${payout}`,
  quit: 'pameta',
  more: (count) => `vēl ${count}`,
  average: (average) => `vidēji ${amount(average)}`,
  several: (count) => counted(count, 'spēlētājs', 'spēlētāji'),
  richest: (who, most, average) => `Visvairāk žetonu, **${most}**: ${who}. Vidēji: ${amount(average)}.`,
  inWords: '`/status` rāda visus publiskos atlikumus.',
  byTokens: 'Visi pēc žetoniem',
  working: (points, par) => `${counted(points, 'punkts', 'punkti')}, norma ${amount(par)}`,
  scored: (points) => `${points} p.`,
  tag: (economy) => `Ek${economy}`,
  tagMeans: 'Ek = ekonomika',
  won: (who, count) => `Uzvar bagātākais: ${who} (${tokens(count)})`,
  points: 'Uzvaru nosaka žetoni. Punkti rezultātu tabulām ir 100 × žetoni ÷ norma.',
  par: {
    simulated: 'Norma ir tas, ko tavi sākuma žetoni vidēji dod simulētos gados ar tiem pašiem noteikumiem.',
    'all-built': 'Norma ir tas, par ko būtu izauguši tavi sākuma žetoni, ja visa tava ekonomika vienmēr būvētu.',
  },
  sealedPar: 'Slepenā ekonomikā norma visiem ir viena, jo katra paša norma atklātu viņa sākuma žetonus.',
};
