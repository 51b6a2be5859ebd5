import type { desk as en } from '../en/desk.js';

export const desk: typeof en = {
  waiting: (count, names) => `**Vēl nav izdarījuši gājienu (${count}):** ${names}`,
  needed: 'Tavai spēlei vajadzīga tava uzmanība.',
  allActed: '**Visi ir izdarījuši gājienu.**',
  above: 'Tavs panelis šajā sarunā rāda pašreizējo stāvokli.',
  silent: (names) =>
    `⚠️ **Klusē jau otro reizi pēc kārtas:** ${names}. Es nevienu neizslēdzu: spied **Aizstāt** vai **Izslēgt**, vai atstāj, kā ir.`,
  prod: (names, phase, narrator) =>
    `${names}: pagājušajā posmā (${phase}) no tevis nebija ziņu. Spēlē tālāk vai nospied pogu, lai ${narrator.toLowerCase()} zina, ka esi šeit.`,

  ask: (narrator) => `Jautāt (${narrator.toLowerCase()})`,
  askTitle: 'Privāts jautājums',
  askLabel: 'Ko tu vēlies uzzināt?',
  askHint: 'To lasa tikai tas, kurš vada šo spēli.',
  asks: (name) => `❓ **${name}** tev privāti jautā:`,
  moreQuestions: (count) => `Pēc šiem gaida vēl jautājumi: ${count}.`,
  answer: (name) => `Atbildēt: ${name}`,
  answerTitle: 'Privāta atbilde',
  answerLabel: 'Tava atbilde',
  answerSent: (name) => `✅ ${name} saņēma tavu atbildi.`,
  youAsked: (narrator) => `❓ **Tavs jautājums, ko lasa ${narrator.toLowerCase()}:**`,
  noAnswerYet: '-# Atbildi saņemsi privātā ziņā, un to parādīs arī poga **Mans panelis**.',
  answered: '💬 **Atbilde:**',
  news: (narrator) => `💬 ${narrator} tev atbildēja.`,
  nobodyToAsk: 'Šajā spēlē tev pašlaik nav kam jautāt. Atbilde var būt zem pogas **Noteikumi**.',
  waitForAnswer: 'Tavs jautājums garāks būt nevar. Nākamo varēsi uzdot, kad uz šo atbildēs.',
  notYours: 'Uz jautājumiem var atbildēt tikai šīs spēles vadītājs.',
  noQuestion: 'Uz šo jautājumu jau ir atbildēts, vai arī jautātājs ir atstājis spēli.',
};
