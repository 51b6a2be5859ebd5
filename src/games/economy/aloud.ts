import type { Catalogues } from '../../lib/language.js';
import { counted, nth } from '../../lib/lv-grammar.js';
import type { RenderContext } from '../contract.js';
import { PRACTICE } from './state.js';
import type { View } from './view.js';
import { words } from './words/index.js';

const en = {
  opening: (rounds: number): string =>
    `The financial year begins. It has ${rounds === 1 ? 'one round' : `${rounds} rounds`}, and whoever is richest at the end wins.`,
  practice: 'First we practise. This round does not count, so try anything.',
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds} is open.`,
  last: 'It is the last.',
  choose: 'Choose in secret, on your own screen. Whoever makes no choice builds.',
  over: 'The year is over, and the books are closed.',
  cutShort: 'The year ends here, with no winner.',
  thanks: 'Thank you for playing.',
};

const lines: Catalogues<typeof en> = {
  en,
  lv: {
    opening: (rounds) =>
      `Sākas finanšu gads. Tajā ir ${counted(rounds, 'kārta', 'kārtas')}, un uzvar tas, kurš beigās ir bagātākais.`,
    practice: 'Vispirms izmēģināsim. Šī kārta neskaitās, tāpēc mēģiniet jebko.',
    round: (round, rounds) => `Ir sākusies ${nth(round, 'kārta')} no ${rounds}.`,
    last: 'Tā ir pēdējā.',
    choose: 'Izvēlieties slepeni, katrs savā ekrānā. Kas neko neizvēlas, tas būvē.',
    over: 'Gads ir galā, un pārskats ir slēgts.',
    cutShort: 'Gads beidzas šeit, un uzvarētāja nav.',
    thanks: 'Paldies par spēli!',
  },
};

function closing({ winners, tokens }: View, context: RenderContext): string[] {
  const [text, { ending, and }] = [lines[context.language], words[context.language]];
  if (!winners) return [text.cutShort, text.thanks];
  const [first] = winners;
  const names = and(winners.map((seat) => `**${context.name(seat)}**`));
  const verdict = first === undefined ? ending.nobody : ending.winners(names, winners.length, tokens[first] ?? 0);
  return [text.over, verdict, text.thanks];
}

export function aloud(view: View, context: RenderContext, ended: boolean): string[] {
  const text = lines[context.language];
  const { round, rounds } = view;
  if (ended) return closing(view, context);
  if (round === PRACTICE) return [text.practice, text.choose];
  return [
    ...(round === 1 ? [text.opening(rounds)] : []),
    text.round(round, rounds),
    ...(round === rounds ? [text.last] : []),
    text.choose,
  ];
}
