import { enPromises } from '../en/promises.js';

export const lvPromises: typeof enPromises = {
  button: 'Solīt',
  label: (action) => `Solu: ${action}`,
  openings: ['solu', 'apsolu', 'solos', 'solīt', ...enPromises.openings],
  propose: {
    label: 'Piedāvāt dalīties',
    words: ['piedāvāju', 'piedāvāju dalīties', 'dalāmies', 'dalīsimies', ...enPromises.propose.words],
  },
  accept: (name) => `Piekrist: ${name}`,
  ask: '**Ko tu solīsi?** To redzēs visi. Solījums nevienu nesaista, bet pārskatā būs redzams, vai to turēji.',
  whom: (promise) => `**${promise}.** Izvēlies spēlētāju. To redzēs visi.`,
  yours: (choice) => `🤝 Tu apsolīji: **${choice}**. Solījums izvēli tavā vietā neizdara.`,
  yourProposal: (name) => `🤝 Tu piedāvāji dalīties savā starpā. Tas kļūs par solījumu, ja ${name} piekritīs.`,
  unanswerable: (name) => `${name} vairs nevar pieņemt tavu piedāvājumu.`,
  proposedToYou: (name) => `🤝 ${name} piedāvā tev dalīties savā starpā.`,
  declined: 'Tu noraidīji piedāvājumu.',
  said: {
    promise: (who, choice) => `🤝 ${who} sola: **${choice}**.`,
    propose: (who, whom) => `🤝 ${whom}, ${who} piedāvā tev dalīties savā starpā.`,
    accept: (who, whom) => `🤝 ${who} un ${whom} sola dalīties savā starpā.`,
    decline: (who, whom) => `${who} noraida piedāvājumu, ko izteica ${whom}.`,
  },
  kept: '🤝 solījums turēts',
  broken: (choice) => `💔 solījums lauzts (${choice})`,
  debrief: {
    title: 'Solījumi',
    people: (kept, broken) => `Cilvēki turēja **${kept}** un lauza **${broken}**.`,
    computers: (kept, broken) => `Datori turēja **${kept}** un lauza **${broken}**.`,
  },
};
