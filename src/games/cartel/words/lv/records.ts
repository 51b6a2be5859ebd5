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
    takesOver: (name, before) => `🔁 ${name} ieņem vietu, kurā bija ${before}`,
    leaves: (name) => `🚪 ${name} atstāj spēli`,
    dropped: (votes) => `-# Vairs neskaitās: ${votes}`,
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
    gone: 'nespēlēja',
  },
  roleCard: {
    heading: 'Tava slepenā loma',
    alt: 'Tavas lomas kārts. Ziņā tas pats ir pateikts vārdiem.',
    goals: {
      cartel: 'Tu uzvari, kad kartelim ir tikpat spēlētāju, cik tirgum.',
      market: 'Tu uzvari kopā ar tirgu, kad nav palicis neviens karteļa dalībnieks.',
    },
    cover: 'Nekad neatklāj savu lomu. Izturies kā godīgs uzņēmējs un aizstāvi godīgu konkurenci.',
    claims: 'Ikviens drīkst uzdoties par jebkuru lomu, patiesi vai melojot. Rādīt lomas kārti ir krāpšanās.',
  },
};
