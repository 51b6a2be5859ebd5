export const enPromises = {
  button: 'Promise',
  label: (action: string): string => `Promise: ${action}`,
  /** What is written before an action's own word. */
  openings: ['promise', 'promise to', 'promise I will', 'promise I’ll', 'promise ill', 'promise that I will'],
  propose: { label: 'Propose sharing', words: ['propose', 'propose to', 'propose sharing', 'propose to share'] },
  accept: (name: string): string => `Accept: ${name}`,
  ask: '**What will you promise?** Everyone will see it. It binds nobody, and the report says whether you kept it.',
  whom: (promise: string): string => `**${promise}.** Choose the player. Everyone will see it.`,
  yours: (choice: string): string => `🤝 You promised: **${choice}**. A promise does not make your choice for you.`,
  yourProposal: (name: string): string =>
    `🤝 You proposed that you and ${name} share with each other. It becomes a promise if they accept.`,
  unanswerable: (name: string): string => `${name} can no longer accept your proposal.`,
  proposedToYou: (name: string): string => `🤝 ${name} proposes that you share with each other.`,
  declined: 'You turned the proposal down.',
  said: {
    promise: (who: string, choice: string): string => `🤝 ${who} promises: **${choice}**.`,
    propose: (who: string, whom: string): string => `🤝 ${who} proposes to ${whom} that they share with each other.`,
    accept: (who: string, whom: string): string => `🤝 ${who} and ${whom} promise to share with each other.`,
    decline: (who: string, whom: string): string => `${who} turns down the proposal from ${whom}.`,
  },
  kept: '🤝 promise kept',
  broken: (choice: string): string => `💔 promise broken (${choice})`,
  debrief: {
    title: 'Promises',
    people: (kept: number, broken: number): string => `People kept **${kept}** and broke **${broken}**.`,
    computers: (kept: number, broken: number): string => `Computer players kept **${kept}** and broke **${broken}**.`,
  },
};
