export const host = {
  host: 'Host',
  panelTitle: (role: string, phase: string): string => `${role}’s panel: ${phase}`,
  advice: 'Each power you use is announced in the channel and listed at the end.',
  playingAdvice:
    'You have a stake in this game. You can pause and extend once a phase. Advancing, replacing, removing and ending go to the table, and you can’t peek.',
  onlyYou: '**Only you can see this:**',
  readAloud: '**To read aloud:**',
  refresh: 'Refresh',
  theTable: 'The table',
  logTitle: '**The host’s log**',
  says: (name: string): string => `📣 **${name}** says:`,
  saidEnough: (most: number): string =>
    `I pass on ${most} messages a phase, and those have been used. Write in the channel instead.`,
  done: '✅ Done.',
  peeked: 'The table has been told that you looked.',

  hostOnly: 'Only this game’s host or narrator, or someone with Manage Server in its server, can do that.',
  narratorOnly: 'That is for a narrator who isn’t playing. It happens by itself shortly.',
  playersCannotPeek: 'Whoever has a stake in this game can’t look at its secrets.',
  extensionTooLong: 'A host who plays can extend a phase by its own length at most.',
  alreadyPaused: 'The game is already paused.',
  notPaused: 'The game is not paused.',
  notYourPause: 'Someone with no stake in the game paused it, so a host who plays can’t resume it.',
  noClock: 'This game has no clock to extend.',
  noRounds: 'This game is played until somebody wins, so it has no last round. `/host end` stops it with no winner.',
  tooLateToFinish: (release: string): string =>
    `This round has closed, so nobody could change their choice. After **${release}**, the next can be made the last.`,
  noStandings: 'This game has no standings. `/status` shows where it has got to.',
  standingsShown: (channel: string): string =>
    `✅ The standings are in ${channel}. Open the picture to fill the screen.`,
  standingsFollow: 'These standings are redrawn after every round.',
  standingsOver: 'The standings came down when the game ended.',
  standingsMoved: 'The standings have moved down the channel.',
  alreadyEnded: (phase: string): string => `${phase} had already ended, so nothing changed.`,
  justOpened: (phase: string): string =>
    `The game moved on by itself, and ${phase} has just opened. To end that too, ask again in a few seconds.`,
  moveHow: 'To move the game, run `/host move` in the channel where it should go.',
  transferHow: 'To hand the game over, run `/host transfer` in its channel and name the new host.',
  finished: (channel: string): string => `The game is over, and the result is in ${channel}. Thank you for running it.`,
  movedHere: 'Your game has moved to this channel.',
  needsMending: 'Your game was paused by a problem.',
  movedTo: (channel: string): string => `This game has moved to ${channel}.`,
  newNarrator: (name: string, role: string): string => `**${name}** is now the ${role}, and sees the secrets.`,
  noNarrator: (role: string): string => `The game has no ${role} now, so I keep the clock.`,
  noLongerNarrator: 'The game has been handed to someone else.',

  petition: (needed: number): string =>
    `The host has a stake in the game, so this needs ${needed} living players to agree.`,
  agreed: (count: number, names: string): string => `**Agreed: ${count}** ${names}`,
  agree: 'Agree',
  putToTable:
    'You have a stake in this game, so that needs most living players, or a moderator who isn’t playing. I have asked the table.',
  petitionClosed: 'This question to the table has closed.',

  afterPractice: 'After practice the clock waits for the host, who starts it with **Resume** or `/host resume`.',
  pauseRanOut: 'The pause has run out, so play goes on.',
  cutOff: '⏸️ I lost the game’s channel for a while, so I stopped the clock.',
  rejected:
    'Discord would not let me post a message here, perhaps because of an AutoMod rule. The game goes on: see `/status` and **My panel**.',
  undelivered: {
    channel:
      'Discord keeps failing on one of my messages here, so it may be missing. `/status` shows where things stand.',
    dm: 'Discord keeps failing on a message between us, so it may be missing. `/me` shows your panel, and what is on record.',
  },
  unread:
    'I could not read all that was written here while I was away, so a vote from that time may be missing. Check yours, and cast it again if need be.',
  regained: 'I can post here again, so play goes on.',
  fault:
    'This game hit a fault and is paused. Every saved move stands. The host can try `/host resume`, or `/host end`.',
  stopped: {
    channel:
      '⚠️ I can’t post in this game’s channel. Mend that and press **Resume**, or run `/host move` in another channel.',
    fault: '⚠️ This game hit a fault. Press **Resume** to try again.',
  },
  lost: {
    'no-channel':
      'Your game’s channel was deleted, so it is paused. You or any player can run `/host move` in another channel to carry on.',
    'no-permission':
      'I can’t post in your game’s channel, so it is paused. `/setup check` there says what to allow, and play then goes on. Or run `/host move` in another channel.',
    removed: 'I was removed from the server, so your game is paused. Invite me back and play goes on.',
  },
};
