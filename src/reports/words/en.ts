import { chartFile } from './en-chart-file.js';
import { debrief } from './en-debrief.js';
import { counted, locale, numbers } from './en-numbers.js';

const { tokens } = numbers;

export const en = {
  locale,
  numbers,
  ...debrief,
  chartFile,
  lookUp: {
    noGames: 'No game has finished yet in a channel that you can see.',
    noSuchGame: 'I can’t find that among the finished games in channels that you can see. Pick one from the list.',
    noSeasons: 'No club has finished a game yet in a channel that you can see. `/club start` begins a season.',
    noSuchSeason: 'I can’t find that among the seasons in channels that you can see. Pick one from the list.',
    nothingScored: 'No game of this season has been played to its end, so there is nothing to count yet.',
    cutShort: 'This game was cut short, so it has no scores, debrief or spreadsheets.',
    gameOrSeason: 'Choose either a `game` or a `season`, not both.',
    closedChannel: 'closed-channel',
    game: (date: string, title: string, players: number, channel: string): string =>
      `${date} · ${title} · ${counted(players, 'player')} · #${channel}`,
    season: (date: string, title: string, channel: string): string => `${title} club to ${date} · #${channel}`,
    playedIn: (channel: string, when: string): string => `Played in ${channel}. Ended ${when}.`,
    sheetsButton: 'Spreadsheets',
  },
  record: {
    title: 'Your record in this server',
    none: 'You have not played a game to its end in this server yet.',
    years: (played: number, won: number, points: number): string =>
      `**Financial Year**: ${played} played, ${won} won, ${counted(points, 'point')} on average.`,
    cartels: (played: number, won: number): string => `**Cartel**: ${played} played, ${won} won.`,
    role: (role: string, played: number, won: number): string => `- ${role}: won ${won} of ${played}`,
    latest: '**Latest games**',
    year: (when: string, balance: number, points: number, outcome: string): string =>
      `${when} Financial Year: ${counted(balance, 'token')}, ${outcome}, ${counted(points, 'point')}`,
    cartel: (when: string, role: string, points: number, outcome: string): string =>
      `${when} Cartel: ${role}, ${outcome}, ${counted(points, 'point')}`,
    outcomes: { won: 'won', lost: 'no win', drew: 'drawn', quit: 'quit' },
    roles: { cartel: 'Cartel member', council: 'Competition Council', entrepreneur: 'Entrepreneur' },
  },
  season: {
    title: 'Season table',
    weeks: (channel: string, weeks: number): string => `${channel}, after ${counted(weeks, 'week')}.`,
    oneYear: (channel: string): string => `${channel}, one Financial Year played a round a week.`,
    row: (rank: number, name: string, points: number, played: number, won: number): string =>
      `**${rank}.** ${name} **${tokens(points)}** (${played} played, ${won} won)`,
    more: (count: number): string => `…and ${count} more, all in \`/results export\`.`,
    nobody: 'Only computers and forgotten players took part.',
    scoring: '**Scoring**',
    economy:
      '- Financial Year: 100 points for ending with what your starting pile would have made had everyone always built, and more or less in proportion. A quitter scores 0.',
    sealed: '- In a sealed economy, everyone is measured against its average pile’s result instead of their own.',
    cartel: (size: number, market: number, cartel: number, draw: number): string =>
      `- Cartel: the harder the win, the more it scores. With ${size} players, an entrepreneur or the Council gets ${market} for a win and a cartel member ${cartel}. A draw gives ${draw}.`,
    dropped: (counting: number, weeks: number): string =>
      `- Your best ${counting} of ${weeks} weeks ${counting === 1 ? 'counts' : 'count'}, so a week away costs nothing.`,
    whoCounts: '- A seat’s result goes to whoever held it last. Games cut short score nothing.',
  },
  sheets: {
    attached:
      'These open in Excel, Google Sheets and R. If Excel puts everything in one column, run `/results export` with `format: Semicolons`.',
    sealed: 'Sealed economies appear only as final balances, the Treasury and totals.',
    tooLarge: (file: string): string =>
      `\`${file}\` is too large for Discord as a whole season, so export it one game at a time.`,
    line: (file: string, about: string): string => `- \`${file}\`: ${about}`,
    about: {
      season: 'a row for each member and week',
      players: 'a row for each player of a Financial Year',
      economies: 'a row for each economy',
      treasury: 'a row for each economy and round',
      rounds: 'a row for each player and round',
      'cartel-players': 'a row for each player of a Cartel game',
      'cartel-votes': 'a row for each vote that stood when a ballot closed',
    },
  },
};
