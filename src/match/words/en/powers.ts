export const powerNames = [
  'advance',
  'pause',
  'resume',
  'extend',
  'say',
  'standings',
  'peek',
  'replace',
  'computer',
  'remove',
  'move',
  'transfer',
  'welfare',
  'finish',
  'end',
] as const;
export type Power = (typeof powerNames)[number];

export interface PowerWords {
  button: string;
  /** Announces a use, and lists it at the end. `what` is a name or a length. */
  used(who: string, what: string): string;
  /** For a host who plays and has had this phase's one use. */
  usedUp?: string;
  /** For anyone with a stake, if they can never use it. */
  barred?: string;
  /** How it is put to the table. */
  question?: string;
}

export const powerWords: Record<Power, PowerWords> = {
  pause: {
    button: 'Pause',
    used: (who) => `${who} paused the game.`,
    usedUp: 'A host who plays gets one pause a phase, and it has been used.',
  },
  resume: { button: 'Resume', used: (who) => `${who} resumed the game.` },
  extend: {
    button: 'Extend',
    used: (who, length) => `${who} extended the phase by ${length}.`,
    usedUp: 'A host who plays gets one extension a phase, and it has been used.',
  },
  advance: { button: 'Advance', used: (who) => `${who} moved the game on.`, question: 'End this phase now?' },
  say: { button: 'Say', used: (who) => `${who} spoke to the table.` },
  replace: {
    button: 'Replace',
    used: (who, whom) => `${who} called for a substitute for ${whom}.`,
    question: 'Call for a substitute for this player?',
  },
  computer: { button: 'Seat a computer', used: (who, whom) => `${who} gave ${whom}’s seat to a computer.` },
  remove: { button: 'Remove', used: (who, whom) => `${who} removed ${whom}.`, question: 'Remove this player?' },
  peek: { button: 'Peek', used: (who) => `${who} looked at the secrets.` },
  move: { button: 'Move', used: (who) => `${who} moved the game to a new channel.` },
  transfer: { button: 'Transfer', used: (who, whom) => `${who} made ${whom} the host.` },
  standings: { button: 'Standings', used: (who) => `${who} showed the standings.` },
  welfare: {
    button: 'Welfare',
    used: (who) => `${who} changed Welfare.`,
    barred: 'Whoever has a stake in this game can’t change its rules. A moderator who isn’t playing can.',
  },
  finish: {
    button: 'Last round',
    used: (who) => `${who} made this round the last.`,
    question: 'Make this round the last?',
  },
  end: { button: 'End', used: (who) => `${who} ended the game.`, question: 'End the game?' },
};
