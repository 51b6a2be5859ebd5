import { and, counted, nth } from '../../../lib/lv-grammar.js';
import { en } from './en.js';

const withVotes = (count: number): string => `ar ${counted(count, 'balsi', 'balsīm')}`;

function verb(key: keyof typeof en.verbs, label: string, words: string[]): { label: string; words: string[] } {
  return { label, words: [...words, ...en.verbs[key].words] };
}

export const lv: typeof en = {
  about: {
    title: 'Kartelis',
    pitch:
      'Slepens kartelis katru nakti izputina vienu godīgu uzņēmumu. Runā, atrodi tā dalībniekus un izbalso tos, pirms tie pārņem tirgu.',
    narrator: 'Vadītājs',
    release: 'Atklāt',
    lengths: {
      night: { label: 'Nakts ilgums', hint: 'Cik ilga ir nakts, piemēram, 90 s vai 12 stundas' },
      day: { label: 'Dienas ilgums', hint: 'Cik ilga ir diena, piemēram, 5 min vai 1 diena' },
      speech: { label: 'Runas ilgums', hint: 'Cik ilgs ir pēdējais vārds, piemēram, 30 s vai 6 stundas' },
      revote: { label: 'Pārbalsošanas ilgums', hint: 'Cik ilga ir pārbalsošana, piemēram, 30 s vai 6 stundas' },
    },
    rules: [
      '**Lomas ir slepenas.** Nekad neatklāj savējo. Apmēram trešdaļa no jums ir kartelis, viens ir Konkurences padome, bet pārējie ir uzņēmēji. Padome un uzņēmēji kopā ir *tirgus*.',
      '',
      '**Naktī** kartelis izvēlas, kuru izputināt. Padome kādu pārbauda, un šādi pieķerts karteļa dalībnieks izstājas. Uzņēmēji spiež Gatavs.',
      '',
      '**Dienā** visi runā un atklāti balso. Tas, par kuru nobalso vairāk nekā puse spēlētāju, atklāj savu lomu un izstājas. Ja balsis dalās līdzīgi, seko pēdējais vārds un pārbalsošana.',
      '',
      '**Tirgus uzvar**, kad nav palicis neviens karteļa dalībnieks. **Kartelis uzvar**, kad tam ir tikpat spēlētāju, cik tirgum.',
      '',
      '„Kartelis” ir Latvijas Konkurences padomes izglītojoša spēle. Mēs ar padomi neesam saistīti.',
    ],
    rulings: [
      '- Ja spēlētāju ir 6 līdz 8, kartelī ir 2 dalībnieki, bet, ja 9 vai 10, tad 3. Tas var izputināt arī Padomi.',
      '- Ja dalībnieki nevienojas, izput visbiežāk nosauktais, bet neizšķirtu izšķir senākā izvēle.',
      '- Bankrots un pārbaude notiek reizē. Rītā paziņo, kurš izstājās, bet ne to, kāpēc.',
      '- Balsi drīkst mainīt vai atsaukt, un drīkst atturēties. Kāds izstājas tikai tad, ja par to ir vairāk balsu nekā to, kas atturas.',
      '- Vienīgais līderis bez vairākuma paliek, ja vien rīkotājs nav izvēlējies relatīvo vairākumu.',
      '- Kandidāti pārbalsošanā nebalso, un pēc otra neizšķirta neviens neizstājas.',
      '- Ja trīs pilnas dienas neviens neizstājas, spēle beidzas neizšķirti.',
      '- Kas pamet spēli, izstājas uzreiz un lomu neatklāj. Kas izstājies, uzvar vai zaudē kopā ar savu pusi.',
    ],
  },
  phases: {
    night: (day) => nth(day, 'nakts'),
    day: (day) => nth(day, 'diena'),
    speech: (day) => `Pēdējais vārds, ${nth(day, 'diena')}`,
    revote: (day) => `Pārbalsošana, ${nth(day, 'diena')}`,
    over: () => 'Spēle beigusies',
  },
  roles: { cartel: 'karteļa dalībnieks', council: 'Konkurences padome', entrepreneur: 'uzņēmējs' },
  settings: {
    vote: { label: 'Balsošanas kārtība', hint: 'Vai vienīgā līdera izbalsošanai vajag vairākumu' },
    early: { label: 'Beigt agrāk', hint: 'Beigt posmu, tiklīdz tas ir izšķirts (parasti ieslēgts)' },
    causes: { label: 'Iemesli rītā', hint: 'Rītā pateikt, kāpēc katrs izstājās (parasti izslēgts)' },
  },
  voteRules: { majority: 'Vairākums: vairāk nekā puse', plurality: 'Relatīvais vairākums: visvairāk balsu' },
  summary: {
    majority: 'Lai kādu izbalsotu, vajag vairāk nekā pusi balsu.',
    plurality: 'Izstājas tas, kuram dienas beigās ir visvairāk balsu.',
    full: 'Katrs posms ilgst līdz termiņam.',
    causes: 'Rītā paziņo, kāpēc katrs izstājās.',
  },
  refusals: {
    over: 'Šī spēle ir beigusies.',
    left: 'Tu no šīs spēles izstājies, tāpēc gājienu tev vairs nav. Tavas puses rezultāts joprojām ir arī tavs.',
    self: 'Sevi nosaukt nevar.',
    'target-gone': 'Šis spēlētājs vairs nav spēlē.',
    partner: 'Tas ir tavs karteļa partneris. Izvēlies kādu no tirgus.',
    'not-at-night': 'Ir nakts, tāpēc balsošana nenotiek. Tavs nakts gājiens ir panelī.',
    'night-cartel': 'Naktī tev jāizvēlas, kuru izputināt.',
    'night-council': 'Naktī tev kāds jāpārbauda.',
    'night-entrepreneur': 'Naktī tev jānospiež Gatavs.',
    'not-by-day': 'Ar šo gājienu jāpagaida. Pašlaik notiek balsošana.',
    'not-in-speeches': 'Kandidāti saka pēdējo vārdu. Pēc tam būs pārbalsošana.',
    'not-speaking': 'Runu pabeigt var tikai kandidāts.',
    nominee: 'Kandidāti pārbalsošanā nebalso.',
    'not-nominated': 'Pārbalsošanā var balsot tikai par kandidātiem.',
    'no-pass': 'Pārbalsošanā atturēties nevar. Balso par kandidātu vai nebalso vispār.',
    'no-vote': 'Tev nav balss, ko atsaukt.',
  },
  verbs: {
    bankrupt: verb('bankrupt', 'Izputināt', ['izputini', 'izputinu', 'bankrotēt', 'bankrotē']),
    inspect: verb('inspect', 'Pārbaudīt', ['pārbaudi', 'pārbaudu', 'izmeklēt', 'izmeklē']),
    ready: verb('ready', 'Gatavs', ['gatava', 'esmu gatavs', 'esmu gatava']),
    vote: verb('vote', 'Balsot', ['balso', 'balsoju', 'balsot par', 'balso par', 'balsoju par']),
    // /vote puts "vote" before whatever was typed, which may be a button's label.
    pass: verb('pass', 'Atturēties', ['atturies', 'atturos', 'izlaist', 'izlaid', 'vote atturēties', 'vote atturos']),
    unvote: verb('unvote', 'Atsaukt', [
      'atsauc',
      'atsaucu',
      'atsaukt balsi',
      'atsauc balsi',
      'atsaucu balsi',
      'vote atsaukt',
    ]),
    rest: verb('rest', 'Man viss', ['beigt runu', 'beidz runu', 'beidzu runu']),
  },
  news: {
    dealt: (players, cartel) =>
      `Lomas ir izdalītas. Jūs esat ${players}, un jūsu vidū ir **${counted(cartel, 'karteļa dalībnieks', 'karteļa dalībnieki')}** un viena Konkurences padome. Nekad neatklāj savu lomu.`,
    night: 'Tirgus ir slēgts, un katram jāizdara slepens gājiens. Skaties privātajās ziņās vai spied **Mans panelis**.',
    dayOver: (day) => `**${nth(day, 'diena')} ir galā.**`,
    dawnTitle: (day) => nth(day, 'rīts'),
    nobodyLeft: 'Šorīt durvis ver visi uzņēmumi. Neviens neizstājās.',
    left: (names, count) =>
      count === 1 ? `Tirgu atstāj ${names}.` : `Tirgu atstāj ${counted(count, 'spēlētājs', 'spēlētāji')}: ${names}.`,
    bankrupt: (name) => `${name} bankrotēja.`,
    caught: (name) => `${name} bija kartelī un iekrita Padomes pārbaudē.`,
    checkPanel: 'Viss, ko naktī uzzināji, ir tavā panelī.',
    votedOut: (name, count, role) => `${name} izstājas ${withVotes(count)} un atklāj savu lomu: **${role}**.`,
    tie: (names, count) => `Neizšķirts: ${names} saņēma pa ${counted(count, 'balsij', 'balsīm')}.`,
    quit: (name) => `${name} pamet spēli, lomu neatklājot. Balsis un izvēles par šo spēlētāju vairs neskaitās.`,
    spared: {
      'no-votes': 'Neviens nebalsoja, tāpēc visi paliek.',
      passed: 'Nevienam nebija vairāk balsu nekā to, kas atturējās, tāpēc visi paliek.',
      'no-majority': 'Nevienam nebija vairākuma, tāpēc visi paliek.',
      'all-tied': 'Visiem ir vienāds balsu skaits, tāpēc visi paliek.',
      'tied-again': 'Arī pārbalsošanā ir neizšķirts, tāpēc visi paliek.',
      'called-off': 'Pārbalsošana vairs nevar notikt, tāpēc diena beidzas.',
    },
    readAloud: (news) => `Pār tirgu aust saule. ${news}`,
    noPick: 'Kartelis nevienu nenosauca.',
    picked: (name) => `Karteļa dēļ bankrotēja ${name}.`,
    inspected: (name, cartel) => `Padomes pārbaude: ${name} ${cartel ? 'ir kartelī un izstājas' : 'nav kartelī'}.`,
  },
  votes: {
    tally: (count, needed) => (count > needed ? `${count}, vairākums` : `${count} no ${needed}`),
    votes: (voter, name, tally) => `${voter} balso: **${name}**, ${tally}.`,
    passes: (voter, tally) => `${voter} **atturas**: ${tally}.`,
    moves: (voter, from, to, tally) => `${voter} maina balsi: ${from} → **${to}**, ${tally}.`,
    withdraws: (voter, name, tally) => `${voter} atsauc balsi: **${name}**, ${tally}.`,
    stopsPassing: (voter, tally) => `${voter} vairs **neatturas**: ${tally}.`,
    danger: (name) => `Vēl viena balss, un ${name} izstājas.`,
  },
  board: {
    talk: 'Apspriedieties. Izturies kā godīgs uzņēmējs, aizstāvi godīgu konkurenci un izvēlies, kuram jāizstājas.',
    revote: (names) => `Kandidāti ir ${names}. Viņi nebalso, un izstājas tas, kuram visvairāk balsu.`,
    count: (name, count, voters) => `**${name} ${count}**: ${voters}`,
    noVotes: 'Balsu vēl nav.',
    notVoting: (names) => `Nebalso: ${names}`,
    needed: (count) => `Izbalsot var ${withVotes(count)}.`,
    wouldLeave: (name) => `Ja balsošana beigtos tagad, izstātos ${name}.`,
    wouldTie: (names) => `Ja balsošana beigtos tagad, pārbalsošanā nonāktu ${names}.`,
    wouldSpare: 'Ja balsošana beigtos tagad, visi paliktu.',
    drawLooms: 'Ja šodien neviens neizstāsies, spēle beigsies neizšķirti.',
    speeches: 'Katrs kandidāts drīkst teikt pēdējo vārdu. Tad pārējie vēlreiz balso par kādu no viņiem.',
    turn: (name, time) => `${name} runā no ${time}`,
    speaking: (name) => `${name} drīkst runāt`,
    rested: (name) => `${name} runu pabeidza`,
    speak: 'Rakstīt runu',
  },
  status: {
    living: (count, names) => `**Tirgū (${count}):** ${names}`,
    left: (names) => `**Izstājās:** ${names}`,
    night: 'Tirgus uz nakti ir slēgts.',
  },
  panel: {
    you: {
      cartel: 'Tu esi **kartelī**. Tu uzvari, kad kartelim ir tikpat spēlētāju, cik tirgum.',
      council: 'Tu esi **Konkurences padome**. Tu uzvari kopā ar tirgu, kad nav palicis neviens karteļa dalībnieks.',
      entrepreneur: 'Tu esi **uzņēmējs**. Tu uzvari kopā ar tirgu, kad nav palicis neviens karteļa dalībnieks.',
    },
    partners: (names) => `Kopā ar tevi kartelī: ${names}.`,
    gone: (name) => `${name} (izstājās)`,
    cover: 'Nekad neatklāj savu lomu. Izturies kā godīgs uzņēmējs un aizstāvi godīgu konkurenci.',
    finding: (day, name, cartel) =>
      `Pārbaude ${nth(day, 'naktī')}: ${name} ${cartel ? '**bija kartelī**' : '**nav** kartelī'}.`,
    ask: {
      cartel:
        '**Kuru izputināt?** Vienojieties par vienu vārdu. Nospied to vai raksti `izputināt` un vārdu, to nelokot.',
      council:
        '**Kuru pārbaudīsi?** Pieķerts karteļa dalībnieks izstājas. Nospied vārdu vai raksti `pārbaudīt` un vārdu, to nelokot. Atbilde šeit parādīsies no rīta.',
      entrepreneur:
        '**Spied Gatavs** vai raksti `gatavs`. Naktī rīkojas visi, lai neviens nevarētu uzminēt citu lomas.',
    },
    partnerPick: (name, target) => `${name} izvēlējās mērķi: ${target}.`,
    partnerWaits: (name) => `${name} vēl domā.`,
    askVote: '**Kuram jāizstājas?** Tavu balsi redz visi.',
    askSpeech: '**Tu esi kandidāts.** Saki pēdējo vārdu un tad spied Man viss.',
    listen: 'Kandidāti saka pēdējo vārdu.',
    noRevote: 'Tu esi kandidāts, tāpēc balso pārējie.',
    out: {
      bankrupt: 'Kartelis tevi izputināja.',
      inspection: 'Padome tevi pieķēra.',
      vote: 'Tevi izbalsoja.',
      quit: 'Tu pameti spēli.',
    },
    stillCounts: 'Tavas puses rezultāts joprojām ir arī tavs. Lūdzu, paturi pie sevis to, ko zini.',
  },
  saved: {
    pick: (name) => `Saglabāts: **${name}**.`,
    change: 'Līdz posma beigām vari pārdomāt.',
    ready: 'Saglabāts: **Gatavs**.',
    vote: (name) => `Saglabāts: tavu balsi saņem **${name}**.`,
    pass: 'Saglabāts: tu **atturies**.',
    rest: 'Saglabāts: tava runa ir galā.',
    withdrawn: 'Saglabāts: tava balss ir atsaukta.',
  },
  ending: {
    market: 'Uzvar tirgus',
    cartel: 'Uzvar kartelis',
    draw: 'Neizšķirts',
    unfinished: '„Kartelis” beidzās pirms laika',
    why: {
      market: 'Nav palicis neviens karteļa dalībnieks. Cenas krīt, un pircējiem atkal ir izvēle.',
      cartel: 'Kartelim ir tikpat spēlētāju, cik tirgum. Vairs nav neviena, kas piedāvātu lētāk.',
      draw: 'Pagāja trīs pilnas dienas, un neviens neizstājās.',
    },
    cast: { cartel: 'Kartelis', council: 'Konkurences padome', entrepreneur: 'Uzņēmēji' },
    story: '**Kā tas notika**',
    quietNight: 'Nekas nenotika.',
    quietDay: 'Nevienu neizbalsoja.',
    votedOut: (name, role) => `Pēc balsojuma izstājās ${name} (${role}).`,
    quit: (name) => `${name} pameta spēli.`,
  },
  lesson: {
    title: 'Kāpēc karteļi kaitē',
    lines: [
      '**Īsti karteļi** ir konkurenti, kas slepeni vienojas par cenām, sadala klientus vai saskaņo piedāvājumus iepirkumos. Pircēji par to pašu maksā vairāk, bet godīgus uzņēmumus izspiež no tirgus.',
      'Karteļus atklāj pārbaudes, pārāk līdzīgi piedāvājumi un ļoti bieži kāds no pašu vidus: *iecietības programma* ļauj pirmajam, kurš atzīstas, izvairīties no naudas soda.',
    ],
  },
  club: {
    needsThreads:
      '„Karteļa” klubs spēlē pavedienos, tāpēc vajag teksta kanālu, kurā varu tos veidot. Skaties `/setup check`.',
    otherOption: 'Sagataves un kārtas ir „Finanšu gadam”, nevis „Kartelim”.',
  },
  reports: {
    roles: { cartel: 'Karteļa dalībnieks', council: 'Konkurences padome', entrepreneur: 'Uzņēmējs' },
    scoring: (size, market, cartel, draw) =>
      `- Kartelis: jo grūtāka uzvara, jo vairāk punktu. Ja ir ${counted(size, 'spēlētājs', 'spēlētāji')}, uzņēmējs vai Padome par uzvaru saņem ${market}, bet karteļa dalībnieks ${cartel}. Neizšķirts dod ${draw}.`,
    players: 'rinda katram „Karteļa” spēlētājam',
    votes: 'rinda katrai balsij, kas bija spēkā balsošanas beigās',
  },
  peek: {
    title: 'Visas lomas',
    picked: (name) => `mērķis: ${name}`,
    ready: 'gatavs',
    left: 'izstājās',
  },
  and,
};
