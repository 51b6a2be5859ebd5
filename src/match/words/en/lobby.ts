import { numbers } from '../../../lib/numbers.js';

const { counted } = numbers.en;

const inBold = (names: string[]): string => new Intl.ListFormat('en-GB').format(names.map((name) => `**${name}**`));

export const lobby = {
  join: 'Join',
  leave: 'Leave',
  start: 'Start',
  rules: 'Rules',
  settingsButton: 'Settings',
  addComputer: 'Add computer player',
  fill: 'Fill and start',
  joinWaitingList: 'Join the waiting list',

  paces: { async: 'Played over days', live: 'Played live' },
  estimate: (total: string): string => `Allow about ${total}.`,
  noClock: 'There is no clock: the narrator moves the game on by hand.',
  takeover: 'A computer takes any offered seat that nobody else does.',
  weekly: 'One round a week.',
  quiet: (from: string, to: string, zone: string): string => `No deadline falls between ${from} and ${to} (${zone}).`,
  preview: (start: string): string => `Starting ${start}, phases would close by:`,
  players: (count: number, least: number, most: number): string => `**Players: ${count}** (${least} to ${most})`,
  nobodyYet: 'Nobody yet.',
  more: (count: number): string => `and ${count} more`,
  waiting: (names: string): string => `**Waiting list:** ${names}`,
  hostStarts: (host: string): string => `Press **Join** to play. ${host} presses **Start**.`,
  startsFull: (host: string): string =>
    `Press **Join** to play. It starts when full, or when ${host} presses **Start**.`,
  startsAt: (time: string, host: string): string =>
    `Press **Join** to play. It starts ${time}, or when ${host} presses **Start**.`,
  expires: (time: string): string => `The lobby expires ${time}.`,
  started: 'This game has started.',
  underWay: 'The game is on. Your panel is in your DMs, and here too.',
  begins: (title: string): string => `${title} begins`,
  seats: (names: string): string => `**Seats:** ${names}`,

  joined: 'You’re in. When the game starts your panel arrives by DM, and **My panel** opens it too.',
  alreadyIn: 'You already have a seat in this game.',
  waitlisted: (place: number): string =>
    `You are number ${place} on the waiting list, and will be pinged if a seat opens.`,
  waitingListFull: (most: number): string => `The table is full, and so is its waiting list of ${most}.`,
  promoted: (names: string[]): string =>
    names.length === 1
      ? `A seat opened, and ${inBold(names)} moves up from the waiting list.`
      : `Seats opened, and ${inBold(names)} move up from the waiting list.`,
  demoted: (seats: number, names: string[]): string =>
    `The table was cut to ${seats} seats, which put ${inBold(names)} at the top of the waiting list.`,
  roomier: (label: string, seats: number): string => `The host can switch to **${label}**, which seats ${seats}.`,
  enlarge: (label: string): string => `Switch to ${label}`,
  enlarged: (label: string, seats: number): string => `✅ Switched to **${label}**, which seats ${seats}.`,
  offerGone: 'The lobby has changed since that was offered, so nothing was done.',
  startLarger: (label: string): string => `Start as ${label}`,
  larger: (label: string, people: number): string =>
    `**Start as ${label}** changes the rules, and seats all ${people} at one table.`,
  timedLeaves: (waiting: number): string => `A timed start seats one table, and would leave ${waiting} waiting.`,
  overflowed: (name: string): string =>
    `**${name}** found the table full. A timed start leaves out the waiting list, so see the lobby for ways to seat everyone.`,
  startedWithout: 'The time to start came with the table full. A seat that opens is offered to the waiting list first.',
  notWhenFull:
    'The table is full, but starting would leave out the waiting list. So the start is left to the host, whom **Start** asks what to do.',
  left: 'You have left.',
  stillHost: 'You are still the host, and can press **Start**.',
  notIn: 'You are not in this game.',
  leaveByPanel: 'The game has started. To quit or ask for a substitute, press **My panel** and then **More**.',
  narratorCannotPlay: 'You narrate this game, so you can’t also play in it.',
  full: (most: number): string => `The table is full at ${most} players.`,
  hostOnly: (host: string): string => `Only the host${host && ` (${host})`} or someone with Manage Server can do that.`,
  tooFew: (least: number, missing: number): string =>
    `This game needs ${least} players, so ${missing} more. Wait for them, or press **Fill and start** to play with computers.`,
  needsNarrator:
    'A game with no clock needs a narrator. Name one, or turn the clock back on: **More**, then **Settings**.',
  dms: '-# Joining lets me send you DMs about this game.',
  awaitsNarrator: (name: string): string =>
    `${name} has yet to accept. Wait for them, or go on without them: **More**, then **Settings**.`,
  invitation: {
    asks: (name: string, role: string): string =>
      `**${name}**, will you be this game’s ${role}? You would run it without playing, and I would send you DMs with its secrets.`,
    yes: 'Accept',
    no: 'Decline',
    accepted: (role: string): string => `✅ You are the ${role}. While the game runs, your panel is in your DMs.`,
    declined: (name: string, role: string): string => `**${name}** would rather not be the ${role}.`,
    notYours: (name: string): string => `Only ${name} can answer that.`,
    closed: 'This invitation has closed.',
  },
  couldNotStart: 'It is time to start, but the game can’t yet. Press **Start** when it can.',
  alreadyStarted: 'This game has already started.',
  closed: 'This lobby has closed. Open a new one with `/cartel` or `/economy`.',
  expired: 'Nobody started this game, so the lobby has expired.',
  cancelled: (name: string): string => `${name} closed this lobby.`,
  channelTaken: 'This channel already has a game. Use another channel or a thread, or end that game with `/host end`.',
  tooManyGames: (most: number): string => `This server has reached its limit of ${most} open games. End one first.`,
  tooManyLobbies: (most: number): string =>
    `You have ${most} lobbies open, which is the limit. Start or end one first.`,

  settings: {
    pace: { label: 'Pace', hint: 'Over days (the default), or live in one sitting' },
    start: { label: 'Start', hint: 'Start by itself: “full”, or a time such as 19:00, tue 7pm or in 2h' },
    at: { label: 'Daily deadline', hint: 'End every phase of a slow game at one time of day, such as 20:00' },
    clock: { label: 'Clock', hint: 'Turn off to let the narrator advance every phase by hand' },
    takeover: { label: 'Computers take over', hint: 'Give a computer any offered seat that nobody takes' },
  },
  on: 'On',
  off: 'Off',
  startsWhenFull: 'When the table is full',
  startsByHand: 'When the host presses Start',
  disagree: (wanted: string, others: string[]): string =>
    [
      'These settings disagree, so nothing was done. Leave one of them out.',
      ...[wanted, ...others].map((each) => `- ${each}`),
    ].join('\n'),
  clash: (wanted: string): string => `You asked for ${wanted}. That holds only if these change too:`,
  dropped: 'dropped',
  fewerSeats: (wanted: string, seats: number): string => `${wanted} seats only ${seats}, and this lobby has more.`,
  computersGo: (count: number): string => `- ${counted(count, 'computer player')} would be removed.`,
  wouldWait: (names: string[]): string => `- ${inBold(names)} would go to the top of the waiting list.`,
  changeAnyway: 'Change it anyway',
  noRoomToWait: (wanted: string, seats: number, most: number): string =>
    `${wanted} seats only ${seats}, and the rest would not fit on a waiting list of ${most}. Nothing was changed.`,
  noSuchSetting: 'That setting is no longer in this lobby. Open **Settings** again.',
  badChoice: (label: string, typed: string): string => `${label}: “${typed}” is not one of the choices.`,
  badLength: (label: string, typed: string): string =>
    `${label}: I can’t read “${typed}” as a length. Give a number and a unit, such as 90s, 12h or 1h 30m.`,
  outOfRange: (label: string, typed: string, least: string, most: string): string =>
    `${label} must be from ${least} to ${most}, and “${typed}” is not.`,
  badStart: (typed: string, zone: string): string =>
    `Start: I can’t read “${typed}”. Try “full”, “by hand”, “in 2h”, “19:00” or “tue 7pm”. Times are in ${zone}.`,
  startOutOfRange: (time: string): string => `Start: ${time} is not within the next 30 days.`,
};
