/** What Discord's command picker says. It has no Latvian locale, so these are in English everywhere. */
export const describe = {
  results: {
    command: 'Finished games, records, season tables and spreadsheets',
    game: 'A finished game’s recap and debrief',
    whichGame: 'Which game. The latest by default',
    me: 'Your record in this server',
    season: 'A club’s season table',
    whichSeason: 'Which season. This channel’s by default',
    export: 'Spreadsheets of a game or a season',
    wholeSeason: 'A whole season, instead of one game',
    format: 'Choose semicolons if your Excel writes decimals with a comma',
    formats: { commas: 'Commas', semicolons: 'Semicolons' },
  },
  chart: {
    command: 'Show the wealth chart as a file to edit, or upload your own',
    file: 'Your chart, saved as CSV',
    standard: 'Go back to the standard chart',
  },
};
