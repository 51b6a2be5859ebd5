const state = (on: boolean): string => (on ? 'on' : 'off');

export const welfare = {
  which: 'Where should Welfare change? It holds from the next round.',
  question: (economy: number, on: boolean): string => `Switch Welfare ${state(on)} in Economy ${economy}?`,
  option: (economy: number, on: boolean): string => `Economy ${economy}: switch ${state(on)}`,
  now: 'Switch from the next round',
  byVote: 'Put it to their vote',
  switched: (who: string, economy: number, on: boolean): string =>
    `${who} switched Welfare ${state(on)} in Economy ${economy}, from the next round.`,
  asked: (who: string, economy: number, on: boolean): string =>
    `${who} asked Economy ${economy} to vote on switching Welfare ${state(on)}.`,
  voted: (economy: number, on: boolean): string =>
    `Economy ${economy} voted to switch Welfare ${state(on)}, from the next round.`,
  lapsed: (economy: number, on: boolean): string =>
    `Economy ${economy}’s vote has lapsed with no majority for switching Welfare ${state(on)}.`,
  meaning: 'With Welfare, half of what each player receives goes to the Treasury, which is dealt out equally.',
  howDecided: (round: number): string =>
    `Ballots are secret, and you can change yours. Once more than half of this economy’s people say yes, the change holds from the round after. The vote lapses when round ${round} ends or the last round begins.`,
  yes: 'Yes',
  no: 'No',
  saved: (yes: boolean): string => `✅ Your secret ballot is **${yes ? 'yes' : 'no'}**.`,
  closed: 'This vote has closed.',
  notYours: (economy: number): string => `This vote is for the players of Economy ${economy}.`,
  noEconomies: 'Only Financial Year has Welfare to change.',
  whichEconomy: (count: number): string =>
    count === 1 ? 'This game has only Economy 1.' : `Say which \`economy\`, from 1 to ${count}.`,
  alreadySo: (economy: number, on: boolean): string =>
    `Welfare is already set to be ${state(on)} in Economy ${economy} next round.`,
  alreadyVoting: 'That economy is already voting on it.',
  noVoters: 'No people are playing in that economy, and computers have no ballot.',
};
