import { form, nth } from '../../../../lib/lv-grammar.js';
import { numbers } from '../../../../lib/numbers.js';
import type { en } from '../en/reports.js';

const { amount: tokens, ratio: gini, percent, counted } = numbers.lv;

const held = (count: number): string => counted(count, 'žetons', 'žetoni');
const paid = (count: number): string => counted(count, 'žetonu', 'žetonus');

export const lv: typeof en = {
  debrief: {
    title: 'Spēles analīze',
    discuss: '**Pārrunām**',
    caution:
      '⚠️ Tik mazas grupas neko nepierāda. Visu var izskaidrot nejaušība vai viens drosmīgs spēlētājs, tāpēc uztver šos skaitļus kā sarunas sākumu.',
  },
  balance: (count, benchmark) => `${held(count)} (100 punktiem vajag ${tokens(benchmark)})`,
  scoring: {
    simulated:
      '- Finanšu gads: 100 punkti, ja beigās tev ir tik, cik tavs sākuma kapitāls vidēji dod simulētos gados ar tiem pašiem noteikumiem, un proporcionāli vairāk vai mazāk. Kas pamet spēli, saņem 0.',
    'all-built':
      '- Finanšu gads: 100 punkti, ja beigās tev ir tik, cik tavs sākuma kapitāls dotu, visiem vienmēr būvējot, un proporcionāli vairāk vai mazāk. Kas pamet spēli, saņem 0.',
  },
  sealedScoring:
    '- Slepenā ekonomikā katru salīdzina ar to, ko dotu tās vidējais sākuma kapitāls, nevis paša kapitāls.',
  sealedSoFar: 'Līdz gada beigām anonīmai ekonomikai ir redzama tikai Valsts kase.',
  sealedSheets: 'Slepenām ekonomikām ir redzami tikai gala atlikumi, Valsts kase un kopsummas.',
  sheets: {
    players: 'rinda katram „Finanšu gada” spēlētājam',
    economies: 'rinda katrai ekonomikai',
    treasury: 'rinda katrai ekonomikai un kārtai',
    rounds: 'rinda katram spēlētājam un kārtai',
  },
  groups: {
    economy: (tag, cards) => `${tag} · ${cards}`,
    society: (tag, cards, economies) => `${tag} · ${cards} ×${economies}`,
  },
  wealth: {
    title: 'Turība pa kārtām',
    perHeadTitle: 'Vidējā turība pa kārtām',
    treasuryTitle: 'Valsts kases izmaksa katram',
    axis: 'Kārta',
    highest: 'Lielākais',
    middle: 'Mediāna',
    lowest: 'Mazākais',
    seat: (seat) => `Sēdvieta nr. ${seat}`,
    namedSeat: (seat, name) => `${seat} ${name}`,
    player: (seat, name, start, end) => `Sēdvieta nr. ${seat}, ${name}: no ${tokens(start)} līdz **${tokens(end)}**`,
    change: (which, start, end) => `Atlikums (${which.toLowerCase()}): no ${tokens(start)} līdz **${tokens(end)}**`,
    group: (label, start, end) => `- ${label}: no ${tokens(start)} līdz **${tokens(end)}**`,
    someSealed: (economies) =>
      `Šeit nav ${form(economies, 'iekļauta', 'iekļautas')} ${counted(economies, 'slepena ekonomika', 'slepenas ekonomikas')}.`,
    allSealed: 'Atlikumi pa kārtām paliek slepeni, jo tie atklātu izvēles.',
    paid: (each, peak) =>
      `Valsts kase gada laikā katram izmaksāja **${paid(each)}**${peak === null ? '' : `, visvairāk ${nth(peak, 'kārtā')}`}.`,
    paidNothing: 'Valsts kase visu gadu neko neizmaksāja.',
  },
  changes: {
    title: 'Pirms un pēc noteikumu maiņas',
    mark: (welfare) => `${welfare ? 'Ar' : 'Bez'} ${welfare ? 'labklājību' : 'labklājības'}`,
    from: (welfare, round) => `${welfare ? '+' : '−'}labklājība no ${nth(round, 'kārtas')}`,
    period: (first, last, welfare) =>
      `${first === last ? nth(first, 'kārta') : `Kārtas ${first}–${last}`}, ${welfare ? 'ar Labklājības valsti' : 'bez Labklājības valsts'}`,
    paid: (each) => `Valsts kase katram kārtā izmaksāja **${tokens(each)}**`,
    wealth: (before, after) => `vidējā turība mainījās no ${tokens(before)} līdz **${tokens(after)}**`,
    gini: (before, after) => `Džini no ${gini(before)} līdz **${gini(after)}**`,
    attacks: (share) => `uzbrukumi bija **${percent(share)}** no cilvēku izvēlēm`,
    more: (count) => `…un vēl ${count}, visu parāda \`/results export\`.`,
    caution: 'Summas aug līdz ar turību, tāpēc vēlākās kārtas atšķirtos arī bez izmaiņas.',
  },
  societies: {
    title: 'Turība un nevienlīdzība beigās',
    perHead: 'Žetoni uz cilvēku',
    gini: 'Nevienlīdzība (Džini)',
    allBuilt: 'Ja visi būtu būvējuši',
    allGave: 'Ja visi būtu ziedojuši',
    whole: (perHead, giniBefore, giniAfter) =>
      `Gada beigās bija **${held(perHead)}** uz cilvēku. Nevienlīdzība (Džini koeficients) sākumā bija ${gini(giniBefore)}, bet beigās **${gini(giniAfter)}**: 0 nozīmē, ka visiem ir vienādi, bet gandrīz 1, ka viss pieder vienam.`,
    imagined: (built, gave) =>
      `Ja visi katrā kārtā būtu būvējuši: **${tokens(built)}** uz cilvēku. Ja visi būtu ziedojuši: **${tokens(gave)}**.`,
    group: (label, perHead, inequality, built, gave) =>
      `- ${label}: **${tokens(perHead)}** uz cilvēku, Džini ${gini(inequality)} (visiem būvējot ${tokens(built)}, visiem ziedojot ${tokens(gave)})`,
    between: (count) => `- …pa vidu vēl ${count}, visu parāda \`/results export\``,
  },
  actions: {
    title: 'Ko cilvēki izvēlējās',
    manners: { taking: 'Uzbrukšana', building: 'Būvēšana', giving: 'Došana' },
    heading: (choices) => `No ${counted(choices, 'izvēles', 'izvēlēm')}`,
    bar: (count, share) => `${tokens(count)} (${percent(share)})`,
    count: (action, count) => `${action} ×${tokens(count)}`,
    manner: (manner, share, counts) => `${manner} **${percent(share)}**: ${counts.join(', ')}`,
    most: (manner, label, share) => `${manner} visbiežāk: ${label} (${percent(share)}).`,
    leftOut: (choices) =>
      `Kopā ${counted(choices, 'izvēle', 'izvēles')}. Neizdarītās izvēles un datorspēlētāji nav ieskaitīti.`,
    none: 'Nav nevienas cilvēka izvēles, ko skaitīt.',
    withheld: (fewest) =>
      `Slepenu ekonomiku iekļauj tikai tad, ja ${counted(fewest, 'cilvēks', 'cilvēki')} katrs izvēlējās vismaz pusē kārtu, citādi kopsummas atklātu, ko kurš izvēlējās.`,
  },
  questions: {
    onlyIn: (economies, question) =>
      `Tikai ${economies.length === 1 ? 'ekonomikā' : 'ekonomikās'} nr. ${economies.join(', ')}: ${question}`,
    secrecy: (hidden, open) =>
      `Kur izvēles bija slēptas, uzbrukumi bija ${percent(hidden)} cilvēku izvēļu, bet atklātībā ${percent(open)}. Vai tu rīkojies citādi, ja tevi vēro?`,
    welfare: (taxed, untaxed) =>
      `Labklājības valstī beigās bija ${held(taxed.perHead)} uz cilvēku un Džini ${gini(taxed.gini)}, bet bez tās ${tokens(untaxed.perHead)} un ${gini(untaxed.gini)}. Kuru tu izvēlētos, nezinot savu sākuma kapitālu?`,
    unequalStart: (before, after) =>
      `Kur sākums bija nevienlīdzīgs, Džini sākumā bija ${gini(before)}, bet beigās ${gini(after)}. Cik lielā mērā tavu rezultātu noteica sākuma kapitāls un cik tavas izvēles?`,
    lastRound: (last, earlier) =>
      `Pēdējā kārtā uzbrukumi bija ${percent(last)} cilvēku izvēļu, bet pirms tam ${percent(earlier)}. Kas mainās, ja rītdienas nav?`,
    revenge: (count) =>
      `Cilvēki uzbrucējam jau nākamajā kārtā deva prettriecienu ${counted(count, 'reizi', 'reizes')}. Vai atriebība uzturēja kārtību vai sāka naidu?`,
    vandalism: (destroyed) =>
      `Cilvēki postot iznīcināja ${paid(destroyed)} un ar to neieguva nevienu. Kāpēc tērēt gājienu, lai cits kļūtu nabagāks?`,
    taking: (attacks, choices) =>
      `Uzbrukumi, kas jaunus žetonus nerada, bija ${tokens(attacks)} no ${counted(choices, 'cilvēku izvēles', 'cilvēku izvēlēm')}. Kāds noteikums tos padarītu neizdevīgus?`,
    peace: 'Visu gadu neviens nezaga un nepostīja. Kas uzturēja mieru, un vai tas noturētos starp svešiniekiem?',
    onlyComputers: (attacks) =>
      `Datorspēlētāji uzbruka ${counted(attacks, 'reizi', 'reizes')}, bet cilvēki ne reizi. Kāpēc neviens neatbildēja ar to pašu?`,
    shortOfGiving: (actual, gave) =>
      `Beigās jums bija ${held(actual)} uz cilvēku, bet, visiem ziedojot, būtu ${tokens(gave)}. Kas traucēja?`,
    matchedGiving: (actual, gave) =>
      `Beigās jums bija ${held(actual)} uz cilvēku, ne mazāk kā tad, ja visi ziedotu (${tokens(gave)}). Kā tas izdevās?`,
    gap: (most, least) =>
      `Bagātākajam beigās bija ${held(most)}, bet nabagākajam ${tokens(least)}. Vai šī starpība ir pelnīta?`,
    level: (each) => `Beigās katram bija ${held(each)}. Kāpēc neviens neizrāvās priekšā, ja uzvar tikai bagātākais?`,
    treasury: (each) =>
      `Valsts kase katram izmaksāja ${paid(each)}, arī tiem, kas neko neiemaksāja. Vai tas ir taisnīgi?`,
    emptyTreasury:
      'Valsts kasē ne reizi nepietika, lai katram izmaksātu žetonu. Kas būtu vajadzīgs, lai to piepildītu?',
  },
};
