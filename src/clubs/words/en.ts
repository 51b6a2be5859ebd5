export const en = {
  title: (game: string): string => `${game} club`,
  weekdays: ['Mondays', 'Tuesdays', 'Wednesdays', 'Thursdays', 'Fridays', 'Saturdays', 'Sundays'],
  slot: (days: string, time: string, zone: string): string =>
    `**${days} at ${time}** (${zone}). Dates are shown in your own time.`,
  formats: {
    weekly: {
      button: 'A whole game each week',
      about: 'A whole game each week. Enrol once, and check in when I ask the day before.',
    },
    term: {
      button: 'One round each week',
      about:
        'One game over the whole term. Each date closes a round and opens the next, so choose whenever it suits you.',
    },
  },
  states: { skipped: 'skipped', held: 'done', postponed: 'postponed', missed: 'missed' },
  buttons: {
    enrol: 'Enrol',
    leave: 'Leave the club',
    roster: 'Roster',
    in: 'Check in',
    out: 'Can’t come',
    stop: 'Yes, stop the club',
  },
  more: (count: number): string => `and ${count} more`,

  preview: 'Nothing is set up yet. If these dates are right, choose a format.',
  previewTerm: 'With one round each week, there is a round for each date, and the last closes a week after it.',
  founded: '✅ The club is set up, and its card is in the channel. Press **Enrol** there if you want to play too.',
  officersOnly: 'That needs the Manage Events permission.',
  noClub:
    'There is no club in this channel. Set one up with `/club start`. If a club’s channel was deleted, `/club edit` brings it here.',
  taken: 'This channel already has a club. Change it with `/club edit`, or use another channel.',
  needsThreads: 'This club plays in threads, so it needs a text channel where I can make them. See `/setup check`.',
  otherOption: 'One of those options is for another game.',
  over: 'That club’s term is over.',
  badWeekday: (typed: string): string => `I can’t read “${typed}” as a day of the week. Try tue or Tuesday.`,
  badTime: (typed: string): string => `I can’t read “${typed}” as a time. Try 19:00 or 7pm.`,
  nothingToEdit: 'Give at least one option to change.',
  frozen: 'The term’s game has been dealt, so only its day, time and time zone can change.',
  weeklyOnly: 'Rounds and pace are for a whole game each week. This club plays one round a week: change `weeks`.',
  tooFewWeeks: 'That many weeks have already gone. To end the term now, use `/club stop`.',
  noSuchDate: 'That is not one of the dates still to come. Pick one from the list.',
  edited: (name: string): string => `**${name}** changed the term.`,
  relocated: (name: string): string => `**${name}** brought the club to this channel.`,
  skipped: (name: string, date: string): string => `**${name}** called off ${date}.`,
  stopWarning: 'Stop the club? No more weeks will start. A game under way is played out, unless you use `/host end`.',
  stopped: (name: string): string => `**${name}** stopped the club. No more weeks will start.`,
  wrapUpWarning: 'Stop the club? The open round becomes the last, and the results follow when it closes.',
  wrappedUp: (name: string): string => `**${name}** stopped the club, so **the open round is the last**.`,
  done: '✅ Done. The club has been told.',

  enrolled: {
    weekly: '✅ You are enrolled. I will ask you to check in the day before each game.',
    term: '✅ You are enrolled. Your panel arrives by DM when the first round opens.',
  },
  enrolledAlready: 'You are already enrolled. `/me` shows where you stand in the game.',
  enrolledLate: '✅ You are enrolled. The game has begun, so you get a seat as soon as one is free.',
  full: (most: number): string => `This club is full at ${most} members.`,
  notMember: 'You are not enrolled in this club.',
  leaveWarning: 'Leaving gives up your seat in this term’s game for good. To miss a week, just make no choice.',
  gaveUpSeat: 'You gave up your seat in this term’s game, and can’t take another. See you next term.',
  resigned: 'You have left the club.',
  checkIn: (when: string, date: string): string =>
    `We play ${when}, on ${date}. **Check in** to get a seat. Newcomers are welcome.`,
  checkInClosed: 'That check-in has closed.',
  seeYou: (when: string, count: number): string => `✅ You are checked in, which makes ${count}. See you ${when}.`,
  checkedOut: 'You are not playing this week. The season table drops everyone’s worst weeks.',

  next: (date: string): string => `Next: ${date}`,
  noMoreMeetings: 'There are no more dates in this term.',
  members: (count: number): string => `**Members: ${count}**`,
  checkedIn: (count: number): string => `**Checked in: ${count}**`,
  firstIn: (names: string): string => `First in next time: ${names}`,

  table: (week: number, table: number): string => `Week ${week}, table ${table}`,
  tables: (week: number): string => `**Week ${week}** has begun. Go to your table:`,
  bench: (names: string): string =>
    `No seat this time for ${names}, who is the first substitute today and first in next week.`,
  tooFew: (count: number, least: number): string => `We have ${count} of the ${least} players that a game needs.`,
  tooLate: 'I could not start the game in time.',
  noThread: 'I could not make a thread for a table. See `/setup check`.',
  postponed: (date: string): string => `This week is postponed, and the term gets one more at its end. Next: ${date}.`,
  abandoned: (weeks: number): string => `That is ${weeks} weeks running, so the term ends here.`,
  missed: (dates: string): string =>
    `I was away and missed the start on ${dates}. I am sorry. It counts against nobody.`,
  termOver: 'The term is over. Thank you for playing!',
};
