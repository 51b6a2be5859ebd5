import { counted } from '../../../../lib/lv-grammar.js';
import { enMoves, type enRoles } from '../en/roles.js';

export const lvRoles: typeof enRoles = {
  member: {
    name: 'karteļa dalībnieks',
    title: 'Karteļa dalībnieks',
    short: 'kartelis',
    cast: 'Kartelis',
    called: 'karteļa biedrs',
    typed: 'biedrs, biedre, biedri, dalībnieks, dalībniece, dalībnieki',
    counted: (count) => counted(count, 'karteļa dalībnieks', 'karteļa dalībnieki'),
    you: 'Tu esi **kartelī**.',
    brief: 'Katru nakti kartelis izvēlas vienu spēlētāju, ko izputināt. Dienā izliecies godīgs.',
    rule: 'pazīst pārējos dalībniekus, un katru nakti viņi izvēlas, kuru izputināt.',
    real: 'Īstās lietās tie ir konkurenti, kas slepeni vienojas par cenām, klientiem vai piedāvājumiem iepirkumos.',
    motto: ['Dienā smaidi.', 'Naktī saskaņo cenas.'],
  },
  council: {
    name: 'Konkurences padome',
    title: 'Konkurences padome',
    short: 'Padome',
    cast: 'Konkurences padome',
    called: 'Padome',
    typed: 'padome, padomi, konkurences padome, konkurences padomi, detektīvs, policists',
    counted: () => 'viena Konkurences padome',
    you: 'Tu esi **Konkurences padome**.',
    brief: 'Katru nakti tu pārbaudi vienu spēlētāju un no rīta uzzini, vai viņš ir kartelī.',
    rule: 'katru nakti kādu pārbauda un slepeni uzzina, vai viņš ir kartelī.',
    real: 'Īstās lietās tā ir iestāde, kas bez brīdinājuma pārmeklē uzņēmumus un kurai atrastais ir jāpierāda.',
    motto: ['Viena pārbaude naktī.', 'Bez brīdinājuma.'],
  },
  entrepreneur: {
    name: 'uzņēmējs',
    title: 'Uzņēmējs',
    short: 'uzņēmējs',
    cast: 'Uzņēmēji',
    called: 'uzņēmējs',
    typed: 'uzņēmējs, uzņēmēja, uzņēmēju',
    counted: (count) => counted(count, 'uzņēmējs', 'uzņēmēji'),
    you: 'Tu esi **uzņēmējs**.',
    brief: 'Vēro, kurš par kuru balso, un gudri izmanto savu balsi. Naktī tev tikai jānospiež Gatavs.',
    rule: 'runā un balso, bet naktī spiež Gatavs.',
    real: 'Īstās lietās tie ir godīgie uzņēmumi, ko kartelis izspiež no tirgus, un ar to sūdzībām sākas daudzas izmeklēšanas.',
    motto: ['Godīgas cenas, vērīga acs', 'un viena balss.'],
  },
  bank: {
    name: 'Banka',
    title: 'Banka',
    short: 'Banka',
    cast: 'Banka',
    called: 'Banka',
    typed: 'banka, banku, baņķieris, ārsts',
    counted: () => 'viena Banka',
    you: 'Tu esi **Banka**.',
    brief:
      'Katru nakti tu aizdod vienam citam spēlētājam. Ja kartelis tonakt izvēlas viņu, neviens nebankrotē, un iemeslu neuzzina neviens, pat ne tu. Vienam spēlētājam nevar aizdot divas naktis pēc kārtas.',
    rule: 'katru nakti aizdod citam spēlētājam, kurš tad nevar bankrotēt. Vienu un to pašu nevar izvēlēties divas naktis pēc kārtas.',
    real: 'Īstās lietās tieši kredīts ļauj mazam uzņēmumam pārciest cenu karu vai boikotu.',
    motto: ['Viens aizdevums naktī.', 'Paldies negaidi.'],
  },
  whistleblower: {
    name: 'Trauksmes cēlējs',
    title: 'Trauksmes cēlējs',
    short: 'Trauksmes cēlējs',
    cast: 'Trauksmes cēlējs',
    called: 'Trauksmes cēlējs',
    typed: 'trauksmes cēlējs, trauksmes cēlēja, trauksmes cēlēju',
    counted: () => 'viens Trauksmes cēlējs',
    you: 'Tu esi **Trauksmes cēlējs**.',
    brief:
      'Tev ir viens pavediens, un citu nebūs, tāpēc izvēlies īsto brīdi, kad to atklāt. Naktī tev tikai jānospiež Gatavs.',
    rule: 'sākumā uzzina divus vārdus, no kuriem tieši viens ir kartelī.',
    real: 'Īstās lietās tas ir darbinieks, kurš redzējis daļu no vienošanās un par to ziņo, un likums viņu aizsargā.',
    motto: ['Divi vārdi.', 'Viens no tiem ir vainīgs.'],
    clue: (names) => `Tavs pavediens: ${names}. Tieši viens no viņiem ir kartelī.`,
    clueTold: (names) => `Trauksmes cēlēja pavediens: ${names}.`,
  },
  ringleader: {
    name: 'Barvedis',
    title: 'Barvedis',
    short: 'Barvedis',
    cast: 'Karteļa barvedis',
    called: 'Barvedis',
    typed: 'barvedis, barvede',
    counted: () => 'viens Barvedis',
    you: 'Tu esi **kartelī** un esi tā **Barvedis**.',
    brief:
      'Katru nakti kartelis izvēlas vienu spēlētāju, ko izputināt. Tavi papīri ir tīri: ja Padome tevi pārbauda, tai pasaka, ka esi godīgs.',
    rule: 'ir viens no karteļa dalībniekiem, bet pārbaudē izskatās godīgs.',
    real: 'Īstās lietās tas ir uzņēmums, kas karteli organizē un neko nepieraksta, un par vadīšanu tam sodu palielina.',
    motto: ['Dod pavēles.', 'Turi papīrus tīrus.'],
  },
};

