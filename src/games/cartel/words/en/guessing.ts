import type { GuessingWords } from '../../../game.js';

export const enGuessing: GuessingWords = {
  button: 'Guess the cartel',
  ask: (count) =>
    `**Who is in the cartel?** Pick ${count} of those whose role is still hidden. You have one guess a day, and it is private. The ending names whoever got most right, soonest.`,
  knows: 'You know who is in the cartel, so you can’t guess.',
  notNow: 'Guessing opens at the first dawn.',
  spent: 'You have made today’s guess. You can make another after the next dawn.',
  following: 'You follow this game. I ping you in its channel at each dawn and at the end.',
  best: (names, score, most, phase) =>
    `🔮 **Best guess:** ${names} named ${score} of the ${most} members, in ${phase}.`,
  allWrong: '🔮 No guess named a member of the cartel.',
};
