import { nth } from '../../../../lib/lv-grammar.js';
import { numbers } from '../../../../lib/numbers.js';
import type { en } from '../en/chart-file.js';

const { counted } = numbers.lv;

const SAVE_AS_CSV = 'Izklājlapā izvēlies Fails → Saglabāt kā (vai Lejupielādēt) → CSV un izmanto šo failu.';

const inRow = (row: number): string => nth(row, 'rindā');
const inCell = (row: number, column: string): string => `${nth(row, 'rinda')}, ${column}`;
const span = (from: number, to: number): string =>
  from === to ? counted(to, 'žetons', 'žetoni') : `${from}–${counted(to, 'žetons', 'žetoni')}`;

export const lv: typeof en = {
  // Cells keep their diacritics when matched, so both spellings are here. The first match wins, so longer forms lead.
  spellings: {
    band: [
      'žetoniem',
      'žetonam',
      'žetoni',
      'žetons',
      'žetonu skaits',
      'žetonu',
      'turība',
      'bagātība',
      'zetoniem',
      'zetonam',
      'zetoni',
      'zetons',
      'zetonu',
      'atlikums',
      'diapazons',
    ],
    from: ['no', 'vismaz', 'minimums'],
    to: ['līdz', 'lidz', 'maksimums'],
    notes: ['piezime', 'piezimes', 'komentars', 'komentari'],
    through: ['līdz', 'lidz'],
    upwards: ['vai vairāk', 'un vairāk', 'vai vairak', 'un vairak'],
    downwards: ['vai mazāk', 'un mazāk', 'vai mazak', 'un mazak'],
  },
  refusals: {
    workbook: `Šis ir izklājlapas fails, piemēram, .xlsx, nevis CSV. ${SAVE_AS_CSV}`,
    notText: `Šis nav teksta fails. ${SAVE_AS_CSV}`,
    empty: 'Fails ir tukšs.',
    tooLarge: (kilobytes) => `Tabulas fails nedrīkst pārsniegt ${kilobytes} KB. Saglabā kā CSV tikai tabulas lapu.`,
    quotes: 'Failā ir neaizvērtas pēdiņas. Izdzēs tās vai vēlreiz saglabā failu kā CSV.',
    noHeader: (actions) =>
      `Nevienā rindā nav kolonnu nosaukumu. Augšā ieraksti darbības (${actions.join(', ')}), bet zem tām katrā rindā vienu turības diapazonu.`,
    missingColumns: (row, actions) =>
      `${inRow(row)} trūkst kolonnu: ${actions.join(', ')}. Katrai darbībai vajag savu.`,
    twoColumns: (row, heading) => `${inRow(row)} kolonna „${heading}” ir divreiz. Vienu izdzēs.`,
    noBandColumn: (row) => `${inRow(row)} nav turības kolonnas. Pievieno divas, „no” un „līdz”, vai vienu, „žetoni”.`,
    noBands: (row) => `Zem virsrakstiem ${inRow(row)} nav neviena diapazona.`,
    tooManyBands: (most) => `Tabulā var būt ne vairāk kā ${counted(most, 'diapazons', 'diapazoni')}.`,
    extraCells: (row) =>
      `${inRow(row)} ir vairāk šūnu nekā virsrakstu. Paskaties, vai nav lieka komata, arī skaitļa vidū.`,
    shifted: (row, cell) =>
      `${inRow(row)} šūnas, šķiet, ir nobīdījušās: „${cell}” atrodas aiz pēdējās summas. Paskaties, vai skaitļa vidū nav komata, un 1,000 vietā raksti 1000. Ja tā ir piezīme, pievieno tai kādu vārdu.`,
    date: (row, cell) =>
      `${inRow(row)} „${cell}” ir datums. Excel par datumu pārvērš tādu diapazonu kā 8-12. Raksti 8 līdz 12 vai izmanto kolonnas „no” un „līdz”.`,
    noBand: (row) => `${inRow(row)} ir summas, bet nav norādīts, kādai turībai tās domātas.`,
    badBand: (row, cell) =>
      `${inRow(row)} „${cell}” nav saprotams turības diapazons. Raksti veselus skaitļus, sākot ar 0, piemēram, 8 līdz 12 vai 30+.`,
    backwards: (row, from, to) =>
      `${inRow(row)} diapazons ir otrādi: no ${from} līdz ${to}. Mazāko skaitli raksti pirmo.`,
    gap: (row, from, to) =>
      `Pirms ${nth(row, 'rindas')} ir robs: nevienā diapazonā neietilpst ${span(from, to)}. Sāc šo ar ${from}.`,
    overlap: (row, other, tokens) =>
      `${nth(row, 'rinda')} pārklājas ar ${nth(other, 'rindu')}: abās ietilpst ${span(tokens, tokens)}. Katram diapazonam jāsākas tūlīt pēc iepriekšējā.`,
    closedTop: (row, from, to) =>
      `Pēc ${nth(row, 'rindas')} ir robs: nevienā diapazonā neietilpst vairāk nekā ${span(to, to)}. Raksti šo kā ${from}+ vai atstāj „līdz” tukšu.`,
    blank: (row, column) => `${inCell(row, column)}: šūna ir tukša. Ja nekā nav, raksti 0.`,
    negative: (row, column, cell) =>
      `${inCell(row, column)}: „${cell}” ir negatīvs skaitlis. Summas ir 0 vai vairāk, arī uzbrukumiem.`,
    fraction: (row, column, cell) =>
      `${inCell(row, column)}: „${cell}” nav vesels skaitlis. Žetonus nevar sadalīt, tāpēc noapaļo to.`,
    ambiguous: (row, column, cell) =>
      `${inCell(row, column)}: „${cell}” var būt gan tūkstoši, gan decimāldaļa. Raksti tikai ciparus.`,
    notNumber: (row, column, cell) => `${inCell(row, column)}: „${cell}” nav skaitlis. Raksti tikai ciparus.`,
    tooBig: (row, column, most) => `${inCell(row, column)}: summa nedrīkst pārsniegt ${most}.`,
  },
  title: 'Turības tabula',
  saved: '✅ Saglabāts. Turpmāk atvērtās spēles istabas izmantos šo tabulu. Pārbaudi, vai es to sapratu pareizi:',
  restored: '✅ Turpmāk atvērtās spēles istabas izmantos standarta tabulu:',
  own: 'Šis serveris izmanto savu tabulu:',
  standard: 'Šis serveris izmanto standarta tabulu:',
  howToChange:
    'Lai to mainītu, izlabo pievienoto failu izklājlapā, saglabā kā CSV un iedod komandai `/setup chart` kā `file`. `standard: True` atjauno standarta tabulu.',
  notFetched: 'Man neizdevās lejupielādēt šo failu no Discord, tāpēc nekas nemainījās. Lūdzu, pievieno to vēlreiz.',
  fileOrStandard: 'Norādi vai nu `file`, vai `standard: True`, bet ne abus.',
  template: 'Turības tabula kā labojams fails',
  band: (from, to) => `**${span(from, to)}**`,
  topBand: (from) => (from === 0 ? '**Ar jebkuru turību**' : `**${span(from, from)} vai vairāk**`),
  amount: (action, amount) => `${action} ${amount}`,
  setting: (own) => `Turības tabula: **${own ? 'šī servera' : 'standarta'}**`,
};
