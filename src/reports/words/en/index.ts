import { numbers } from '../../../lib/numbers.js';

const { amount, counted } = numbers.en;

export const en = {
  alt: {
    lines: (title: string, lines: string[]): string => `Line chart: ${title}. ${lines.join(' ')}`,
    line: (label: string, first: number, last: number): string => `${label}: from ${amount(first)} to ${amount(last)}.`,
    bars: (title: string, headings: string[], rows: string[]): string =>
      `Bar chart: ${title}. ${headings.join('; ')}. ${rows.join(' ')}`,
    row: (label: string, values: string[]): string => `${label}: ${values.join('; ')}.`,
  },
  lookUp: {
    noGames: 'No game has finished yet in a channel that you can see.',
    noSuchGame: 'I can’t find that among the games in channels that you can see. Pick one from the list.',
    noSeasons: 'No club has finished a game yet in a channel that you can see. `/club start` begins a season.',
    noSuchSeason: 'I can’t find that among the seasons in channels that you can see. Pick one from the list.',
    nothingScored: 'No game of this season has been played to its end, so there is nothing to count yet.',
    cutShort: 'This game was cut short, so it has no scores or spreadsheets.',
    gameOrSeason: 'Choose either a `game` or a `season`, not both.',
    closedChannel: 'closed-channel',
    game: (date: string, title: string, players: number, channel: string): string =>
      `${date} · ${title} · ${counted(players, 'player')} · #${channel}`,
    season: (date: string, title: string, channel: string): string => `${title} club to ${date} · #${channel}`,
    playedIn: (channel: string, when: string): string => `Played in ${channel}. Ended ${when}.`,
    now: 'Under way',
    term: (title: string, channel: string): string => `${title} club, under way · #${channel}`,
    underWay: (channel: string, rounds: number): string =>
      `Under way in ${channel}, with ${counted(rounds, 'round')} settled.`,
    nothingSettled: 'Its spreadsheets begin when the first round closes.',
    seasonIn: (title: string, channel: string, games: number): string =>
      `**${title} club** in ${channel}: ${counted(games, 'game')}.`,
    sheetsButton: 'Spreadsheets',
  },
  record: {
    title: 'Your record in this server',
    none: 'You have not played a game to its end in this server yet.',
    tally: (title: string, played: number, won: number, average: number | null): string =>
      `**${title}**: ${played} played, ${won} won${average === null ? '' : `, ${counted(average, 'point')} on average`}.`,
    game: (when: string, title: string, detail: string, outcome: string, points: number): string =>
      `${when} ${title}: ${detail}, ${outcome}, ${counted(points, 'point')}`,
    role: (role: string, played: number, won: number): string => `- ${role}: won ${won} of ${played}`,
    latest: '**Latest games**',
    outcomes: { won: 'won', lost: 'no win', drew: 'drawn', quit: 'quit' },
  },
  season: {
    title: 'Season table',
    weeks: (channel: string, weeks: number): string => `${channel}, after ${counted(weeks, 'week')}.`,
    row: (rank: number, name: string, points: number, played: number, won: number): string =>
      `**${rank}.** ${name} **${amount(points)}** (${played} played, ${won} won)`,
    more: (count: number): string => `…and ${count} more, all in \`/results export\`.`,
    nobody: 'Only computers and forgotten players took part.',
    scoring: '**Scoring**',
    dropped: (counting: number, weeks: number): string =>
      `- Your best ${counting} of ${weeks} weeks ${counting === 1 ? 'counts' : 'count'}, so a week away costs nothing.`,
    whoCounts: '- A seat’s result goes to whoever held it last. Games cut short score nothing.',
  },
  server: {
    title: 'Server table',
    heading: (days: number): string => `Points a game, over the last ${days} days.`,
    more: (count: number): string => `…and ${count} more.`,
    nobody: 'Nobody has played enough games yet.',
    toGo: (games: number): string => `You are ${counted(games, 'game')} short of a place.`,
    points: (par: number): string => `- Games are scored as in a club’s season: ordinary play averages ${par}.`,
    whatCounts: (least: number): string =>
      `- A place takes ${counted(least, 'game')}. Games that were cut short or mostly computers don’t count.`,
  },
  sheets: {
    season: 'a row for each member and week',
    holders: 'a row for everyone who held a seat, with how and when they left',
    attached:
      'These open in Excel, Google Sheets and R. If Excel puts everything in one column, run `/results export` with `format: Semicolons`.',
    tooLarge: (file: string): string =>
      `\`${file}\` is too large for Discord as a whole season, so export it one game at a time.`,
    line: (file: string, about: string): string => `- \`${file}\`: ${about}`,
  },
};
