export const tables = {
  start: 'Start several tables',
  startOne: 'Start one table',
  couldBe: (least: number): string =>
    `With ${least} or more in all, the host can start several tables and seat everyone.`,
  offer: (count: number): string => `**Start** lets the host seat everyone, at ${count} tables.`,
  one: (seated: number, waiting: number): string =>
    `**Start one table** seats ${seated}, and leaves ${waiting} waiting.`,
  several: (count: number): string =>
    `**Start several tables** seats everyone, waiting list included, at ${count} tables, each in its own thread.`,
  narrated: (name: string): string =>
    `One person can’t narrate several tables, so the bot would, on a clock, and ${name} would host them all.`,
  tooFew: (least: number): string =>
    `Several tables need ${least} people, waiting list included. Press **Start** to play at one.`,
  needsThreads:
    'Each table needs a thread, and I can’t make one here. Give me Create Public Threads and Send Messages in Threads, or type `/host move` in a text channel where I have them. The lobby stays as it is.',
  noRoom: (count: number, most: number): string =>
    `${count} more tables would pass this server’s limit of ${most} open games. End some first. The lobby stays as it is.`,
  starting: (count: number): string => `Starting ${count} tables. The overview in this channel follows them all.`,
  divided: (count: number): string => `Everyone has been seated, at ${count} tables. The overview below says where.`,

  table: (number: number): string => `Table ${number}`,
  title: (game: string, count: number): string => `${game} at ${count} tables`,
  howTo: 'Play in your table’s thread. **My table** finds it.',
  host: (name: string): string => `**Host:** ${name}`,
  planned: 'Starting…',
  noThread:
    'I can’t make this table’s thread. Give me Create Public Threads and Send Messages in Threads here, and it will start by itself.',
  dropped: 'Never started.',
  remaining: (count: number): string => `${count} still in`,
  stranded: 'Its thread is out of my reach. Let me back in, or type `/host move` in another thread or channel.',
  cutShort: 'Ended early',
  mine: 'My table',
  endAll: {
    ask: 'End the game at every table that is still playing? None will have a winner.',
    sure: 'Yes, end them all',
  },
  everyTable: { pause: 'Pause all', resume: 'Resume all', extend: 'Extend all' },

  yours: (table: string): string => `You play at ${table}.`,
  noSeat: 'You have no seat at these tables. You can watch any thread, and take a seat there if one is offered.',
  waits: 'The overview of every table.',
  inThreads: 'This game is played at several tables, each in its own thread. Press **My table** on the overview.',
  oneTableOnly: 'That is for one table. Use it in that table’s thread.',
  notFromHere: (channel: string): string => `This thread has no game. To do that at every table, use it in ${channel}.`,
  notOpen: 'It has not started yet.',
  allOver: 'These tables have all finished.',

  summary: (game: string): string => `${game}: how the tables ended`,
  tally: (result: string, count: number, of: number): string => `**${result}:** ${count} of ${of}`,
  debrief: (table: number): string => `Debrief ${table}`,
  details: 'Each table’s thread has its full ending.',
};
