export const desk = {
  waiting: (count: number, names: string): string => `**Yet to act (${count}):** ${names}`,
  needed: 'Your game needs you.',
  allActed: '**Everyone has acted.**',
  above: 'Your panel in this chat is up to date.',
  silent: (names: string): string =>
    `⚠️ **Silent twice running:** ${names}. I remove nobody: press **Replace** or **Remove**, or let them be.`,
  prod: (names: string, phase: string, narrator: string): string =>
    `${names}: we didn’t hear from you in ${phase}. Play on or press the button, so that the ${narrator} knows you are here.`,

  ask: (narrator: string): string => `Ask the ${narrator}`,
  askTitle: 'A private question',
  askLabel: 'What would you like to know?',
  askHint: 'Only whoever runs this game for you reads it.',
  asks: (name: string): string => `❓ **${name}** asks you in private:`,
  moreQuestions: (count: number): string => `Questions waiting after these: ${count}.`,
  answer: (name: string): string => `Answer ${name}`,
  answerTitle: 'A private answer',
  answerLabel: 'Your answer',
  answerSent: (name: string): string => `✅ ${name} has your answer.`,
  youAsked: (narrator: string): string => `❓ **You asked the ${narrator}:**`,
  noAnswerYet: '-# The answer will come by DM, and **My panel** will have it too.',
  answered: '💬 **The answer:**',
  news: (narrator: string): string => `💬 The ${narrator} has answered you.`,
  nobodyToAsk: 'There is nobody for you to ask in this game now. **Rules** may have the answer.',
  waitForAnswer: 'Your question is as long as it can be. You can ask another once it is answered.',
  notYours: 'Only this game’s narrator can answer its questions.',
  noQuestion: 'That question has been answered, or its asker has left the game.',
};
