import type { placing as en } from '../en/placing.js';

export const placing: typeof en = {
  title: 'Kurš kur spēlē',
  byLot: 'Pēc izlozes',
  how: 'Pārējie spēles sākumā papildina mazākās ekonomikas. Sākuma žetonus vienmēr izlozē. Ja kāda ekonomika sanāktu par mazu vai par lielu, es pārceļu pēc iespējas mazāk spēlētāju un nosaucu viņus.',
  noGroups: 'Šajā spēlē visi spēlē kopā.',
  weekly:
    'Klubs, kas katru nedēļu spēlē veselu spēli, biedru sabiedrības maina pats. Vietas var izvēlēties, ja spēlē kārtu nedēļā.',
  dealt: 'Spēle jau ir sākusies, tāpēc ekonomiku mainīt nevar.',
  hostOnly: 'Vietas var izvēlēties tikai rīkotājs, kurš šo spēli izveidoja.',
  stake: 'Tu spēlē, tāpēc vietas izvēlēties nevari. Ja gribi tikai rīkot, vispirms izstājies.',
  whom: 'Ar `players` norādi, kam tur jāspēlē: piemini viņus vai uzraksti vārdus, atdalot ar komatiem.',
  noSuchGroup: (count) => `Ar pašreizējo spēlētāju skaitu pēdējā ir ${count}. ekonomika. Neviens netika pārcelts.`,
  unknown: (who) =>
    `${who} nav starp spēlētājiem, tāpēc neviens netika pārcelts. Piemini cilvēkus vai atdali vārdus ar komatiem.`,
  several: (typed) => `„${typed}” atbilst vairākiem spēlētājiem, tāpēc neviens netika pārcelts. Piemini to, kuru domā.`,
  cleared: 'Tā kā tagad spēlē arī tu, visu vietas atkal izlozēs.',
  chosen: (count) => `Spēlētāji, kuriem ekonomiku izvēlējās rīkotājs: ${count}.`,
  moved: (names) => `Lai katra ekonomika būtu vajadzīgajā lielumā, citur spēlē: ${names}.`,
};
