export const enAloud = {
  role: (title: string, rule: string): string => `The ${title} ${rule}`,
  look: 'Look at your role, and show it to nobody.',
  votedOut: (name: string, role: string): string => `${name} is voted out, and shows their role: ${role}.`,
  spared: 'The day is over, and nobody is voted out.',
  night: 'Night falls, and the market closes. Each of you has a move to make on your own screen. Make it in silence.',
  day: (living: number, needed: number): string =>
    `The market is open. There are ${living} of you, and ${needed} votes put someone out. Who is fixing the prices? Talk, and then vote.`,
  speech: (names: string): string => `${names} are tied. Each of them now has a last word, and the rest of us listen.`,
  revote: (names: string): string => `You have heard them. Choose between ${names}, who have no vote themselves.`,
  over: (names: string): string => `The cartel was ${names}. Thank you for playing.`,
};
