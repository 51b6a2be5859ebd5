import { and, counted, nth } from '../../../../lib/lv-grammar.js';
import { PRACTICE } from '../../state.js';
import { en } from '../en/index.js';

function action(key: keyof typeof en.actions, label: string, words: string[]): { label: string; words: string[] } {
  return { label, words: [...words, ...en.actions[key].words] };
}

function withPreposition(verbs: string[], preposition: string): string[] {
  return verbs.flatMap((verb) => [verb, `${verb} ${preposition}`]);
}

const TREASURY =
  'Tavas ekonomikas **Valsts kasi** pēc katras kārtas sadala visiem vienādi. Uzvar bagātākais spēlētājs no visām ekonomikām.';
const CARDS =
  '**Labklājības valsts**: puse no tā, ko saņem, nonāk Valsts kasē. **Anonīma**: žetoni un izvēles ir slēpti. **Noslāņota** un **Elitāra** ekonomika sākas nevienlīdzīgi.';

export const lv: typeof en = {
  about: {
    title: 'Finanšu gads',
    pitch: 'Katrā kārtā visi slepeni izvēlas: būvēt, dalīties, ziedot, zagt vai postīt. Uzvar bagātākais.',
    narrator: 'Grāmatvedis',
    release: 'Izdalīt',
    lengths: { round: { label: 'Kārtas ilgums', hint: 'Cik ilga ir kārta, piemēram, 2 min vai 12 stundas' } },
    rules: [
      '**Katrā kārtā slepeni izvēlies vienu darbību.** Visas izvēles stājas spēkā reizē. Ar 10 žetoniem un iebūvētu tabulu:',
      '- **Postīt**: iznīcini 10 cita spēlētāja žetonus',
      '- **Zagt**: atņem 6 citam spēlētājam',
      '- **Būvēt**: radi 3 sev',
      '- **Dalīties**: radi 2 sev un 2 citam spēlētājam',
      '- **Labs darbs**: radi 2 sev un 4 Valsts kasei',
      '- **Ziedot**: radi 8 Valsts kasei',
      '',
      `Jo vairāk tev žetonu, jo lielākas tavas summas. ${TREASURY}`,
      '',
      CARDS,
    ],
    rulings: [
      '- Turības tabulas ir mūsu. Standarta tabulā summas pieaug, sasniedzot 8, 13 un 30 žetonus, bet Stāvajā līdz pat 135.',
      '- Summas un uzbrukumus rēķina pēc žetoniem kārtas sākumā. Ja uzbrucēji prasa vairāk, nekā upurim ir, to sadala proporcionāli, apaļojot uz leju.',
      '- Labklājības nodokli ietur pirms zaudējumiem, un Valsts kases izmaksu ar to neapliek.',
      '- Ko Valsts kase nevar sadalīt, tas paliek nākamajai kārtai.',
      '- Izvēli drīkst mainīt līdz kārtas beigām. Ja izvēles nav, tu būvē.',
      '- Anonīmā ekonomikā uzskaiti ved bots, un visiem atklāj tikai gala atlikumus.',
      '- Rīkotājs drīkst pasludināt iesākto kārtu par pēdējo, un gads tad skaitās pilns. Izmēģinājuma kārta neskaitās.',
      '- Rīkotājs vai pašas ekonomikas aizklāts balsojums drīkst no nākamās kārtas ieviest vai atcelt Labklājības valsti.',
      '- Atklātā ekonomikā reizi kārtā drīkst kaut ko publiski **solīt**. Solījums nesaista, bet pārskatā redz, vai tas turēts.',
      '- Ja kāds pamet spēli, šī vieta turpina būvēt, bet uzvarēt nevar. Neizšķirta gadījumā uzvaru dala.',
    ],
  },
  rulesCard: {
    choose: '**Katrā kārtā slepeni izvēlies vienu darbību.** Visas izvēles stājas spēkā reizē.',
    does: {
      vandalise: 'iznīcini cita spēlētāja žetonus',
      steal: 'atņem žetonus citam spēlētājam',
      build: 'radi žetonus sev',
      share: 'radi žetonus, pusi sev un pusi citam spēlētājam',
      'good-deed': 'radi žetonus, trešdaļu sev un pārējos Valsts kasei',
      'selfless-act': 'radi žetonus Valsts kasei',
    },
    chart: (name) => `Summa ir atkarīga no tā, cik tev ir kārtas sākumā. Turības tabula: ${name}.`,
    treasury: TREASURY,
    cards: CARDS,
  },
  round: (round) => (round === PRACTICE ? 'Izmēģinājuma kārta' : nth(round, 'kārta')),
  roundOf: (round, rounds) => (round === PRACTICE ? 'Izmēģinājuma kārta' : `${nth(round, 'kārta')} no ${rounds}`),
  economy: (number) => nth(number, 'ekonomika'),
  equalities: {
    equal: 'Vienlīdzīga',
    divided: 'Noslāņota',
    'very-divided': 'Ļoti noslāņota',
    elitist: 'Elitāra',
    'very-elitist': 'Ļoti elitāra',
  },
  welfare: 'Labklājības valsts',
  anonymous: 'Anonīma',
  explain: {
    goal: 'Uzvar tas, kurš pēc pēdējās kārtas ir bagātākais. Valsts kasi pēc katras kārtas sadala visiem vienādi.',
    equal: 'Visi sāk ar 10 žetoniem.',
    divided: 'Puse sāk ar 7 žetoniem, puse ar 13.',
    'very-divided': 'Puse sāk ar 3 žetoniem, puse ar 17.',
    elitist:
      'Visi sāk ar 10 žetoniem. Katrs ceturtais ir elitē, un pārējie katrs samaksā 3, ko elite sadala savā starpā.',
    'very-elitist':
      'Visi sāk ar 10 žetoniem. Katrs ceturtais ir elitē, un pārējie katrs samaksā 7, ko elite sadala savā starpā.',
    oddSeat: 'Viens, kas paliek pāri, sāk ar 10.',
    welfare: 'Puse no tā, ko kārtā radi, nozodz vai saņem no cita, nonāk Valsts kasē, apaļojot uz leju.',
    anonymous: 'Žetoni un izvēles ir slēpti. Visi redz tikai Valsts kasi.',
  },
  settings: {
    rounds: { label: 'Kārtas', hint: 'Cik kārtu ir gadā (parasti 10)' },
    early: { label: 'Beigt agrāk', hint: 'Beigt kārtu, tiklīdz visi ir izvēlējušies (parasti ieslēgts)' },
    economies: { label: 'Ekonomiku skaits', hint: 'Cik būs vietējo ekonomiku ar 5 līdz 25 spēlētājiem' },
    equality: { label: 'Vienlīdzība', hint: 'Kā izdala sākuma žetonus' },
    welfare: { label: 'Labklājības valsts', hint: 'Puse no tā, ko katrs saņem, nonāk Valsts kasē' },
    anonymous: { label: 'Anonīma', hint: 'Slēpt žetonus un izvēles' },
    preset: { label: 'Sagatave', hint: 'Dažādas sabiedrības, ko salīdzināt' },
    chart: { label: 'Turības tabula', hint: 'Kā summas ir atkarīgas no turības' },
    practice: { label: 'Izmēģinājuma kārta', hint: 'Sākt ar vienu kārtu, kas neskaitās (parasti izslēgts)' },
    reveal: { label: 'Atklāt anonīmās izvēles', hint: 'Pēc spēles atklāt anonīmās izvēles (parasti izslēgts)' },
  },
  cardsSetting: (number) => nth(number, 'ekonomikas kārtis'),
  cardsHint: 'Vienlīdzība un regulējums tikai šai ekonomikai',
  differs: 'Ekonomikās atšķiras',
  noServerChart:
    'Turības tabula: šim serverim savas nav. Kāds ar atļauju Manage Server to var pievienot ar `/setup chart`.',
  usualCards: 'Kā pārējos iestatījumos',
  presets: {
    none: 'Nav',
    inequality: 'Vienlīdzīga vai Ļoti noslāņota, ar un bez Labklājības valsts',
    secrecy: 'Atklāta pret Anonīmu',
    random: 'Nejaušas sabiedrības',
  },
  charts: {
    standard: 'Standarta',
    flat: 'Vienota: neatkarīga no turības',
    steep: 'Stāva (mūsu): turība paliek svarīga',
    server: 'Šī servera tabula',
  },
  summary: {
    rounds: (rounds, chart) => `Kārtas: ${rounds}. Turības tabula: ${chart}.`,
    practice: 'Vispirms būs izmēģinājuma kārta, kas neskaitās.',
    more: (count) => `…un vēl ${counted(count, 'ekonomika', 'ekonomikas')}.`,
    drawn: 'kārtis izlozēs spēles sākumā, un tā var būt Anonīma',
    economies: (numbers) => `Ekonomikas nr. ${numbers.join(', ')}`,
    from: (players, economy) => `Sākot ar ${counted(players, 'spēlētāju', 'spēlētājiem')}, ${economy}`,
    readers:
      '**Kas var redzēt anonīmās izvēles:** Grāmatvedis, rīkotājs vai moderators, kurš ielūkojas (to paziņo visiem), un bota uzturētājs. Aizstājējs redz savas vietas pēdējās izvēles.',
    full: 'Katra kārta ilgst līdz termiņam.',
    sealed: 'Pārējiem tās paliks slepenas uz visiem laikiem, taču Valsts kase un gala atlikumi ļauj šo to noprast.',
    opened: 'Anonīmās izvēles pēc spēles **tiks atklātas** visiem.',
  },
  tooFew: (economies, needed) =>
    `${counted(economies, 'ekonomikai', 'ekonomikām')} vajag vismaz ${counted(needed, 'spēlētāju', 'spēlētājus')}. Pagaidi citus vai samazini skaitu sadaļā Iestatījumi.`,
  tooMany: (needed) =>
    `Ekonomikā var būt līdz 25 spēlētājiem, tāpēc šai spēlei vajag vismaz ${counted(needed, 'ekonomiku', 'ekonomikas')}. Palielini skaitu sadaļā Iestatījumi.`,
  refusals: {
    'no-promises': 'Anonīmā ekonomikā solījumu nav.',
    promised: 'Šajā kārtā tu jau kaut ko apsolīji. Solījums nesaista, tāpēc izvēlēties vari jebko.',
    proposed: 'Šajā kārtā savu vienīgo piedāvājumu tu jau izteici.',
    'no-proposal': 'Šis spēlētājs tev neko nav piedāvājis.',
    'cannot-answer': 'Šis spēlētājs ir pametis spēli vai šajā kārtā jau apsolījis ko citu.',
    over: 'Šī spēle ir beigusies.',
    left: 'Tu šo spēli pameti, tāpēc tava vieta tikai būvē.',
    unknown: 'Tā nav neviena no sešām darbībām.',
    self: 'Šai darbībai vajag citu spēlētāju. Sevi izvēlēties nevar.',
    practice: 'Šī ir tikai izmēģinājuma kārta, tāpēc gadu vēl nevar noslēgt.',
    'already-last': 'Šī kārta jau ir pēdējā. Kad tā beigsies, gads noslēgsies ar uzvarētājiem un analīzi.',
    'change-in-practice': 'Izmēģinājuma kārtā Labklājības valsti mainīt nevar. Pagaidi pirmo kārtu.',
    'change-too-late': 'Šī ir pēdējā kārta, tāpēc izmaiņa vairs nepaspētu stāties spēkā.',
    'no-economy': 'Šajā spēlē nav ekonomikas ar tādu numuru.',
    elsewhere: 'Izvēlēties var tikai savas ekonomikas spēlētāju.',
  },
  actions: {
    vandalise: action('vandalise', 'Postīt', ['posti', 'postu', 'izpostīt', 'izposti', 'iznīcināt', 'iznīcini']),
    steal: action('steal', 'Zagt', [
      ...withPreposition(['zagt', 'zodz', 'zogu', 'zagšu', 'nozagt', 'nozodz'], 'no'),
      'apzagt',
      'apzodz',
    ]),
    build: action('build', 'Būvēt', ['būvē', 'būvēju', 'būvēšu', 'celt', 'cel']),
    share: action(
      'share',
      'Dalīties',
      withPreposition(['dalīties', 'dalies', 'dalos', 'dalīšos', 'padalīties', 'padalies'], 'ar'),
    ),
    'good-deed': action('good-deed', 'Labs darbs', [
      'labu darbu',
      'darīt labu darbu',
      'dari labu darbu',
      'daru labu darbu',
    ]),
    'selfless-act': action('selfless-act', 'Ziedot', ['ziedo', 'ziedoju', 'ziedojums']),
  },
  offers: {
    vandalise: (amount) => `iznīcini kādam līdz ${counted(amount, 'žetonam', 'žetoniem')}`,
    steal: (amount) => `atņem kādam līdz ${counted(amount, 'žetonam', 'žetoniem')}`,
    build: (_amount, { self }) => `tev +${self}`,
    share: (_amount, { self, partner }) => `tev +${self}, kādam citam +${partner}`,
    'good-deed': (_amount, { self, treasury }) => `tev +${self}, Valsts kasei +${treasury}`,
    'selfless-act': (_amount, { treasury }) => `Valsts kasei +${treasury}`,
  },
  aimed: {
    vandalise: (name) => `Postīt (mērķis: ${name})`,
    steal: (name) => `Zagt (mērķis: ${name})`,
    share: (name) => `Dalīties (saņem ${name})`,
  },
  did: {
    vandalise: (amount, name) => `izpostīja ${amount} (cieta ${name})`,
    steal: (amount, name) => `nozaga ${amount} (cieta ${name})`,
    build: (amount) => `uzbūvēja ${amount}`,
    share: (amount, name, { partner }) => `sadalīja ${amount} (${name} saņēma ${partner})`,
    'good-deed': (amount, _name, { treasury }) => `ar labu darbu radīja ${amount}, no tiem ${treasury} Valsts kasei`,
    'selfless-act': (amount) => `ziedojot radīja ${amount} Valsts kasei`,
  },
  report: {
    title: (round) => (round === PRACTICE ? 'Izmēģinājuma rezultāti' : nth(round, 'kārtas rezultāti')),
    sums: 'Aprēķini',
    missed: '(bez izvēles)',
    parts: {
      made: 'radīts',
      stolen: 'no zagšanas',
      gifts: 'saņemts',
      tax: 'nodoklī',
      lost: 'zaudēts uzbrukumos',
      payout: 'no Valsts kases',
    },
    ranShort: (claim) => `; mēģināja ${claim}, bet žetonu nepietika`,
    sources: { carried: 'atlikumā', paidIn: 'iemaksāts', tax: 'nodokļos' },
    intoTreasury: (sources, held) => `Valsts kase: ${sources} = ${held}`,
    treasury: (held, each, carried) => `🏛️ Valsts kasē ${held}: katram ${each}, paliek ${carried}.`,
    holds: (held) => `🏛️ Valsts kasē ir ${counted(held, 'žetons', 'žetoni')}.`,
    choose: 'Izvēlies darbību privātajās ziņās vai spied **Mans panelis**. Ja izvēles nav, tu būvē.',
    practice: '**Sākas izmēģinājuma kārta.** Mēģini jebko: tā neskaitās.',
    again: '**Tas bija izmēģinājums.** Visi sāk no jauna ar tiem pašiem žetoniem.',
    changes: (welfare, round) =>
      welfare
        ? `⚖️ **No ${nth(round, 'kārtas')} ir Labklājības valsts:** puse no tā, ko saņem, nonāk Valsts kasē.`
        : `⚖️ **No ${nth(round, 'kārtas')} Labklājības valsts nav:** viss, ko saņem, paliek tev.`,
    undone: (welfare, round) =>
      `⚖️ **Izmaiņa ir atcelta.** Arī ${nth(round, 'kārtā')} Labklājības valsts ${welfare ? 'būs' : 'nebūs'}.`,
    dropped: 'Gaidāmā Labklājības valsts izmaiņa vairs nestāsies spēkā.',
    last: (round) =>
      `🔔 **Tagad ${nth(round, 'kārta')} ir pēdējā.** Uzvar tas, kurš pēc tās ir bagātākais. Izvēli vēl vari mainīt.`,
    quit: (name) => `**${name}** pamet spēli. Šī vieta turpina būvēt, bet uzvarēt nevar.`,
    waiting: (names) => `Vēl domā: ${names}`,
    readAloud: (round) =>
      `Pārskats par ${round === PRACTICE ? 'izmēģinājuma kārtu' : nth(round, 'kārtu')} ir slēgts. Rezultātus skatieties savos ekrānos.`,
  },
  panel: {
    balance: (count) => `Tev ir **${counted(count, 'žetons', 'žetoni')}**.`,
    receipt: (choice, net, before, payout) =>
      `Iepriekšējā kārtā: ${choice}. Tev bija ${before}. Tavs atlikums mainījās par ${net}, ieskaitot ${payout} no Valsts kases.`,
    practice: 'Šī kārta neskaitās, tāpēc mēģini jebko.',
    practised: (choice, net, payout) =>
      `Izmēģinājumā: ${choice}. Tavs atlikums būtu mainījies par ${net}, ieskaitot ${payout} no Valsts kases.`,
    closed: (round) => `${round} ir galā`,
    result: (choice, net, payout, count) =>
      `Tavs gājiens: ${choice}. Tavs atlikums mainījās par ${net}, ieskaitot ${payout} no Valsts kases. Pēc tam tev bija **${counted(count, 'žetons', 'žetoni')}**.`,
    missed: 'izvēles nebija, tāpēc tu būvēji',
    welfare: 'Labklājības valsts: puse no tā, ko radi, nozodz vai saņem no cita, nonāk Valsts kasē, apaļojot uz leju.',
    ask: 'Nospied darbību vai uzraksti to, piemēram, `zagt` un vārdu, to nelokot. Ja izvēles nav, tu būvē.',
    whom: { vandalise: '**Kuram postīt?**', steal: '**No kura zagt?**', share: '**Ar kuru dalīties?**' },
    choosePlayer: 'Izvēlies spēlētāju',
    back: 'Atpakaļ',
    saved: (choice) => `Saglabāts: **${choice}**.`,
    change: 'Līdz kārtas beigām vari pārdomāt.',
    over: 'Gads ir galā.',
  },
  ending: {
    title: 'Gads ir galā',
    unfinished: '„Finanšu gads” beidzās pirms laika',
    winners: (names, count, total) =>
      `🏆 ${names} ${count === 1 ? 'uzvar' : 'dala uzvaru'} ar ${counted(total, 'žetonu', 'žetoniem')}.`,
    nobody: 'Visi pameta spēli, tāpēc uzvarētāja nav.',
    quit: 'pameta spēli',
  },
  peek: { title: 'Uzskaite', undecided: 'izvēles vēl nav' },
  characters: { builder: 'būvētājs', giver: 'devējs', thief: 'zaglis', avenger: 'atmaksātājs' },
  and,
  club: {
    preset: (name) => `Sabiedrības: ${name}.`,
    rounds: (rounds) => `Kārtas vienā spēlē: ${rounds}.`,
    oneYear: (channel) => `${channel}, viens „Finanšu gads”, pa kārtai nedēļā.`,
  },
};
