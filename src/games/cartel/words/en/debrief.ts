import { numbers } from '../../../../lib/numbers.js';

const { amount, counted } = numbers.en;

export const enDebrief = {
  title: 'Debrief',
  heading: '**Did the market’s votes find the cartel?**',
  noVotes: 'No vote closed with anyone from the market naming a player, so there is nothing to compare with chance.',
  poll: (name: string, hits: number, votes: number, blind: number): string =>
    `${name}: **${hits} of ${votes}** hit. By chance: **${amount(blind)}**.`,
  working: (votes: number, members: number, choices: number, blind: number): string =>
    `${counted(votes, 'vote')} × ${counted(members, 'member')} ÷ ${counted(choices, 'suspect')} ≈ ${amount(blind)}`,
  more: (count: number): string => `…and ${count} more.`,
  total: (hits: number, votes: number, blind: number): string =>
    `In all, **${hits} of ${votes}** hit, against **${amount(blind)}** by chance.`,
  verdicts: {
    better: 'The market did better than guessing.',
    level: 'That is about the same as guessing.',
    worse: 'The market did worse than guessing.',
  },
  method:
    'A hit is a vote for a member. These are the votes that stood at each close, without passes and the cartel’s own. Check them under History. One game is too few to tell skill from luck.',
  chart: { title: 'Votes that hit the cartel', votes: 'The market’s votes', blind: 'Blind chance' },
  discuss: '**To talk over**',
  questions: {
    silenced: (name: string, day: number): string =>
      `${name} voted for a member on Day ${day}, and went bankrupt that night. Real cartels also punish those who stand up to them, with price wars and boycotts. What would make it safe for a small firm to speak up?`,
    rescued: (name: string, night: number): string =>
      `The cartel named ${name} on Night ${night}, and a loan kept the firm alive. Real cartels count on a small rival running out of money first. What else could help a firm to outlast them?`,
    alone:
      'This cartel had a single member. In real law one firm cannot be a cartel, but it can abuse a dominant position to drive its rivals out. Where does hard competition end, and abuse begin?',
    unwatched: (night: number): string =>
      `The Council went bankrupt on Night ${night}, and nobody was told that inspections had stopped. Real cartels form where firms think that nobody is looking. How would a market change if they knew it for sure?`,
    formed: (members: number, players: number, bankrupt: number): string =>
      `Just ${members} firms of ${players} agreed in secret, and bankrupted ${counted(bankrupt, 'rival')}. Real cartels form most easily where a few firms sell the same thing and meet often. Which markets near you are like that?`,
    idle: 'The cartel bankrupted nobody. A real one must also agree on a plan and keep to it, while each member could gain by undercutting the rest. What makes such a deal hard to reach, and to keep?',
    betrayed: (voter: string, partner: string, day: number): string =>
      `On Day ${day}, ${voter} voted for a partner in the cartel, ${partner}. Under *leniency*, the first member of a real cartel to confess can escape the fine. Is that fair, and what does it do to trust inside a cartel?`,
    inStep: (name: string, day: number): string =>
      `On Day ${day}, all the cartel’s votes went to ${name}. Real cartels are spotted when bids or price rises look too alike. How could you tell a secret deal from rivals who simply think alike?`,
    scattered: (day: number): string =>
      `On Day ${day}, the members split their votes, as strangers would. Real cartels put in bids that are meant to lose, so that a tender looks contested. What pattern would give them away over many tenders?`,
    hidden:
      'No closed vote had two members naming a player, so the votes showed no pattern. Real cartels also try to leave no trace. Where would you look for one: in prices, in bids, or in who meets whom?',
    raided: (name: string, night: number): string =>
      `The Council caught ${name} on Night ${night}, with its one inspection. A real authority can also search only a few firms, and comes unannounced. What signs should decide whose door it knocks on?`,
    fooled: (name: string, night: number): string =>
      `The Council inspected ${name} on Night ${night}, and the books looked clean. Those who lead real cartels often keep nothing on paper. What evidence could prove a deal that was never written down?`,
    convinced: (name: string, night: number): string =>
      `The Council found ${name} on Night ${night}, but it took the table’s vote to put them out. A real authority must convince a court too. Why should whoever investigates not also have the last word?`,
    unheard: (name: string, night: number): string =>
      `The Council found ${name} on Night ${night}, and the table never voted them out. Real cases also fail when what an authority knows cannot be proved. What would have made you believe it?`,
    tipped: (name: string, day: number): string =>
      `${name}, voted out on Day ${day}, was one of the two names in the Whistleblower’s clue. A real tip is seldom the whole story, and can harm the innocent. How should an authority test one, and protect whoever gave it?`,
    wronged: (name: string, day: number): string =>
      `On Day ${day} the table voted out ${name}, who was honest. A real authority must prove a cartel, and its decision can be taken to court. What did you take for evidence, and what should count?`,
    exposed: (name: string, day: number): string =>
      `The vote on Day ${day} caught ${name} with no inspection. Many real cases begin with a tip from a customer, a rival or an employee. What gave this member away, and would it convince a court?`,
    uncaught:
      'No member was caught, and many real cartels never are. Suppose that a cartel gains €1 million, and has one chance in five of being caught. How large must the fine be to put it off?',
  },
};
