import type { enAloud } from '../en/aloud.js';

export const lvAloud: typeof enAloud = {
  role: (title, rule) => `${title} ${rule}`,
  look: 'Apskatiet savu lomu un nevienam to nerādiet.',
  votedOut: (name, role) => `${name} pēc balsojuma izstājas un atklāj savu lomu: ${role}.`,
  spared: 'Diena ir galā, un neviens nav izbalsots.',
  night: 'Iestājas nakts, un tirgus tiek slēgts. Katram savā ekrānā jāizdara gājiens. Dariet to klusējot.',
  day: (living, needed) =>
    `Tirgus ir atvērts. Jūs esat ${living}, un izbalsošanai vajag ${needed} balsis. Kurš vienojas par cenām? Apspriediet un tad balsojiet.`,
  speech: (names) => `${names} ir saņēmuši vienādu balsu skaitu. Tagad katram ir pēdējais vārds, un pārējie klausās.`,
  revote: (names) => `Jūs viņus dzirdējāt. Kandidāti ir ${names}, un paši viņi nebalso. Izvēlieties vienu.`,
  over: (names) => `Kartelī bija ${names}. Paldies par spēli!`,
};
