import { nth } from '../../../../lib/lv-grammar.js';
import type { enRecords } from '../en/records.js';

export const lvRecords: typeof enRecords = {
  history: {
    title: 'Visas balsis pēc kārtas',
    roles: '**Atklātās lomas**',
    noRoles: 'Neviena loma vēl nav atklāta.',
    member: (name) => `${name} (kartelis)`,
    votes: (voter, name) => `${voter} balso: **${name}**`,
    passes: (voter) => `${voter} **atturas**`,
    moves: (voter, from, to) => `${voter} maina balsi: ${from} → **${to}**`,
    withdraws: (voter) => `${voter} atsauc balsi`,
    stood: 'Balsošanas beigās:',
    none: 'Neviens nebalsoja.',
  },
  grid: {
    title: 'Nodotās balsis',
    alt: 'Kurš par kuru balsoja.',
    seat: (number) => nth(number, 'vieta'),
    shortDay: (day) => `${day}.d.`,
    revote: 'Vēlreiz',
    shortRevote: 'Vēl',
    out: 'Izbalsoja',
    forMember: 'mērķis kartelī',
    forMarket: 'mērķis tirgū',
    passed: 'atturējās',
    silent: 'nebalsoja',
    gone: 'izstājās',
    member: 'kartelis',
    council: 'Padome',
  },
  roleCard: {
    heading: 'Tava slepenā loma',
    alt: 'Tavas lomas kārts. Ziņā tas pats ir pateikts vārdiem.',
    mottos: {
      cartel: ['Dienā smaidi.', 'Naktī saskaņo cenas.'],
      council: ['Viena pārbaude naktī.', 'Bez brīdinājuma.'],
      entrepreneur: ['Godīgas cenas, vērīga acs', 'un viena balss.'],
    },
  },
};
