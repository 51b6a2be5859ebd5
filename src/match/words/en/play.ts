export const play = {
  myPanel: 'My panel',
  more: 'More',
  rematch: 'Rematch',
  script: 'Replay script',
  heading: (game: string, server: string, channel: string): string => `${game} in ${server}, ${channel}`,
  clock: {
    closes: (time: string): string => `⏳ Deadline: ${time}.`,
    byHand: (narrator: string): string => `⏳ Open until the ${narrator} moves on.`,
    held: (narrator: string, time: string): string =>
      `⏳ Closed. The ${narrator} has the result. Deadline to show it: ${time}.`,
    paused: (time: string): string => `⏸️ Paused. Moves still count. The pause runs out: ${time}.`,
    stopped: '⏸️ Paused until the host mends a problem. Moves still count.',
    closed: 'Closed.',
  },

  notStarted: 'This game has not started yet.',
  over: 'This game is over.',
  overIn: (channel: string): string => `The game is over, and the result is in ${channel}.`,
  begun: (phase: string): string => `${phase} has begun.`,
  news: 'There is something new for you.',
  asOf: (time: string): string => `As of ${time}. This private copy does not update.`,
  outsider: 'You don’t have a seat in this game.',
  replaced: 'Your seat has gone to a substitute, so you have no more moves in this game.',
  digest: '`/results export` has spreadsheets of the rounds so far.',
  gaveUp: 'You gave up your seat, so you have no more moves in this game.',
  seatless: 'You gave up your seat, or it went to a substitute, so you have no more moves in this game.',
  stale: (phase: string): string => `That was for ${phase}, so nothing changed.`,
  tooLate: (phase: string): string => `${phase} has closed, so nothing changed.`,
  overtaken: 'A later move of yours is already on record, so nothing changed.',

  waits: {
    start: 'Waiting to start.',
    seat: 'You are on the waiting list, and will be pinged if a seat opens.',
    paused: 'paused.',
    you: '**waiting for you**.',
    narrator: 'waiting for the narrator.',
    others: 'nothing for you to do.',
  },

  reminder: (phase: string): string => `⏰ A reminder: ${phase} is still open.`,
  newerPanel: 'Your panel has moved further down.',
  past: {
    reminder: (phase: string): string => `This was a reminder for ${phase}.`,
    prod: (phase: string): string => `This was a note about silence in ${phase}. It no longer needs an answer.`,
    cue: (phase: string): string => `-# Time ran short in ${phase} here.`,
    warning: (): string => 'This was a warning that your seat was on offer. That offer has closed.',
    question: (phase: string): string => `This was a question about a move in ${phase}. What counts is on your panel.`,
  },
  cue: (seconds: number): string => `⏳ **${seconds} seconds left** to talk and vote.`,
  writtenVote: {
    plain: 'Or write `vote NAME` here, on a line of its own.',
    mention: 'Or write `vote NAME` here and @mention me. Without the mention I can’t read it.',
  },
  boardMoved: 'The board has moved down the channel.',
  remindersOff: 'Turn reminders off',
  downtime: (length: string): string =>
    `I was away for ${length}. You get that time back, and every saved move stands.`,
  late: (length: string): string => `This phase reached you ${length} late. You get that time back.`,
  abandoned: 'Nobody has come back to this game, so it ends here.',

  speech: (name: string): string => `🎤 **${name}**’s last speech:`,
  noFloor: 'Only a nominee can give a last speech, and only before the re-vote.',
  noRoom: 'That chat is closed to you now, so nothing was sent.',
  empty: 'There was no text in that, so nothing was sent.',
  tooLong: (length: number, most: number): string => `That is ${length} characters, and the limit is ${most}.`,
  spokenEnough: (most: number): string => `A last speech has at most ${most} parts.`,

  character: (name: string, character: string): string => `${name} was ${character}`,
  characters: (list: string): string => `**The computer players:** ${list}.`,
  forgotten: 'Former player',
  earlierHolder: (name: string): string => `${name} (since replaced)`,
  seat: (number: number): string => `Seat ${number}`,
};

export const seats = {
  here: 'I’m still here',
  take: 'Take the seat',
  prod: (names: string, phase: string): string =>
    `${names}: we didn’t hear from you in ${phase}. Play on or press the button, or your seat will be offered to someone else.`,
  privateProd: (phase: string): string =>
    `You made no choice in ${phase}. To hand your seat over, press **My panel** and then **More**.`,
  callTitle: 'Substitute wanted',
  call: (names: string): string => `Who will take over from ${names}? Anyone who has not been in this game can.`,
  waitingListFirst: (time: string): string => `The waiting list has first call until ${time}.`,
  thenQuits: (time: string): string => `A seat that nobody takes leaves the game ${time}.`,
  thenComputer: (time: string): string => `A seat that nobody takes goes to a computer ${time}.`,
  notOnOffer: 'Only a seat that is on offer can go to a computer. Call for a substitute first, with **Replace**.',
  thenStays: (time: string): string => `The offer ends ${time}.`,
  offerPaused: 'The offer does not run out while the game is paused.',
  yoursOnOffer:
    '⚠️ Your seat is on offer to a substitute, and you lose it when the offer ends. To keep it, press **I’m still here**.',
  offerLead: 'Your seat has been offered to a substitute.',
  callClosed: 'This call for a substitute has closed.',
  substituted: (name: string, before: string): string => `**${name}** takes over from ${before}.`,
  satBefore: 'Whoever has had a seat in this game can’t take another.',
  lookedBefore: 'Whoever has seen this game’s secrets can’t take a seat in it.',
  notPlaying: 'That seat is no longer in the game.',
};
