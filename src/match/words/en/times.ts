export const times = {
  fromNow: (length: string): string => `in ${length}`,
  skipped: 'the clocks skip the time you typed',
  orInstead: 'If you meant another time, tap it below.',
  past: (time: string): string => `Start: ${time} has already passed.`,
  needsTime: (typed: string): string => `Start: at what time on “${typed}”? Add one, as in “${typed} 19:00”.`,
  noSuchDate: (typed: string): string => `Start: “${typed}” names a date that its month does not have.`,

  everyDayAt: (time: string): string => `Every day at ${time}`,
  noDaily: 'No fixed hour',
  badDaily: (label: string, typed: string): string =>
    `${label}: I can’t read “${typed}” as a time of day. Try 20:00, 8pm or off.`,
  dailyInQuiet: (label: string, time: string, from: string, to: string): string =>
    `${label}: ${time} is in this server’s quiet hours, ${from} to ${to}. Choose a time outside them.`,
  daily: (time: string, zone: string): string => `Every deadline is at **${time}** (${zone}).`,
  yourTime: (time: string): string => `That is ${time} for you.`,
  shortestDaily: (length: string): string => `A phase that would get under ${length} runs to the next day.`,
  roundedTo: (length: string): string => `With a daily deadline, that comes to ${length}.`,
  dayEach: 'Every phase takes a day.',
  downtimeDaily: (length: string): string => `I was away for ${length}. Every saved move stands.`,
  lateDaily: (length: string): string => `This phase reached you ${length} late.`,

  quietHours: (from: string, to: string): string => `From ${from} to ${to}`,
  noQuietHours: 'No quiet hours',
  timeThere: (time: string): string => `${time} now`,
  whichZone: (typed: string, zones: string): string =>
    `“${typed}” does not name one time zone. Did you mean ${zones}? Type a city, and pick from the list.`,
  or: ' or ',
  twoZones: (first: string, second: string): string =>
    `The time is in ${first}, but the time zone is ${second}. Leave one of them out.`,
  /** By quarters of the day, from midnight. */
  partsOfDay: ['at night', 'in the morning', 'in the afternoon', 'in the evening'],
};
