import type { Power, PowerWords } from '../en/powers.js';

export const powerWords: Record<Power, PowerWords> = {
  pause: {
    button: 'Pauze',
    used: (who) => `${who} apturēja spēli.`,
    usedUp: 'Rīkotājam, kurš spēlē, katrā posmā ir viena pauze, un tā jau ir izmantota.',
  },
  resume: { button: 'Turpināt', used: (who) => `${who} atsāka spēli.` },
  extend: {
    button: 'Pagarināt',
    used: (who, length) => `${who} pagarināja posmu: +${length}.`,
    usedUp: 'Rīkotājam, kurš spēlē, katrā posmā ir viens pagarinājums, un tas jau ir izmantots.',
  },
  advance: { button: 'Tālāk', used: (who) => `${who} pavirzīja spēli tālāk.`, question: 'Vai beigt šo posmu tagad?' },
  say: { button: 'Teikt', used: (who) => `${who} uzrunāja spēlētājus.` },
  replace: {
    button: 'Aizstāt',
    used: (who, whom) => `${who} aicināja aizstājēju vietai, kurā spēlēja ${whom}.`,
    question: 'Vai meklēt šim spēlētājam aizstājēju?',
  },
  computer: { button: 'Atdot datoram', used: (who, whom) => `${who} atdeva datoram vietu, kurā spēlēja ${whom}.` },
  remove: {
    button: 'Izslēgt',
    used: (who, whom) => `${who} izslēdza spēlētāju: ${whom}.`,
    question: 'Vai izslēgt šo spēlētāju?',
  },
  peek: { button: 'Ieskatīties', used: (who) => `${who} ieskatījās noslēpumos.` },
  move: { button: 'Pārcelt', used: (who) => `${who} pārcēla spēli uz citu kanālu.` },
  transfer: { button: 'Nodot', used: (who, whom) => `${who} nodeva spēli, un to pārņēma ${whom}.` },
  standings: { button: 'Stāvoklis', used: (who) => `${who} parādīja spēles stāvokli.` },
  welfare: {
    button: 'Labklājība',
    used: (who) => `${who} mainīja Labklājības valsti.`,
    barred: 'Kas šajā spēlē ir ieinteresēts, tas nevar mainīt tās noteikumus. To var moderators, kurš nespēlē.',
  },
  finish: {
    button: 'Pēdējā kārta',
    used: (who) => `${who} pasludināja šo kārtu par pēdējo.`,
    question: 'Vai šī kārta lai būtu pēdējā?',
  },
  end: { button: 'Beigt', used: (who) => `${who} izbeidza spēli.`, question: 'Vai beigt spēli?' },
};
