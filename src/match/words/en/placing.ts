export const placing = {
  title: 'Who sits where',
  byLot: 'By lot',
  how: 'The rest fill the smallest economies at the deal. Starting piles are always by lot. If an economy would be too small or too large, I move as few players as I can, and say whom.',
  noGroups: 'This game seats everybody together.',
  weekly:
    'A weekly club rotates its members through the societies by itself. Seats can be chosen for a term of rounds.',
  dealt: 'The game has been dealt, so nobody can change economy.',
  hostOnly: 'Only the host who set this up can choose who sits where.',
  stake: 'You are playing, so you can’t choose who sits where. Leave first, if you only want to host.',
  whom: 'Say whom to seat there with `players`: mention them, or give their names with commas between.',
  noSuchGroup: (count: number): string =>
    `With the players so far, the last economy is number ${count}. Nobody was moved.`,
  unknown: (who: string): string =>
    `${who} has not joined, so nobody was moved. Mention people, or put commas between their names.`,
  several: (typed: string): string =>
    `“${typed}” fits several players, so nobody was moved. Mention the one that you mean.`,
  cleared: 'Since you are playing now, everyone is seated by lot again.',
  chosen: (count: number): string => `The host chose the economy for ${count} of the players.`,
  moved: (names: string): string => `To keep every economy to its size, I seated these elsewhere: ${names}.`,
};