export const lvMoves: typeof enMoves = {
  bankrupt: {
    label: 'Izputināt',
    words: ['izputini', 'izputinu', 'bankrotēt', 'bankrotē', ...enMoves.bankrupt.words],
    ask: () =>
      '**Kuru izputināt?** Vienojieties par vienu vārdu. Nospied to vai raksti `izputināt` un vārdu, to nelokot.',
  },
  inspect: {
    label: 'Pārbaudīt',
    words: ['pārbaudi', 'pārbaudu', 'izmeklēt', 'izmeklē', ...enMoves.inspect.words],
    ask: (removes) =>
      `**Kuru pārbaudīsi?** ${removes ? 'Pieķerts karteļa dalībnieks izstājas.' : 'Pārbaudes dēļ neviens neizstājas, tāpēc tev būs jāpārliecina pārējie.'} Nospied vārdu vai raksti \`pārbaudīt\` un vārdu, to nelokot. No rīta atbildi parādīs poga **Mans panelis**.`,
  },
  lend: {
    label: 'Aizdot',
    words: [
      ...['aizdodu', 'aizdod', 'aizdošu', 'aizdevums', 'glābt', 'glāb', 'glābju'],
      ...['sargāt', 'sargā', 'sargāju', 'aizsargāt', 'aizsargā', 'aizsargāju'],
      ...enMoves.lend.words,
    ],
    ask: () =>
      '**Kuram aizdosi?** Šis spēlētājs šonakt nevarēs bankrotēt. Nospied vārdu vai raksti `aizdot` un vārdu, to nelokot.',
    told: (name) => `Bankas aizdevumu saņēma ${name}.`,
    noted: (name) => `tavu aizdevumu saņēma ${name}`,
  },
};
