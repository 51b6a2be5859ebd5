import { counted, nth } from '../../lib/lv-grammar.js';
import type { en } from './en.js';

export const lv: typeof en = {
  title: (game) => `Klubs „${game}”`,
  weekdays: ['Pirmdienās', 'Otrdienās', 'Trešdienās', 'Ceturtdienās', 'Piektdienās', 'Sestdienās', 'Svētdienās'],
  slot: (days, time, zone) => `**${days} plkst. ${time}** (${zone}). Datumi ir parādīti pēc tava laika.`,
  formats: {
    weekly: {
      button: 'Katru nedēļu vesela spēle',
      about: 'Katru nedēļu vesela spēle. Iestājies vienreiz un piesakies, kad es dienu iepriekš pajautāšu.',
    },
    term: {
      button: 'Katru nedēļu viena kārta',
      about: 'Viena spēle visu sezonu. Katrā datumā viena kārta beidzas un sākas nākamā, tāpēc izvēlies, kad tev ērti.',
    },
  },
  states: { skipped: 'atcelts', held: 'notika', postponed: 'pārcelts', missed: 'nokavēts' },
  buttons: {
    enrol: 'Iestāties',
    leave: 'Izstāties no kluba',
    roster: 'Biedri',
    in: 'Pieteikties',
    out: 'Netikšu',
    stop: 'Jā, slēgt klubu',
  },
  more: (count) => `un vēl ${count}`,

  preview: 'Nekas vēl nav izveidots. Ja datumi ir pareizi, izvēlies formātu.',
  previewTerm: 'Ja katru nedēļu ir viena kārta, katrā datumā sākas jauna, un pēdējā beidzas nedēļu vēlāk.',
  founded: '✅ Klubs ir izveidots, un tā kartīte ir kanālā. Ja arī gribi spēlēt, spied tur **Iestāties**.',
  officersOnly: 'Tam vajag atļauju Manage Events.',
  noClub:
    'Šajā kanālā kluba nav. Izveido to ar `/club start`. Ja kluba kanāls ir izdzēsts, `/club edit` pārceļ klubu uz šejieni.',
  taken: 'Šajā kanālā jau ir klubs. Maini to ar `/club edit` vai izmanto citu kanālu.',
  needsThreads:
    'Šis klubs spēlē pavedienos, tāpēc tam vajag teksta kanālu, kurā varu tos veidot. Skati `/setup check`.',
  otherOption: 'Kāda no šīm opcijām ir paredzēta citai spēlei.',
  over: 'Šī kluba sezona ir beigusies.',
  badWeekday: (typed) => `Nesaprotu, kura nedēļas diena ir „${typed}”. Mēģini otrd vai otrdiena.`,
  badTime: (typed) => `Nesaprotu, kāds laiks ir „${typed}”. Mēģini 19:00 vai 19.30.`,
  nothingToEdit: 'Norādi vismaz vienu opciju, ko mainīt.',
  frozen: 'Sezonas spēle jau ir sākusies, tāpēc var mainīt tikai dienu, laiku un laika joslu.',
  weeklyOnly: 'Kārtas un temps attiecas uz veselu spēli katru nedēļu. Šis klubs spēlē kārtu nedēļā: maini `weeks`.',
  tooFewWeeks: 'Tik daudz nedēļu jau ir pagājis. Lai sezonu beigtu tagad, izmanto `/club stop`.',
  noSuchDate: 'Tas nav neviens no gaidāmajiem datumiem. Izvēlies no saraksta.',
  edited: (name) => `**${name}** mainīja sezonas plānu.`,
  relocated: (name) => `**${name}** pārcēla klubu uz šo kanālu.`,
  skipped: (name, date) => `**${name}** atcēla tikšanos: ${date}.`,
  stopWarning:
    'Vai slēgt klubu? Jaunas nedēļas vairs nesāksies. Iesākto spēli izspēlēs, ja vien neizmantosi `/host end`.',
  stopped: (name) => `**${name}** slēdza klubu. Jaunas nedēļas vairs nesāksies.`,
  wrapUpWarning: 'Vai slēgt klubu? Pašreizējā kārta kļūs par pēdējo, un pēc tās būs rezultāti.',
  wrappedUp: (name) => `**${name}** slēdza klubu, tāpēc **pašreizējā kārta ir pēdējā**.`,
  done: '✅ Darīts. Klubam ir paziņots.',

  enrolled: {
    weekly: '✅ Tu esi klubā. Dienu pirms katras spēles aicināšu tevi pieteikties.',
    term: '✅ Tu esi klubā. Kad sāksies pirmā kārta, paneli saņemsi privātā ziņā.',
  },
  enrolledAlready: 'Tu jau esi klubā. Savu stāvokli spēlē redzēsi ar `/me`.',
  enrolledLate: '✅ Tu esi klubā. Spēle jau ir sākusies, tāpēc vietu dabūsi, tiklīdz kāda atbrīvosies.',
  full: (most) => `Šis klubs ir pilns: tajā ir ${counted(most, 'biedrs', 'biedri')}.`,
  notMember: 'Tu neesi šajā klubā.',
  leaveWarning:
    'Izstājoties tu uz visiem laikiem atdod savu vietu šīs sezonas spēlē. Lai izlaistu nedēļu, vienkārši neko neizvēlies.',
  gaveUpSeat: 'Tu atdevi savu vietu šīs sezonas spēlē un citu ieņemt nevari. Tiekamies nākamajā sezonā!',
  resigned: 'Tu izstājies no kluba.',
  checkIn: (when, date) =>
    `Nākamā spēle: ${date} (${when}). Lai dabūtu vietu, spied **Pieteikties**. Gaidām arī jaunpienācējus.`,
  checkInClosed: 'Šī pieteikšanās ir beigusies.',
  seeYou: (when, count) => `✅ Pieteikums pieņemts, kopā to ir ${count}. Tiekamies: ${when}.`,
  checkedOut: 'Šonedēļ tu nespēlē. Sezonas tabulā katra sliktākās nedēļas neskaita.',

  next: (date) => `Nākamreiz: ${date}`,
  noMoreMeetings: 'Šajā sezonā datumu vairs nav.',
  members: (count) => `**Biedri: ${count}**`,
  checkedIn: (count) => `**Pieteikušies: ${count}**`,
  firstIn: (names) => `Nākamreiz pirmie: ${names}`,

  table: (week, table) => `${nth(week, 'nedēļa')}, ${nth(table, 'galds')}`,
  tables: (week) => `Sākas **${nth(week, 'nedēļa')}**. Dodies pie sava galda:`,
  bench: (names) => `Šoreiz bez vietas paliek ${names}. Toties būs priekšroka šodien aizstāt un nākamnedēļ spēlēt.`,
  tooFew: (count, least) => `Spēlei vajag ${counted(least, 'spēlētāju', 'spēlētājus')}, bet mums ir ${count}.`,
  tooLate: 'Man neizdevās laikus sākt spēli.',
  noThread: 'Man neizdevās izveidot galdam pavedienu. Skaties `/setup check`.',
  postponed: (date) => `Šī nedēļa ir pārcelta, un sezona kļūst par nedēļu garāka. Nākamreiz: ${date}.`,
  abandoned: (weeks) => `Tā notiek jau ${counted(weeks, 'nedēļu', 'nedēļas')} pēc kārtas, tāpēc sezona beidzas.`,
  missed: (dates) => `Es biju prom un nokavēju sākumu: ${dates}. Atvainojos! Neviena rezultātu tas neietekmē.`,
  termOver: 'Sezona ir galā. Paldies par spēli!',
};
