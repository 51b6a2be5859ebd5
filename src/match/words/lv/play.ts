import { counted } from '../../../lib/lv-grammar.js';
import type * as en from '../en/play.js';

export const play: typeof en.play = {
  myPanel: 'Mans panelis',
  more: 'Vairāk',
  rematch: 'Revanšs',
  script: 'Spēles pieraksts',
  heading: (game, server, channel) => `${game}, serveris ${server}, ${channel}`,
  clock: {
    closes: (time) => `⏳ Termiņš: ${time}.`,
    byHand: (narrator) => `⏳ Atvērts, līdz ${narrator.toLowerCase()} virzīs spēli tālāk.`,
    held: (narrator, time) => `⏳ Slēgts. ${narrator} zina rezultātu. Atklāšanas termiņš: ${time}.`,
    paused: (time) => `⏸️ Pauze. Gājieni joprojām skaitās. Pauzes beigas: ${time}.`,
    stopped: '⏸️ Pauze, līdz rīkotājs novērsīs problēmu. Gājieni joprojām skaitās.',
    closed: 'Slēgts.',
  },

  notStarted: 'Šī spēle vēl nav sākusies.',
  over: 'Šī spēle ir beigusies.',
  overIn: (channel) => `Spēle ir beigusies, un rezultāts ir kanālā ${channel}.`,
  begun: (phase) => `Sākas: ${phase}.`,
  news: 'Tev ir jaunumi.',
  asOf: (time) => `Stāvoklis: ${time}. Šī privātā kopija netiek atjaunināta.`,
  outsider: 'Tev šajā spēlē nav vietas.',
  replaced: 'Tavu vietu ieņēma aizstājējs, tāpēc šajā spēlē tev gājienu vairs nav.',
  digest: 'Līdzšinējo kārtu izklājlapas dod `/results export`.',
  gaveUp: 'Tu savu vietu atdevi, tāpēc šajā spēlē tev gājienu vairs nav.',
  seatless: 'Tu savu vietu atdevi, vai to ieņēma aizstājējs, tāpēc šajā spēlē tev gājienu vairs nav.',
  stale: (phase) => `Tas attiecās uz citu posmu (${phase}), tāpēc nekas nemainījās.`,
  tooLate: (phase) => `Šis posms (${phase}) ir slēgts, tāpēc nekas nemainījās.`,
  overtaken: 'Jau ir saglabāts vēlāks tavs gājiens, tāpēc nekas nemainījās.',

  waits: {
    start: 'Gaida sākumu.',
    seat: 'Tu esi rindā. Ja atbrīvosies vieta, es tevi pieminēšu.',
    paused: 'pauze.',
    you: '**gaida tevi**.',
    narrator: 'gaida vadītāju.',
    others: 'tev nekas nav jādara.',
  },

  reminder: (phase) => `⏰ Atgādinājums: šis posms (${phase}) vēl turpinās.`,
  newerPanel: 'Tavs panelis ir pārcelts zemāk.',
  past: {
    reminder: (phase) => `Šis bija atgādinājums (${phase}).`,
    prod: (phase) => `Šī bija ziņa par klusēšanu (${phase}). Uz to vairs nav jāatbild.`,
    cue: (phase) => `-# Šeit laiks gāja uz beigām: ${phase}.`,
    warning: () => 'Šis bija brīdinājums, ka tava vieta ir piedāvāta citam. Piedāvājums ir slēgts.',
    question: (phase) => `Šis bija jautājums par gājienu (${phase}). Spēkā ir tas, kas redzams tavā panelī.`,
  },
  cue: (seconds) => `⏳ Sarunām un balsošanai **atlikušas ${seconds} sekundes**.`,
  writtenVote: {
    plain: 'Vari arī uzrakstīt šeit `balsoju VĀRDS` atsevišķā rindā.',
    mention: 'Vari arī uzrakstīt šeit `balsoju VĀRDS` un mani @pieminēt. Citādi es to nevaru izlasīt.',
  },
  boardMoved: 'Balsojums ir pārcelts zemāk kanālā.',
  remindersOff: 'Izslēgt atgādinājumus',
  downtime: (length) =>
    `Es biju prom (${length}). Šo laiku jūs saņemat atpakaļ, un visi saglabātie gājieni paliek spēkā.`,
  late: (length) => `Šis posms jūs sasniedza ar kavēšanos: ${length}. Šo laiku jūs saņemat atpakaļ.`,
  abandoned: 'Neviens šajā spēlē neatgriezās, tāpēc tā beidzas.',

  speech: (name) => `🎤 **${name}** saka pēdējo vārdu:`,
  noFloor: 'Pēdējo vārdu var teikt tikai kandidāts un tikai pirms pārbalsošanas.',
  noRoom: 'Šī saruna tev tagad ir slēgta, tāpēc nekas nav nosūtīts.',
  empty: 'Tur nebija teksta, tāpēc nekas nav nosūtīts.',
  tooLong: (length, most) => `Tur ir ${counted(length, 'rakstzīme', 'rakstzīmes')}, bet drīkst ne vairāk kā ${most}.`,
  spokenEnough: (most) => `Pēdējam vārdam var būt ne vairāk kā ${counted(most, 'daļa', 'daļas')}.`,

  character: (name, character) => `${name} bija ${character}`,
  characters: (list) => `**Datorspēlētāji:** ${list}.`,
  forgotten: 'Bijušais spēlētājs',
  earlierHolder: (name) => `${name} (vairs nespēlē)`,
  seat: (number) => `Vieta ${number}`,
};

