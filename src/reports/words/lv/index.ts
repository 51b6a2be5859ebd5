import { form } from '../../../lib/lv-grammar.js';
import { numbers } from '../../../lib/numbers.js';
import type { en } from '../en/index.js';

const { amount, counted } = numbers.lv;

const scored = (points: number): string => counted(points, 'punkts', 'punkti');
const tally = (played: number, won: number): string =>
  `${counted(played, 'spēle', 'spēles')}, ${counted(won, 'uzvara', 'uzvaras')}`;

export const lv: typeof en = {
  alt: {
    lines: (title, lines) => `Līniju diagramma: ${title}. ${lines.join(' ')}`,
    line: (label, first, last) => `${label}: no ${amount(first)} līdz ${amount(last)}.`,
    bars: (title, headings, rows) => `Joslu diagramma: ${title}. ${headings.join('; ')}. ${rows.join(' ')}`,
    row: (label, values) => `${label}: ${values.join('; ')}.`,
  },
  lookUp: {
    noGames: 'Tev redzamajos kanālos vēl nav beigusies neviena spēle.',
    noSuchGame: 'Starp spēlēm tev redzamajos kanālos tādu neatrodu. Izvēlies no saraksta.',
    noSeasons: 'Tev redzamajos kanālos neviens klubs vēl nav pabeidzis spēli. Sezonu sāk ar `/club start`.',
    noSuchSeason: 'Starp sezonām tev redzamajos kanālos tādu neatrodu. Izvēlies no saraksta.',
    nothingScored: 'Neviena šīs sezonas spēle nav izspēlēta līdz galam, tāpēc vēl nav ko skaitīt.',
    cutShort: 'Šī spēle tika pārtraukta, tāpēc tai nav punktu un izklājlapu.',
    gameOrSeason: 'Izvēlies vai nu `game`, vai `season`, bet ne abus.',
    closedChannel: 'slēgts-kanāls',
    game: (date, title, players, channel) =>
      `${date} · ${title} · ${counted(players, 'spēlētājs', 'spēlētāji')} · #${channel}`,
    season: (date, title, channel) => `Klubs „${title}” līdz ${date} · #${channel}`,
    playedIn: (channel, when) => `Spēlēta kanālā ${channel}. Beigas: ${when}.`,
    now: 'Vēl notiek',
    term: (title, channel) => `Klubs „${title}”, vēl notiek · #${channel}`,
    underWay: (channel, rounds) => `Vēl notiek kanālā ${channel}. Noslēgtās kārtas: ${rounds}.`,
    nothingSettled: 'Izklājlapas būs, kad noslēgsies pirmā kārta.',
    seasonIn: (title, channel, games) =>
      `**Klubs „${title}”** kanālā ${channel}: ${counted(games, 'spēle', 'spēles')}.`,
    sheetsButton: 'Izklājlapas',
  },
  record: {
    title: 'Tavi rezultāti šajā serverī',
    none: 'Šajā serverī tev vēl nav nevienas līdz galam izspēlētas spēles.',
    tally: (title, played, won, average) =>
      `**${title}**: ${tally(played, won)}${average === null ? '' : `, vidēji ${scored(average)}`}.`,
    game: (when, title, detail, outcome, points) => `${when} ${title}: ${detail}, ${outcome}, ${scored(points)}`,
    role: (role, played, won) => `- ${role}: ${tally(played, won)}`,
    latest: '**Pēdējās spēles**',
    outcomes: { won: 'uzvara', lost: 'bez uzvaras', drew: 'neizšķirts', quit: 'spēle pamesta' },
  },
  season: {
    title: 'Sezonas tabula',
    weeks: (channel, weeks) => `${channel}, pēc ${counted(weeks, 'nedēļas', 'nedēļām')}.`,
    row: (rank, name, points, played, won) => `**${rank}.** ${name} **${amount(points)}** (${tally(played, won)})`,
    more: (count) => `…un vēl ${count}, visus parāda \`/results export\`.`,
    nobody: 'Piedalījās tikai datorspēlētāji un aizmirstie spēlētāji.',
    scoring: '**Punktu skaitīšana**',
    dropped: (counting, weeks) =>
      `- No ${counted(weeks, 'nedēļas', 'nedēļām')} skaitās ${counting} ${form(counting, 'tava labākā', 'tavas labākās')}, tāpēc izlaista nedēļa neko nemaksā.`,
    whoCounts: '- Vietas rezultātu saņem tas, kurš tajā spēlēja pēdējais. Pārtrauktas spēles punktus nedod.',
  },
  server: {
    title: 'Servera tabula',
    heading: (days) => `Vidējie punkti spēlē pēdējās ${days} dienās.`,
    more: (count) => `…un vēl ${count}.`,
    nobody: 'Nevienam vēl nav pietiekami daudz spēļu.',
    toGo: (games) => `Līdz vietai tabulā tev vēl jāizspēlē ${counted(games, 'spēle', 'spēles')}.`,
    points: (par) => `- Punktus skaita tāpat kā kluba sezonā: viduvējs rezultāts ir ${par}.`,
    whatCounts: (least) =>
      `- Lai tiktu tabulā, jāizspēlē ${counted(least, 'spēle', 'spēles')}. Neskaitās pārtrauktas spēles un tās, kurās vairākums bija datorspēlētāji.`,
  },
  sheets: {
    season: 'rinda katram biedram un nedēļai',
    holders: 'rinda katram, kam bija vieta, norādot, kā un kad tā atstāta',
    attached:
      'Šos failus var atvērt ar Excel, Google Sheets un R. Ja Excel visu saliek vienā kolonnā, izpildi `/results export` ar `format: Semicolons`.',
    tooLarge: (file) => `\`${file}\` par visu sezonu pārsniedz Discord izmēra robežu, tāpēc eksportē pa vienai spēlei.`,
    line: (file, about) => `- \`${file}\`: ${about}`,
  },
};
