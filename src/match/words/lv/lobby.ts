import { counted, nth } from '../../../lib/lv-grammar.js';
import type { lobby as en } from '../en/lobby.js';

const inBold = (names: string[]): string => new Intl.ListFormat('lv').format(names.map((name) => `**${name}**`));

export const lobby: typeof en = {
  join: 'Pievienoties',
  leave: 'Iziet',
  start: 'Sākt',
  rules: 'Noteikumi',
  settingsButton: 'Iestatījumi',
  addComputer: 'Pielikt datorspēlētāju',
  fill: 'Aizpildīt un sākt',
  joinWaitingList: 'Stāties rindā',

  paces: { async: 'Spēle vairākās dienās', live: 'Spēle reāllaikā' },
  estimate: (total) => `Kopā apmēram ${total}.`,
  noClock: 'Pulksteņa nav: spēli uz priekšu virza vadītājs.',
  takeover: 'Piedāvāto vietu, kuru neviens neieņem, saņem datorspēlētājs.',
  weekly: 'Viena kārta nedēļā.',
  quiet: (from, to, zone) => `No ${from} līdz ${to} (${zone}) neviens termiņš nebeidzas.`,
  preview: (start) => `Ja sākums ir ${start}, posmu termiņi būs šādi:`,
  players: (count, least, most) => `**Spēlētāji: ${count}** (no ${least} līdz ${most})`,
  nobodyYet: 'Vēl neviena nav.',
  more: (count) => `un vēl ${count}`,
  waiting: (names) => `**Rindā:** ${names}`,
  hostStarts: (host) => `Lai spēlētu, spied **Pievienoties**. ${host} nospiedīs **Sākt**.`,
  startsFull: (host) =>
    `Lai spēlētu, spied **Pievienoties**. Spēle sāksies, kad visas vietas būs aizņemtas vai kad ${host} nospiedīs **Sākt**.`,
  startsAt: (time, host) => `Lai spēlētu, spied **Pievienoties**. Sākums: ${time} vai kad ${host} nospiedīs **Sākt**.`,
  expires: (time) => `Istabas termiņš: ${time}.`,
  started: 'Šī spēle ir sākusies.',
  underWay: 'Spēle rit. Tavs panelis ir privātajās ziņās un arī šeit.',
  begins: (title) => `Sākas „${title}”`,
  seats: (names) => `**Vietas:** ${names}`,

  joined: 'Tu piedalies! Kad spēle sāksies, paneli saņemsi privātā ziņā, un to atver arī poga **Mans panelis**.',
  alreadyIn: 'Tev šajā spēlē jau ir vieta.',
  waitlisted: (place) => `Tu esi rindas ${nth(place, 'vietā')}. Ja kāda vieta atbrīvosies, es tev paziņošu.`,
  waitingListFull: (most) => `Visas vietas ir aizņemtas, un arī rinda (${counted(most, 'vieta', 'vietas')}) ir pilna.`,
  promoted: (names) =>
    names.length === 1
      ? `Atbrīvojās vieta, un no rindas to ieņem ${inBold(names)}.`
      : `Atbrīvojās vietas, un no rindas tās ieņem ${inBold(names)}.`,
  demoted: (seats, names) => `Vietu skaits tika samazināts līdz ${seats}, tāpēc rindas sākumā nonāca ${inBold(names)}.`,
  roomier: (label, seats) =>
    `Rīkotājs var izvēlēties variantu **${label}**, kurā ir ${counted(seats, 'vieta', 'vietas')}.`,
  enlarge: (label) => `Mainīt: ${label}`,
  enlarged: (label, seats) => `✅ Izvēlēts variants **${label}**, kurā ir ${counted(seats, 'vieta', 'vietas')}.`,
  offerGone: 'Kopš šī piedāvājuma istaba ir mainījusies, tāpēc nekas nav izdarīts.',
  startLarger: (label) => `Sākt: ${label}`,
  larger: (label, people) => `**Sākt: ${label}** maina noteikumus un visus ${people} sasēdina pie viena galda.`,
  timedLeaves: (waiting) => `Noteiktajā laikā spēle sākas pie viena galda, un rindā paliktu ${waiting}.`,
  overflowed: (name) =>
    `**${name}** pievienojās, kad visas vietas bija aizņemtas. Noteiktajā laikā spēle sākas bez rindā gaidošajiem, tāpēc skaties istabā, kā sasēdināt visus.`,
  startedWithout: 'Pienāca laiks sākt, un visas vietas bija aizņemtas. Brīvu vietu vispirms piedāvā rindā gaidošajiem.',
  notWhenFull:
    'Visas vietas ir aizņemtas, bet sākot rindā gaidošie paliktu ārpusē. Tāpēc spēli sāk rīkotājs, un poga **Sākt** jautā, kā rīkoties.',
  left: 'Tu vairs nepiedalies.',
  stillHost: 'Tu joprojām rīko šo spēli un vari nospiest **Sākt**.',
  notIn: 'Tu šajā spēlē nepiedalies.',
  leaveByPanel: 'Spēle ir sākusies. Lai to pamestu vai lūgtu aizstājēju, spied **Mans panelis** un tad **Vairāk**.',
  narratorCannotPlay: 'Tu šo spēli vadi, tāpēc nevari tajā arī spēlēt.',
  full: (most) => `Visas vietas ir aizņemtas: spēlē jau ir ${counted(most, 'spēlētājs', 'spēlētāji')}.`,
  hostOnly: (host) => `To var tikai rīkotājs${host && ` (${host})`} vai kāds ar atļauju Manage Server.`,
  tooFew: (least, missing) =>
    `Šai spēlei vajag ${counted(least, 'spēlētāju', 'spēlētājus')}, tātad vēl ${missing}. Pagaidi vai spied **Aizpildīt un sākt**, lai spēlētu ar datoriem.`,
  needsNarrator:
    'Spēlei bez pulksteņa vajag vadītāju. Norādi to vai atkal ieslēdz pulksteni: **Vairāk**, tad **Iestatījumi**.',
  dms: '-# Pievienojoties tu atļauj man sūtīt privātas ziņas par šo spēli.',
  awaitsNarrator: (name) =>
    `${name} vēl nav atbildējis. Pagaidi vai turpini bez viņa: **Vairāk**, tad **Iestatījumi**.`,
  invitation: {
    asks: (name, role) =>
      `**${name}**, vai būsi šīs spēles ${role}? Tu to vadītu, pats nespēlējot, un es tev sūtītu privātas ziņas ar tās noslēpumiem.`,
    yes: 'Piekrist',
    no: 'Atteikties',
    accepted: (role) => `✅ Tu esi ${role}. Spēles laikā tavs panelis būs privātajās ziņās.`,
    declined: (name, role) => `**${name}** nevēlas būt ${role}.`,
    notYours: (name) => `Uz to var atbildēt tikai ${name}.`,
    closed: 'Šis uzaicinājums ir slēgts.',
  },
  couldNotStart: 'Ir laiks sākt, bet spēle vēl nav gatava. Kad tā būs gatava, spied **Sākt**.',
  alreadyStarted: 'Šī spēle jau ir sākusies.',
  closed: 'Šī spēles istaba ir slēgta. Atver jaunu ar `/cartel` vai `/economy`.',
  expired: 'Neviens šo spēli nesāka, tāpēc istaba ir slēgta.',
  cancelled: (name) => `${name} slēdza šo spēles istabu.`,
  channelTaken: 'Šajā kanālā jau ir spēle. Izmanto citu kanālu vai pavedienu vai beidz to spēli ar `/host end`.',
  tooManyGames: (most) =>
    `Šajā serverī jau ir ${counted(most, 'atvērta spēle', 'atvērtas spēles')}, un vairāk nedrīkst. Vispirms kādu pabeidz.`,
  tooManyLobbies: (most) =>
    `Tev jau ir ${counted(most, 'atvērta istaba', 'atvērtas istabas')}, un vairāk nedrīkst. Vispirms kādu spēli sāc vai beidz.`,

  settings: {
    pace: { label: 'Temps', hint: 'Vairākās dienās (parasti) vai reāllaikā vienā reizē' },
    start: {
      label: 'Sākums',
      hint: 'Sākt automātiski: „kad pilns” vai laiks, piemēram, rīt 19:00 vai pēc 2 stundām',
    },
    at: { label: 'Dienas termiņš', hint: 'Lēnā spēlē visus posmus beigt vienā un tajā pašā laikā, piemēram, 20:00' },
    clock: { label: 'Pulkstenis', hint: 'Izslēdz, lai katru posmu uz priekšu virzītu vadītājs' },
    takeover: { label: 'Aizstāj datori', hint: 'Piedāvāto vietu, kuru neviens neieņem, atdot datorspēlētājam' },
  },
  on: 'Ieslēgts',
  off: 'Izslēgts',
  startsWhenFull: 'Kad visas vietas ir aizņemtas',
  startsByHand: 'Kad rīkotājs nospiež Sākt',
  disagree: (wanted, others) =>
    [
      'Šie iestatījumi ir pretrunā, tāpēc nekas nav izdarīts. Atmet kādu no tiem.',
      ...[wanted, ...others].map((each) => `- ${each}`),
    ].join('\n'),
  clash: (wanted) => `Tava izvēle ir ${wanted}. Lai tā būtu spēkā, jāmaina arī šie iestatījumi:`,
  dropped: 'tiks atcelts',
  fewerSeats: (wanted, seats) =>
    `${wanted} – šajā variantā ir tikai ${counted(seats, 'vieta', 'vietas')}, bet istabā spēlētāju ir vairāk.`,
  computersGo: (count) => `- Būtu jānoņem ${counted(count, 'datorspēlētājs', 'datorspēlētāji')}.`,
  wouldWait: (names) => `- Rindas sākumā nonāktu ${inBold(names)}.`,
  changeAnyway: 'Tomēr mainīt',
  noRoomToWait: (wanted, seats, most) =>
    `${wanted} – šajā variantā ir tikai ${counted(seats, 'vieta', 'vietas')}, un pārējie neietilptu rindā (${counted(most, 'vieta', 'vietas')}). Nekas nav mainīts.`,
  noSuchSetting: 'Šāda iestatījuma šajā istabā vairs nav. Vēlreiz spied **Iestatījumi**.',
  badChoice: (label, typed) => `${label}: „${typed}” nav neviena no iespējām.`,
  badLength: (label, typed) =>
    `${label}: nesaprotu, cik ilgi ir „${typed}”. Raksti skaitli un mērvienību, piemēram, 90 s, 30 min vai 2 stundas.`,
  outOfRange: (label, typed, least, most) => `${label}: „${typed}” neder. Mazākais ir ${least}, lielākais ir ${most}.`,
  badStart: (typed, zone) =>
    `Sākums: nesaprotu „${typed}”. Mēģini „kad pilns”, „ar pogu”, „pēc 2 stundām”, „19:00” vai „otrdien 19:00”. Laika josla: ${zone}.`,
  startOutOfRange: (time) => `Sākums: ${time} nav tuvākajās 30 dienās.`,
};
