import { form, nth } from '../../../lib/lv-grammar.js';
import { numbers } from '../../../lib/numbers.js';
import type { en } from './en.js';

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
  balance: held,
  scoring:
    '- Finanšu gads: 100 punkti, ja beigās tev ir tik, cik tavs sākuma kapitāls dotu, visiem vienmēr būvējot, un proporcionāli vairāk vai mazāk. Kas pamet spēli, saņem 0.',
  sealedScoring:
    '- Slepenā ekonomikā katru salīdzina ar to, ko dotu tās vidējais sākuma kapitāls, nevis paša kapitāls.',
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
    seat: (seat) => `Vieta nr. ${seat}`,
    namedSeat: (seat, name) => `${seat} ${name}`,
    player: (seat, name, start, end) => `Vieta nr. ${seat}, ${name}: no ${tokens(start)} līdz **${tokens(end)}**`,
    change: (which, start, end) => `Atlikums (${which.toLowerCase()}): no ${tokens(start)} līdz **${tokens(end)}**`,
    group: (label, start, end) => `- ${label}: no ${tokens(start)} līdz **${tokens(end)}**`,
    someSealed: (economies) =>
      `Šeit nav ${form(economies, 'iekļauta', 'iekļautas')} ${counted(economies, 'slepena ekonomika', 'slepenas ekonomikas')}.`,
    allSealed: 'Atlikumi pa kārtām paliek slepeni, jo tie atklātu izvēles.',
    paid: (each, round) =>
      `Valsts kase gada laikā katram izmaksāja **${paid(each)}**, visvairāk ${nth(round, 'kārtā')}.`,
    paidNothing: 'Valsts kase visu gadu neko neizmaksāja.',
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
    leftOut: 'Neizdarītās izvēles un datorspēlētāji nav ieskaitīti.',
    none: 'Nav nevienas cilvēka izvēles, ko skaitīt.',
    withheld: (fewest) =>
      `Slepena ekonomika, kurā ir mazāk nekā ${counted(fewest, 'cilvēks', 'cilvēki')}, nav iekļauta, jo kopsummas atklātu, ko kurš izvēlējās.`,
  },
  questions: {
    secrecy: (hidden, open) =>
      `Kur neviens neredzēja, uzbrukumi bija ${percent(hidden)} izvēļu, bet atklātībā ${percent(open)}. Vai tu rīkojies citādi, ja tevi vēro?`,
    welfare: (taxed, untaxed) =>
      `Labklājības valstī beigās bija ${held(taxed.perHead)} uz cilvēku un Džini ${gini(taxed.gini)}, bet bez tās ${tokens(untaxed.perHead)} un ${gini(untaxed.gini)}. Kuru tu izvēlētos, nezinot savu sākuma kapitālu?`,
    unequalStart: (before, after) =>
      `Kur sākums bija nevienlīdzīgs, Džini sākumā bija ${gini(before)}, bet beigās ${gini(after)}. Cik lielā mērā tavu rezultātu noteica sākuma kapitāls un cik tavas izvēles?`,
    lastRound: (last, earlier) =>
      `Pēdējā kārtā uzbrukumi bija ${percent(last)} izvēļu, bet pirms tam ${percent(earlier)}. Kas mainās, ja rītdienas nav?`,
    revenge: (count) =>
      `Upuris jau nākamajā kārtā deva prettriecienu ${counted(count, 'reizi', 'reizes')}. Vai atriebība uzturēja kārtību vai sāka naidu?`,
    vandalism: (destroyed) =>
      `Postītāji iznīcināja ${paid(destroyed)} un neieguva nevienu. Kāpēc tērēt gājienu, lai cits kļūtu nabagāks?`,
    taking: (attacks, choices) =>
      `Uzbrukumi, kas jaunus žetonus nerada, bija ${tokens(attacks)} no ${counted(choices, 'izvēles', 'izvēlēm')}. Kāds noteikums tos padarītu neizdevīgus?`,
    peace:
      'Starp šeit skaitītajām izvēlēm nebija ne zagšanas, ne postīšanas. Kas uzturēja mieru, un vai tas noturētos starp svešiniekiem?',
    shortOfGiving: (actual, gave) =>
      `Beigās jums bija ${held(actual)} uz cilvēku, bet, visiem ziedojot, būtu ${tokens(gave)}. Kas traucēja?`,
    matchedGiving: (actual, gave) =>
      `Beigās jums bija ${held(actual)} uz cilvēku, ne mazāk kā tad, ja visi ziedotu (${tokens(gave)}). Kā tas izdevās?`,
    gap: (most, least) =>
      `Bagātākajam beigās bija ${held(most)}, bet nabagākajam ${tokens(least)}. Vai šī starpība ir pelnīta?`,
    level: (each) => `Beigās katram bija ${held(each)}. Kāpēc neviens neizrāvās priekšā, ja uzvar tikai bagātākais?`,
    treasury: (each) =>
      `Valsts kase katram izmaksāja ${paid(each)}, arī tiem, kas neko neiemaksāja. Vai tas ir taisnīgi?`,
    emptyTreasury: 'Valsts kase visu gadu neko neizmaksāja. Kas tevi pamudinātu dot, negaidot citus?',
  },
};
