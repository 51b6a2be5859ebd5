import { and } from '../../../../lib/en-grammar.js';
import type { Split } from '../../chart.js';
import { PRACTICE } from '../../state.js';

const tokens = (count: number): string => (count === 1 ? '1 token' : `${count} tokens`);

const TREASURY =
  'Your economy’s **Treasury** is dealt out equally after every round. The richest player of all economies wins.';
const CARDS =
  '**Welfare state**: half of what you receive goes to the Treasury. **Anonymous**: tokens and choices are hidden. **Divided** and **Elitist** economies start unequal.';

export const en = {
  about: {
    title: 'Financial Year',
    pitch: 'Each round everyone secretly chooses to build, share, give, steal or vandalise. The richest player wins.',
    narrator: 'Accountant',
    release: 'Deal',
    lengths: { round: { label: 'Round length', hint: 'How long a round lasts, such as 2m or 12h' } },
    rules: [
      '**Each round, choose one action in secret.** All choices land together. With 10 tokens, on a built-in chart:',
      '- **Vandalise**: destroy 10 of another player’s tokens',
      '- **Steal**: take 6 from another player',
      '- **Build**: make 3 for yourself',
      '- **Share**: make 2 for yourself and 2 for another player',
      '- **Good deed**: make 2 for yourself and 4 for the Treasury',
      '- **Selfless act**: make 8 for the Treasury',
      '',
      `The richer you are, the bigger your amounts. ${TREASURY}`,
      '',
      CARDS,
    ],
    rulings: [
      '- The wealth charts are ours. Standard steps up at 8, 13 and 30 tokens, and Steep goes on to 135.',
      '- Amounts and attacks go by the piles at the start of the round. If attacks ask for more than a pile holds, they share it in proportion, rounded down.',
      '- Welfare is taken before losses, and the Treasury’s payout is not taxed.',
      '- What the Treasury cannot divide is carried over.',
      '- You may change your choice until the round ends. No choice means Build.',
      '- In an Anonymous economy the bot keeps the books, and only final balances become public.',
      '- A host may make the open round the last, and the year is then a whole year. A practice round does not count.',
      '- A host, or an economy’s own secret vote, may switch Welfare on or off from the next round.',
      '- In an open economy you may make one public **Promise** a round. It binds nobody, and the report says whether you kept it.',
      '- A quitter’s seat keeps building but cannot win. Ties share the win.',
    ],
  },
  rulesCard: {
    choose: '**Each round, choose one action in secret.** All choices land together.',
    does: {
      vandalise: 'destroy another player’s tokens',
      steal: 'take tokens from another player',
      build: 'make tokens for yourself',
      share: 'make tokens, half for yourself and half for another player',
      'good-deed': 'make tokens, a third for yourself and the rest for the Treasury',
      'selfless-act': 'make tokens for the Treasury',
    },
    chart: (name: string): string => `How many depends on what you have as the round begins. Wealth chart: ${name}.`,
    treasury: TREASURY,
    cards: CARDS,
  },
  round: (round: number): string => (round === PRACTICE ? 'Practice round' : `Round ${round}`),
  roundOf: (round: number, rounds: number): string =>
    round === PRACTICE ? 'Practice round' : `Round ${round} of ${rounds}`,
  economy: (number: number): string => `Economy ${number}`,
  equalities: {
    equal: 'Equal',
    divided: 'Divided',
    'very-divided': 'Very Divided',
    elitist: 'Elitist',
    'very-elitist': 'Very Elitist',
  },
  welfare: 'Welfare state',
  anonymous: 'Anonymous',
  explain: {
    goal: 'The richest player after the last round wins. The Treasury is dealt out equally after every round.',
    equal: 'Everyone starts with 10 tokens.',
    divided: 'Half start with 7 tokens and half with 13.',
    'very-divided': 'Half start with 3 tokens and half with 17.',
    elitist: 'Everyone starts from 10 tokens. One in four is elite, and the others each pay 3, which the elite share.',
    'very-elitist':
      'Everyone starts from 10 tokens. One in four is elite, and the others each pay 7, which the elite share.',
    oddSeat: 'The odd one out starts with 10.',
    welfare: 'Half of what you make, steal or receive from a Share each round goes to the Treasury, rounded down.',
    anonymous: 'Tokens and choices are hidden. Only the Treasury is public.',
  },
  settings: {
    rounds: { label: 'Rounds', hint: 'How many rounds the year has (10 by default)' },
    early: { label: 'Early endings', hint: 'End a round as soon as everyone has chosen (on by default)' },
    economies: { label: 'Number of economies', hint: 'How many local economies of 5 to 25 players' },
    equality: { label: 'Equality', hint: 'How the starting tokens are dealt' },
    welfare: { label: 'Welfare state', hint: 'Half of what each player receives goes to the Treasury' },
    anonymous: { label: 'Anonymous', hint: 'Hide tokens and choices' },
    preset: { label: 'Preset', hint: 'A mix of societies to compare' },
    chart: { label: 'Wealth chart', hint: 'How amounts depend on wealth' },
    practice: { label: 'Practice round', hint: 'Begin with one round that does not count (off by default)' },
    reveal: { label: 'Open Anonymous choices', hint: 'Open Anonymous choices after the game (off by default)' },
  },
  cardsSetting: (number: number): string => `Economy ${number}’s cards`,
  cardsHint: 'Equality and regulations for this economy alone',
  differs: 'Differs by economy',
  noServerChart:
    'Wealth chart: this server has none of its own. Someone with Manage Server can add one with `/setup chart`.',
  usualCards: 'As the other settings say',
  presets: {
    none: 'None',
    inequality: 'Equal or Very Divided, with and without Welfare',
    secrecy: 'Open against Anonymous',
    random: 'Random societies',
  },
  charts: {
    standard: 'Standard',
    flat: 'Flat: the same at any wealth',
    steep: 'Steep (ours): wealth keeps mattering',
    server: 'This server’s own',
  },
  summary: {
    rounds: (rounds: number, chart: string): string => `Rounds: ${rounds}. Wealth chart: ${chart}.`,
    practice: 'A practice round comes first, and does not count.',
    more: (count: number): string => `…and ${count} more economies.`,
    drawn: 'cards drawn at the deal, which may be Anonymous',
    economies: (numbers: number[]): string => `Economies ${numbers.join(', ')}`,
    from: (players: number, economy: string): string => `From ${players} players, ${economy}`,
    readers:
      '**Who can read Anonymous choices:** the Accountant, a host or moderator who peeks (the table is told), and whoever runs the bot. A substitute sees the last ones made in their seat.',
    full: 'Every round runs to its deadline.',
    sealed: 'For everyone else they stay sealed for good, though the Treasury and final balances give clues.',
    opened: 'Anonymous choices **will be opened** to everyone after the game.',
  },
  tooFew: (economies: number, needed: number): string =>
    `${economies} economies need at least ${needed} players. Wait for more, or lower the number under Settings.`,
  tooMany: (needed: number): string =>
    `An economy holds at most 25 players, so this game needs at least ${needed}. Raise the number under Settings.`,
  refusals: {
    'no-promises': 'An Anonymous economy has no promises.',
    promised: 'You have made your promise for this round. It binds nobody, so you may still choose anything.',
    proposed: 'You have made your one proposal for this round.',
    'no-proposal': 'That player has no proposal waiting for you.',
    'cannot-answer': 'That player has left, or has promised something else this round.',
    over: 'This game is over.',
    left: 'You have left this game, so your seat only builds.',
    unknown: 'That is not one of the six actions.',
    self: 'That action needs another player, not yourself.',
    practice: 'This is only the practice round, so there is no year to finish yet.',
    'already-last': 'This round is already the last. When it closes, the year ends with winners and a debrief.',
    'change-in-practice': 'Welfare can’t be changed in the practice round. Wait for Round 1.',
    'change-too-late': 'This is the last round, so a change of Welfare would have no round to hold for.',
    'no-economy': 'This game has no economy of that number.',
    elsewhere: 'You can only aim at a player in your own economy.',
  },
  actions: {
    vandalise: { label: 'Vandalise', words: ['vandalise', 'vandalize', 'destroy', 'vandalising', 'vandalizing'] },
    steal: { label: 'Steal', words: ['steal', 'steal from', 'rob', 'stealing'] },
    build: { label: 'Build', words: ['build', 'building'] },
    share: { label: 'Share', words: ['share', 'share with', 'sharing'] },
    'good-deed': { label: 'Good deed', words: ['good deed', 'gooddeed', 'deed'] },
    'selfless-act': { label: 'Selfless act', words: ['selfless act', 'selflessact', 'selfless'] },
  },
  offers: {
    vandalise: (amount: number, _split: Split): string => `destroy up to ${amount} of someone’s tokens`,
    steal: (amount: number, _split: Split): string => `take up to ${amount} from someone`,
    build: (_amount: number, { self }: Split): string => `you +${self}`,
    share: (_amount: number, { self, partner }: Split): string => `you +${self}, someone +${partner}`,
    'good-deed': (_amount: number, { self, treasury }: Split): string => `you +${self}, Treasury +${treasury}`,
    'selfless-act': (_amount: number, { treasury }: Split): string => `Treasury +${treasury}`,
  },
  aimed: {
    vandalise: (name: string): string => `Vandalise ${name}`,
    steal: (name: string): string => `Steal from ${name}`,
    share: (name: string): string => `Share with ${name}`,
  },
  did: {
    vandalise: (amount: number, name: string): string => `vandalised ${name}, destroying ${amount}`,
    steal: (amount: number, name: string): string => `stole ${amount} from ${name}`,
    build: (amount: number, _name: string): string => `built ${amount}`,
    share: (amount: number, name: string, { partner }: Split): string =>
      `shared ${amount} with ${name}, who got ${partner}`,
    'good-deed': (amount: number, _name: string, { treasury }: Split): string =>
      `did a good deed of ${amount}, with ${treasury} for the Treasury`,
    'selfless-act': (amount: number, _name: string): string => `made ${amount} for the Treasury`,
  },
  report: {
    title: (round: number): string => (round === PRACTICE ? 'Practice results' : `Round ${round} results`),
    sums: 'Sums',
    missed: '(no choice)',
    parts: {
      made: 'made',
      stolen: 'from stealing',
      gifts: 'received',
      tax: 'tax',
      lost: 'lost to attacks',
      payout: 'from the Treasury',
    },
    ranShort: (claim: number): string => ` (tried for ${claim}, but the pile ran out)`,
    sources: { carried: 'carried over', paidIn: 'paid in', tax: 'tax' },
    intoTreasury: (sources: string, held: number): string => `Treasury: ${sources} = ${held}`,
    treasury: (held: number, each: number, carried: number): string =>
      `🏛️ Treasury ${held}: ${each} each, ${carried} carried.`,
    holds: (held: number): string => `🏛️ The Treasury holds ${held}.`,
    choose: 'Choose your action in your DMs, or press **My panel**. No choice means Build.',
    practice: '**The practice round is open.** Try anything: it does not count.',
    again: '**That was practice.** Everyone starts again from the same pile.',
    last: (round: number): string =>
      `🔔 **Round ${round} is now the last.** The richest player after it wins. You can still change your choice.`,
    changes: (welfare: boolean, round: number): string =>
      welfare
        ? `⚖️ **Welfare is on from round ${round}:** half of what you receive goes to the Treasury.`
        : `⚖️ **Welfare is off from round ${round}:** you keep all that you receive.`,
    undone: (welfare: boolean, round: number): string =>
      `⚖️ **The change is called off.** Welfare stays ${welfare ? 'on' : 'off'} in round ${round}.`,
    dropped: 'The change of Welfare that was waiting is dropped.',
    quit: (name: string): string => `**${name}** has left the game. The seat keeps building, but cannot win.`,
    waiting: (names: string): string => `Still to choose: ${names}`,
    readAloud: (round: number): string =>
      `The books for ${round === PRACTICE ? 'the practice round' : `round ${round}`} are closed. Look at your screens for the results.`,
  },
  panel: {
    balance: (count: number): string => `You have **${tokens(count)}**.`,
    receipt: (choice: string, net: string, before: number, payout: number): string =>
      `Last round: ${choice}. You had ${before}. Your net change was ${net}, including ${payout} from the Treasury.`,
    practice: 'This round does not count, so try anything.',
    practised: (choice: string, net: string, payout: number): string =>
      `In practice: ${choice}. Your net change would have been ${net}, including ${payout} from the Treasury.`,
    closed: (round: string): string => `${round} is over`,
    result: (choice: string, net: string, payout: number, count: number): string =>
      `Your move: ${choice}. Your net change was ${net}, with ${payout} from the Treasury. That left you with **${tokens(count)}**.`,
    missed: 'you made no choice, so you built',
    welfare: 'Welfare state: half of what you make, steal or receive from a Share goes to the Treasury, rounded down.',
    ask: 'Tap an action, or write it, like `steal` and a name. No choice means Build.',
    whom: { vandalise: '**Vandalise whom?**', steal: '**Steal from whom?**', share: '**Share with whom?**' },
    choosePlayer: 'Choose a player',
    back: 'Back',
    saved: (choice: string): string => `Saved: **${choice}**.`,
    change: 'You can change it until the round closes.',
    over: 'The year is over.',
  },
  ending: {
    title: 'The year is over',
    unfinished: 'Financial Year ended early',
    winners: (names: string, count: number, total: number): string =>
      `🏆 ${names} ${count === 1 ? 'wins' : 'share the win'} with ${tokens(total)}.`,
    nobody: 'Everyone quit, so nobody wins.',
    quit: 'quit',
  },
  peek: { title: 'The books', undecided: 'no choice yet' },
  characters: { builder: 'a builder', giver: 'a giver', thief: 'a thief', avenger: 'one who pays back' },
  and,
  club: {
    preset: (name: string): string => `Societies: ${name}.`,
    rounds: (rounds: number): string => `Rounds in a game: ${rounds}.`,
    oneYear: (channel: string): string => `${channel}, one Financial Year played a round a week.`,
  },
};
