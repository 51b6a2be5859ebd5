import { counted } from '../../../../lib/lv-grammar.js';
import type { enSetups } from '../en/setups.js';

const forPlayers = (players: number): string => counted(players, 'spēlētājam', 'spēlētājiem');

export const lvSetups: typeof enSetups = {
  setting: {
    label: 'Variants',
    hint: 'Klasika jeb drukātā spēle (parasti) vai mūsu Izmeklēšana un Mistērija līdz 16 spēlētājiem',
  },
  each: {
    classic: {
      label: 'Klasika',
      summary: [
        '**Klasika** ir drukātā spēle 6 līdz 10 spēlētājiem.',
        'Karteļa dalībnieks, kuru Padome pārbauda, izstājas.',
      ],
    },
    inquiry: {
      label: 'Izmeklēšana',
      summary: [
        '**Izmeklēšana** ir mūsu pašu variants 6 līdz 16 spēlētājiem. Visi zina, kuras lomas ir spēlē.',
        'Padome tikai uzzina, tāpēc tai jāpārliecina pārējie.',
      ],
    },
    mystery: {
      label: 'Mistērija',
      summary: [
        '**Mistērija** ir mūsu pašu variants 6 līdz 16 spēlētājiem. Lomu komplektu slepeni izlozē no īsa saraksta.',
        'Padome tikai uzzina, un jebkurš apgalvojums var būt blefs.',
      ],
    },
  },
  claims:
    '**Lomas ir slepenas,** bet drīksti uzdoties par jebkuru, patiesi vai melojot. Rādīt savu kārti ir krāpšanās.',
  deck: (players) => `**Lomu komplekts ${forPlayers(players)}:**`,
  decks: (players) => `**Lomu komplekts ${forPlayers(players)} ir viens no šiem:**`,
  byTable: 'Lomu komplekts ir atkarīgs no galda lieluma. To parāda poga **Noteikumi** galda pavedienā.',
  market: 'Visi, kas nav kartelī, ir *tirgus*.',
};