export const seats: typeof en.seats = {
  here: 'Esmu tepat',
  take: 'Ieņemt vietu',
  prod: (names, phase) =>
    `${names}: pagājušajā posmā (${phase}) no tevis nebija ziņu. Spēlē tālāk vai nospied pogu, citādi tavu vietu piedāvās citam.`,
  privateProd: (phase) =>
    `Pagājušajā posmā (${phase}) tu neko neizvēlējies. Lai nodotu savu vietu, spied **Mans panelis** un tad **Vairāk**.`,
  callTitle: 'Meklējam aizstājēju',
  call: (names) => `Kurš turpinās vietā, kur spēlēja ${names}? Pieteikties var ikviens, kas šajā spēlē vēl nav bijis.`,
  waitingListFirst: (time) => `Līdz ${time} priekšroka ir tiem, kas gaida rindā.`,
  thenQuits: (time) => `Vieta, kuru neviens neieņems, no spēles izstāsies. Termiņš: ${time}.`,
  thenComputer: (time) => `Vietu, kuru neviens neieņems, saņems datorspēlētājs. Termiņš: ${time}.`,
  notOnOffer: 'Datoram var atdot tikai piedāvātu vietu. Vispirms aicini aizstājēju ar pogu **Aizstāt**.',
  thenStays: (time) => `Piedāvājuma termiņš: ${time}.`,
  offerPaused: 'Kamēr spēle ir apturēta, piedāvājuma termiņš nebeidzas.',
  yoursOnOffer:
    '⚠️ Tava vieta ir piedāvāta aizstājējam. Kad piedāvājums beigsies, tu to zaudēsi. Lai to paturētu, spied **Esmu tepat**.',
  offerLead: 'Tava vieta ir piedāvāta aizvietotājam.',
  callClosed: 'Aizstājēju vairs nemeklējam.',
  substituted: (name, before) => `**${name}** ieņem vietu, kurā spēlēja ${before}.`,
  satBefore: 'Kam šajā spēlē jau ir bijusi vieta, tas citu ieņemt nevar.',
  lookedBefore: 'Kas ir redzējis šīs spēles noslēpumus, tas nevar tajā ieņemt vietu.',
  notPlaying: 'Šī vieta vairs nav spēlē.',
};
