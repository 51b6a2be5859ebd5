import { counted, nth } from '../../../lib/lv-grammar.js';
import type { tables as en } from '../en/tables.js';

const atTables = (count: number): string => `pie ${counted(count, 'galda', 'galdiem')}`;

export const tables: typeof en = {
  start: 'Sākt pie vairākiem galdiem',
  startOne: 'Sākt pie viena galda',
  couldBe: (least) => `Ja kopā būs vismaz ${least}, rīkotājs varēs sākt pie vairākiem galdiem, un vieta būs visiem.`,
  offer: (count) => `Ar pogu **Sākt** rīkotājs var visus sasēdināt ${atTables(count)}.`,
  one: (seated, waiting) => `Ja izvēlies **Sākt pie viena galda**, spēlē ${seated}, bet rindā paliek ${waiting}.`,
  several: (count) =>
    `**Sākt pie vairākiem galdiem** visus, arī rindā gaidošos, sasēdina ${atTables(count)}, un katram galdam ir savs pavediens.`,
  narrated: (name) =>
    `Viens cilvēks nevar vadīt vairākus galdus, tāpēc tos vadītu bots, ar pulksteni, un visu galdu rīkotājs būtu ${name}.`,
  tooFew: (least) =>
    `Vairākiem galdiem vajag vismaz ${counted(least, 'cilvēku', 'cilvēkus')}, ieskaitot rindu. Lai spēlētu pie viena, spied **Sākt**.`,
  needsThreads:
    'Katram galdam vajag pavedienu, bet šeit es tos nevaru veidot. Dod man atļaujas Create Public Threads un Send Messages in Threads vai ieraksti `/host move` teksta kanālā, kurā man tās ir. Istaba paliek, kā bija.',
  noRoom: (count, most) =>
    `Ar vēl ${counted(count, 'galdu', 'galdiem')} tiktu pārsniegts servera atvērto spēļu limits (${most}). Vispirms kādu beidz. Istaba paliek, kā bija.`,
  starting: (count) => `Sāku spēli ${atTables(count)}. Pārskats šajā kanālā seko tiem visiem.`,
  divided: (count) => `Visi ir sasēdināti ${atTables(count)}. Savu vietu atradīsi pārskatā zemāk.`,

  table: (number) => nth(number, 'galds'),
  title: (game, count) => `„${game}” ${atTables(count)}`,
  howTo: 'Spēlē sava galda pavedienā. To atrod poga **Mans galds**.',
  host: (name) => `**Rīkotājs:** ${name}`,
  planned: 'Sākas…',
  noThread:
    'Nevaru izveidot šī galda pavedienu. Dod man šeit atļaujas Create Public Threads un Send Messages in Threads, un spēle sāksies pati.',
  dropped: 'Netika sākts.',
  remaining: (count) => `spēlē vēl ${count}`,
  stranded:
    'Netieku klāt šī galda pavedienam. Atjauno man piekļuvi vai ieraksti `/host move` citā pavedienā vai kanālā.',
  cutShort: 'Beigts pirms laika',
  mine: 'Mans galds',
  endAll: { ask: 'Vai beigt spēli pie visiem galdiem, kur vēl spēlē? Uzvarētāju nebūs.', sure: 'Jā, beigt visas' },
  everyTable: { pause: 'Pauze visiem', resume: 'Turpināt visiem', extend: 'Pagarināt visiem' },

  yours: (table) => `Tava vieta: ${table}.`,
  noSeat: 'Tev pie šiem galdiem nav vietas. Vari vērot jebkuru pavedienu un ieņemt vietu, ja tur kādu piedāvā.',
  waits: 'Visu galdu pārskats.',
  inThreads: 'Šo spēli spēlē pie vairākiem galdiem, un katram ir savs pavediens. Pārskatā spied **Mans galds**.',
  oneTableOnly: 'Tas attiecas uz vienu galdu. Izmanto to šī galda pavedienā.',
  notFromHere: (channel) => `Šajā pavedienā spēles nav. Lai to izdarītu pie visiem galdiem, dodies uz ${channel}.`,
  notOpen: 'Spēle vēl nav sākusies.',
  allOver: 'Pie visiem šiem galdiem spēle ir beigusies.',

  summary: (game) => `„${game}”: visu galdu iznākums`,
  tally: (result, count, of) => `**${result}:** ${count} no ${of}`,
  debrief: (table) => `${nth(table, 'galda')} analīze`,
  details: 'Pilns noslēgums ir katra galda pavedienā.',
};
