import { form } from '../../lib/lv-grammar.js';
import type { en } from './en.js';
import { chartFile } from './lv-chart-file.js';
import { debrief } from './lv-debrief.js';
import { counted, locale, numbers } from './lv-numbers.js';

const { tokens } = numbers;

const scored = (points: number): string => counted(points, 'punkts', 'punkti');
const tally = (played: number, won: number): string =>
  `${counted(played, 'spēle', 'spēles')}, ${counted(won, 'uzvara', 'uzvaras')}`;

export const lv: typeof en = {
  locale,
  numbers,
  ...debrief,
  chartFile,
  lookUp: {
    noGames: 'Tev redzamajos kanālos vēl nav beigusies neviena spēle.',
    noSuchGame: 'Starp pabeigtajām spēlēm tev redzamajos kanālos tādu neatrodu. Izvēlies no saraksta.',
    noSeasons: 'Tev redzamajos kanālos neviens klubs vēl nav pabeidzis spēli. Sezonu sāk ar `/club start`.',
    noSuchSeason: 'Starp sezonām tev redzamajos kanālos tādu neatrodu. Izvēlies no saraksta.',
    nothingScored: 'Neviena šīs sezonas spēle nav izspēlēta līdz galam, tāpēc vēl nav ko skaitīt.',
    cutShort: 'Šī spēle tika pārtraukta, tāpēc tai nav punktu, analīzes un izklājlapu.',
    gameOrSeason: 'Izvēlies vai nu `game`, vai `season`, bet ne abus.',
    closedChannel: 'slēgts-kanāls',
    game: (date, title, players, channel) =>
      `${date} · ${title} · ${counted(players, 'spēlētājs', 'spēlētāji')} · #${channel}`,
    season: (date, title, channel) => `Klubs „${title}” līdz ${date} · #${channel}`,
    playedIn: (channel, when) => `Spēlēta kanālā ${channel}. Beigas: ${when}.`,
    sheetsButton: 'Izklājlapas',
  },
  record: {
    title: 'Tavi rezultāti šajā serverī',
    none: 'Šajā serverī tev vēl nav nevienas līdz galam izspēlētas spēles.',
    years: (played, won, points) => `**Finanšu gads**: ${tally(played, won)}, vidēji ${scored(points)}.`,
    cartels: (played, won) => `**Kartelis**: ${tally(played, won)}.`,
    role: (role, played, won) => `- ${role}: ${tally(played, won)}`,
    latest: '**Pēdējās spēles**',
    year: (when, balance, points, outcome) =>
      `${when} Finanšu gads: ${counted(balance, 'žetons', 'žetoni')}, ${outcome}, ${scored(points)}`,
    cartel: (when, role, points, outcome) => `${when} Kartelis: ${role}, ${outcome}, ${scored(points)}`,
    outcomes: { won: 'uzvara', lost: 'bez uzvaras', drew: 'neizšķirts', quit: 'spēle pamesta' },
    roles: { cartel: 'Karteļa dalībnieks', council: 'Konkurences padome', entrepreneur: 'Uzņēmējs' },
  },
  season: {
    title: 'Sezonas tabula',
    weeks: (channel, weeks) => `${channel}, pēc ${counted(weeks, 'nedēļas', 'nedēļām')}.`,
    oneYear: (channel) => `${channel}, viens „Finanšu gads”, pa kārtai nedēļā.`,
    row: (rank, name, points, played, won) => `**${rank}.** ${name} **${tokens(points)}** (${tally(played, won)})`,
    more: (count) => `…un vēl ${count}, visus parāda \`/results export\`.`,
    nobody: 'Piedalījās tikai datorspēlētāji un aizmirstie spēlētāji.',
    scoring: '**Punktu skaitīšana**',
    economy:
      '- Finanšu gads: 100 punkti, ja beigās tev ir tik, cik tavs sākuma kapitāls dotu, visiem vienmēr būvējot, un proporcionāli vairāk vai mazāk. Kas pamet spēli, saņem 0.',
    sealed: '- Slepenā ekonomikā katru salīdzina ar to, ko dotu tās vidējais sākuma kapitāls, nevis paša kapitāls.',
    cartel: (size, market, cartel, draw) =>
      `- Kartelis: jo grūtāka uzvara, jo vairāk punktu. Ja ir ${counted(size, 'spēlētājs', 'spēlētāji')}, uzņēmējs vai Padome par uzvaru saņem ${market}, bet karteļa dalībnieks ${cartel}. Neizšķirts dod ${draw}.`,
    dropped: (counting, weeks) =>
      `- No ${counted(weeks, 'nedēļas', 'nedēļām')} skaitās ${counting} ${form(counting, 'tava labākā', 'tavas labākās')}, tāpēc izlaista nedēļa neko nemaksā.`,
    whoCounts: '- Vietas rezultātu saņem tas, kurš tajā spēlēja pēdējais. Pārtrauktas spēles punktus nedod.',
  },
  sheets: {
    attached:
      'Šos failus var atvērt ar Excel, Google Sheets un R. Ja Excel visu saliek vienā kolonnā, izpildi `/results export` ar `format: Semicolons`.',
    sealed: 'Slepenām ekonomikām ir redzami tikai gala atlikumi, Valsts kase un kopsummas.',
    tooLarge: (file) => `\`${file}\` par visu sezonu pārsniedz Discord izmēra robežu, tāpēc eksportē pa vienai spēlei.`,
    line: (file, about) => `- \`${file}\`: ${about}`,
    about: {
      season: 'rinda katram biedram un nedēļai',
      players: 'rinda katram „Finanšu gada” spēlētājam',
      economies: 'rinda katrai ekonomikai',
      treasury: 'rinda katrai ekonomikai un kārtai',
      rounds: 'rinda katram spēlētājam un kārtai',
      'cartel-players': 'rinda katram „Karteļa” spēlētājam',
      'cartel-votes': 'rinda katrai balsij, kas bija spēkā balsošanas beigās',
    },
  },
};
