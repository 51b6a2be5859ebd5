import { numbers } from '../../../../lib/numbers.js';
import type { Wealth } from '../../state.js';

const { amount: tokens, ratio: gini, percent, counted } = numbers.en;

export const en = {
  debrief: {
    title: 'Debrief',
    discuss: '**To talk over**',
    caution:
      '⚠️ Groups this small prove nothing. Chance, or one bold player, can explain any of it, so take these figures as the start of a conversation.',
  },
  balance: (count: number, benchmark: number): string =>
    `${counted(count, 'token')} (${tokens(benchmark)} would score 100)`,
  scoring: {
    simulated:
      '- Financial Year: 100 points for ending with what your starting pile makes on average in simulated years under the same rules, and more or less in proportion. A quitter scores 0.',
    'all-built':
      '- Financial Year: 100 points for ending with what your starting pile would have made had everyone always built, and more or less in proportion. A quitter scores 0.',
  },
  sealedScoring: '- In a sealed economy, everyone is measured against its average pile’s result instead of their own.',
  sealedSoFar: 'Until the year ends, an Anonymous economy appears only as its Treasury.',
  sealedSheets: 'Sealed economies appear only as final balances, the Treasury and totals.',
  sheets: {
    players: 'a row for each player of a Financial Year',
    economies: 'a row for each economy',
    treasury: 'a row for each economy and round',
    rounds: 'a row for each player and round',
  },
  groups: {
    economy: (tag: string, cards: string): string => `${tag} · ${cards}`,
    society: (tag: string, cards: string, economies: number): string => `${tag} · ${cards} ×${economies}`,
  },
  wealth: {
    title: 'Wealth by round',
    perHeadTitle: 'Wealth per head, by round',
    treasuryTitle: 'Treasury payout per head, by round',
    axis: 'Round',
    highest: 'Highest',
    middle: 'Median',
    lowest: 'Lowest',
    seat: (seat: number): string => `Seat ${seat}`,
    namedSeat: (seat: number, name: string): string => `${seat} ${name}`,
    player: (seat: number, name: string, start: number, end: number): string =>
      `Seat ${seat}, ${name}: from ${tokens(start)} to **${tokens(end)}**`,
    change: (which: string, start: number, end: number): string =>
      `${which} balance: from ${tokens(start)} to **${tokens(end)}**`,
    group: (label: string, start: number, end: number): string =>
      `- ${label}: from ${tokens(start)} to **${tokens(end)}**`,
    someSealed: (economies: number): string =>
      `This leaves out ${counted(economies, 'sealed economy', 'sealed economies')}.`,
    allSealed: 'Balances by round stay sealed, as they would give the choices away.',
    paid: (each: number, peak: number | null): string =>
      `The Treasury paid **${tokens(each)}** a head over the year${peak === null ? '' : `, and most in round ${peak}`}.`,
    paidNothing: 'The Treasury paid nothing all year.',
  },
  changes: {
    title: 'Before and after the change of rule',
    mark: (welfare: boolean): string => `Welfare ${welfare ? 'on' : 'off'}`,
    from: (welfare: boolean, round: number): string => `${welfare ? '+' : '−'}Welfare from ${round}`,
    period: (first: number, last: number, welfare: boolean): string =>
      `${first === last ? `Round ${first}` : `Rounds ${first}–${last}`}, ${welfare ? 'with' : 'without'} Welfare`,
    paid: (each: number): string => `the Treasury paid **${tokens(each)}** a head a round`,
    wealth: (before: number, after: number): string =>
      `wealth a head went from ${tokens(before)} to **${tokens(after)}**`,
    gini: (before: number, after: number): string => `Gini from ${gini(before)} to **${gini(after)}**`,
    attacks: (share: number): string => `attacks were **${percent(share)}** of people’s choices`,
    more: (count: number): string => `…and ${count} more, all in \`/results export\`.`,
    caution: 'Amounts grow with wealth, so later rounds would have differed even with no change.',
  },
  societies: {
    title: 'Wealth and inequality at the end',
    perHead: 'Tokens per head',
    gini: 'Inequality (Gini)',
    allBuilt: 'If all had built',
    allGave: 'If all had given',
    whole: (perHead: number, giniBefore: number, giniAfter: number): string =>
      `The year ended with **${tokens(perHead)}** tokens a head. Inequality (Gini) began at ${gini(giniBefore)} and ended at **${gini(giniAfter)}**: 0 is all equal, and near 1 is one player with everything.`,
    imagined: (built: number, gave: number): string =>
      `If all had built every round: **${tokens(built)}** a head. If all had given, with a Selfless act: **${tokens(gave)}**.`,
    group: (label: string, perHead: number, inequality: number, built: number, gave: number): string =>
      `- ${label}: **${tokens(perHead)}** a head, Gini ${gini(inequality)} (all building ${tokens(built)}, all giving ${tokens(gave)})`,
    between: (count: number): string => `- …${count} more in between, all in \`/results export\``,
  },
  actions: {
    title: 'What people chose',
    manners: { taking: 'Attacking', building: 'Building', giving: 'Giving' },
    heading: (choices: number): string => `Out of ${counted(choices, 'choice')}`,
    bar: (count: number, share: number): string => `${tokens(count)} (${percent(share)})`,
    count: (action: string, count: number): string => `${action} ×${tokens(count)}`,
    manner: (manner: string, share: number, counts: string[]): string =>
      `${manner} **${percent(share)}**: ${counts.join(', ')}`,
    most: (manner: string, label: string, share: number): string =>
      `${manner} was most common in ${label} (${percent(share)}).`,
    leftOut: (choices: number): string =>
      `That is out of ${counted(choices, 'choice')}. Missed choices and computer players are not counted.`,
    none: 'There is no choice by a person to count.',
    withheld: (fewest: number): string =>
      `A sealed economy is left out unless ${fewest} people each chose in half of its rounds or more, as its totals would show who chose what.`,
  },
  questions: {
    onlyIn: (economies: number[], question: string): string =>
      `${economies.length === 1 ? 'Economy' : 'Economies'} ${economies.join(', ')} only: ${question}`,
    secrecy: (hidden: number, open: number): string =>
      `Attacks were ${percent(hidden)} of people’s choices where they were hidden, and ${percent(open)} in the open. Does being watched change what you do?`,
    welfare: (taxed: Wealth, untaxed: Wealth): string =>
      `With a Welfare state, players ended with ${tokens(taxed.perHead)} a head and a Gini of ${gini(taxed.gini)}; without, ${tokens(untaxed.perHead)} and ${gini(untaxed.gini)}. Which would you join, not knowing your starting pile?`,
    unequalStart: (before: number, after: number): string =>
      `Where the deal was unequal, Gini began at ${gini(before)} and ended at ${gini(after)}. How much of your result was your starting pile, and how much your choices?`,
    lastRound: (last: number, earlier: number): string =>
      `Attacks were ${percent(last)} of people’s choices in the last round, against ${percent(earlier)} before it. What changes when there is no tomorrow?`,
    revenge: (count: number): string =>
      `${count === 1 ? 'Once' : `${tokens(count)} times`}, someone struck back at an attacker in the very next round. Did revenge keep order, or start a feud?`,
    vandalism: (destroyed: number): string =>
      `People who vandalised destroyed ${counted(destroyed, 'token')} and gained none by it. Why pay a turn to make someone else poorer?`,
    taking: (attacks: number, choices: number): string =>
      `Attacks, which make no new tokens, were ${tokens(attacks)} of ${counted(choices, 'choice')} by people. What rule would have made them not worth it?`,
    peace: 'Nobody stole or vandalised all year. What kept the peace, and would it last among strangers?',
    onlyComputers: (attacks: number): string =>
      `Computer players made ${counted(attacks, 'attack')}, and people made none. Why did nobody answer in kind?`,
    shortOfGiving: (actual: number, gave: number): string =>
      `You ended with ${tokens(actual)} a head, where all giving would have made ${tokens(gave)}. What stood in the way?`,
    matchedGiving: (actual: number, gave: number): string =>
      `You ended with ${tokens(actual)} a head, no less than the ${tokens(gave)} of all giving. What made that possible?`,
    gap: (most: number, least: number): string =>
      `The richest ended with ${tokens(most)} and the poorest with ${tokens(least)}. Was that gap earned?`,
    level: (each: number): string =>
      `Everyone ended with ${counted(each, 'token')}. Why did nobody get ahead, when only the richest wins?`,
    treasury: (each: number): string =>
      `The Treasury paid ${tokens(each)} a head, whether or not they had paid in. Is that fair?`,
    emptyTreasury: 'The Treasury never held enough to pay everyone a token. What would it have taken to fill it?',
  },
};
