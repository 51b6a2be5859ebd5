export const written = {
  offerPromise: 'That sounds like a promise. Nothing is saved yet. Tap to make one, and everyone will see it.',
  unclear: 'I’m not sure what you meant, so **nothing was saved**. Tap what you want.',
  whichGame: 'That could be for more than one game, so **nothing was saved**. Tap the one you mean.',
  tooLong: (characters: number, words: number): string =>
    `That is too long to read, so **nothing was saved**. Keep to ${characters} characters and ${words} words. A sign such as … counts as all that it stands for.`,
  earlier: 'You wrote that before this phase opened, so it was not saved. Write it again if you still mean it.',
  saidAloud: 'That move is a secret, so it was not saved from the channel. Make it here or on your panel.',
  edited: 'Edits do not count, so **nothing changed**. Tap what you want, or write a new message.',
  role: 'You mentioned my role, not me, so Discord hid your text from me and **nothing was saved**. Tap what you want.',
  unpinged: 'Discord hides a reply from me when its ping is off, so **nothing was saved**. To move, tap what you want.',
  lead: 'I have answered what you wrote in the channel.',
  usePanel: 'Moves are secret just now, so nothing written here is saved. I can’t DM you: press **My panel**.',
  topics: {
    noVote: 'There is no vote to count just now.',
    playing: (count: number, names: string): string => `**Still in (${count}):** ${names}`,
    past: (phase: string): string => `-# This said how ${phase} stood.`,
  },
  outOfTurn: {
    lead: 'A word about what you wrote in the channel.',
    reminder:
      'You wrote in the game’s channel after you had left the game. Until a game ends, please leave its channel to those who are still in. This is your only reminder.',
    lounge: (button: string): string =>
      `Those who are out talk in the lounge: press **My panel**, and then **${button}**.`,
    desk: (names: string): string => `Wrote in the channel while out, and had a reminder: ${names}.`,
  },
};
