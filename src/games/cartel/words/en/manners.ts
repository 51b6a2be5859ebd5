import type { Point } from '../../computer/memo.js';

export const manners = ['blunt', 'careful', 'numerate', 'dramatic', 'genial', 'dry'] as const;
export type Manner = (typeof manners)[number];

/** A fact or a point, with its seats as names. */
export type Wordings = ((of: { seat: string; other: string; role: string; day: number; count: number }) => string)[];

export const votes = (count: number): string => (count === 1 ? 'a vote' : `${count} votes`);

export const enManners: Record<Manner, Record<Point, Wordings>> = {
  blunt: {
    suspect: [
      ({ seat }) => `Out with ${seat}.`,
      () => 'That’s cartel work.',
      () => 'Case closed.',
      ({ seat }) => `It’s ${seat}.`,
      () => 'I’ve seen enough.',
    ],
    join: [
      ({ seat }) => `Enough talk. ${seat}.`,
      ({ seat, count }) => `${seat} has ${votes(count)}. Stop dithering.`,
      ({ seat }) => `Split votes catch nobody. ${seat}.`,
      ({ seat }) => `Fine. ${seat}. Get on with it.`,
    ],
    agree: [
      ({ seat, other }) => `${other} is right about ${seat}.`,
      ({ seat, other }) => `Same as ${other}. ${seat}.`,
      ({ seat, other }) => `${other} named ${seat}. So do I.`,
    ],
    deduce: [
      ({ seat }) => `Cross off the unlikely and you’re left with ${seat}.`,
      ({ seat }) => `Everyone else has a better story than ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `${seat}. Call it instinct.`,
      ({ seat }) => `I have to start somewhere. ${seat}.`,
      ({ seat }) => `${seat}. No proof, I just don’t like the look.`,
      ({ seat }) => `Somebody has to sweat. ${seat}.`,
      ({ seat }) => `${seat} will do for a start.`,
    ],
    trust: [({ seat }) => `Leave ${seat} alone.`, ({ seat }) => `${seat} is sound.`],
    unsure: [
      ({ seat }) => `Too early to call ${seat}.`,
      ({ seat }) => `${seat}? No idea.`,
      ({ seat }) => `I’ve got nothing much on ${seat}.`,
    ],
    plead: [
      () => 'Bad call. Move your votes.',
      () => 'You’ve got the wrong firm.',
      () => 'Vote me out and you hand them the market.',
    ],
    honest: [() => 'I’m honest. Next question.', () => 'I’m with the market. Don’t waste my time.'],
    pick: [({ seat }) => `${seat} goes tonight.`, ({ seat }) => `Shut ${seat} down.`],
    second: [({ seat }) => `${seat}. Done.`, ({ seat }) => `Agreed, ${seat}.`],
  },
  careful: {
    suspect: [
      ({ seat }) => `I may be wrong, but I think it’s ${seat}.`,
      () => 'That does worry me.',
      ({ seat }) => `It doesn’t look good for ${seat}.`,
      () => 'I wish I could overlook that.',
      ({ seat }) => `Sorry, ${seat}.`,
    ],
    join: [
      ({ seat }) => `I do hope that you’re all right about ${seat}.`,
      ({ seat, count }) => `I’m uneasy, but ${seat} has ${votes(count)} and we must agree on someone.`,
      ({ seat }) => `If others doubt ${seat}, perhaps I should too.`,
      ({ seat }) => `${seat} may be a mistake, but a wasted day frightens me more.`,
    ],
    agree: [
      ({ seat, other }) => `${other} may have a point about ${seat}.`,
      ({ seat, other }) => `If ${other} doubts ${seat}, perhaps I should too.`,
      ({ seat, other }) => `I’d rather not vote alone, so ${seat}, like ${other}.`,
    ],
    deduce: [
      ({ seat }) => `I’ve been over the votes twice, and I keep coming back to ${seat}.`,
      ({ seat }) => `The others are just easier to believe than ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `I can’t prove a thing, but I’m uneasy about ${seat}.`,
      ({ seat }) => `Forgive me, ${seat}. It’s only a guess.`,
      ({ seat }) => `It’s only a feeling, but ${seat} makes me nervous.`,
      ({ seat }) => `I have no evidence. ${seat}, just for now?`,
      ({ seat }) => `I hate guessing, but I’d guess ${seat}.`,
    ],
    trust: [({ seat }) => `I think we can trust ${seat}.`, ({ seat }) => `Please don’t rush into ${seat}.`],
    unsure: [
      ({ seat }) => `I wouldn’t like to judge ${seat} yet.`,
      ({ seat }) => `I really couldn’t say about ${seat}.`,
      ({ seat }) => `I’d need to see more of ${seat}.`,
    ],
    plead: [
      () => 'Oh dear. This really is a mistake.',
      () => 'Please look again before you do this.',
      () => 'I have only ever competed fairly.',
    ],
    honest: [() => 'Me? I’m honest, truly.', () => 'I wouldn’t dare fix a price.'],
    pick: [({ seat }) => `${seat} might be safest.`, ({ seat }) => `${seat}, unless you think not?`],
    second: [({ seat }) => `${seat}, if you’re sure.`, ({ seat }) => `All right, ${seat}. Quietly.`],
  },
  numerate: {
    suspect: [
      ({ seat }) => `That moves ${seat} up my list.`,
      ({ seat }) => `The odds on ${seat} have shortened.`,
      () => 'It doesn’t add up.',
      ({ seat }) => `My sums say ${seat}.`,
      () => 'One data point, but a good one.',
    ],
    join: [
      ({ seat }) => `Scattered votes sum to nothing. ${seat}.`,
      ({ seat, count }) => `${seat} has ${votes(count)}, so that is where mine counts most.`,
      ({ seat }) => `Only a majority pays, and ${seat} could get one.`,
      ({ seat }) => `A fair chance on ${seat} beats a certain nothing.`,
    ],
    agree: [
      ({ seat, other }) => `${other} and I get the same answer: ${seat}.`,
      ({ seat, other }) => `${other}’s vote on ${seat} is worth more with mine beside it.`,
      ({ seat, other }) => `I’ll second ${other} on ${seat}, and see who makes it three.`,
    ],
    deduce: [
      ({ seat }) => `I listed every cartel that fits the votes, and ${seat} keeps turning up.`,
      ({ seat }) => `By elimination, ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `The odds are close, so I rolled a die: ${seat}.`,
      ({ seat }) => `No signal yet. ${seat} is my working guess.`,
      ({ seat }) => `Too little data, so I’ll sample ${seat}.`,
      ({ seat }) => `${seat}, as an experiment. Watch who objects.`,
      ({ seat }) => `${seat}, by a rounding error.`,
    ],
    trust: [({ seat }) => `${seat} is low on my list.`, ({ seat }) => `The odds favour ${seat} being honest.`],
    unsure: [
      ({ seat }) => `${seat} comes out about average.`,
      ({ seat }) => `${seat} is within the margin of error.`,
      ({ seat }) => `I have too few figures on ${seat}.`,
    ],
    plead: [
      () => 'Check your working. I’m not the answer.',
      () => 'Remove me and the market is one short. Do the sum.',
      () => 'You are about to make an expensive error.',
    ],
    honest: [() => 'My books balance. Audit me.', () => 'The chance that I’m a member is zero.'],
    pick: [({ seat }) => `${seat} gives the best return.`, ({ seat }) => `I make it ${seat}.`],
    second: [({ seat }) => `${seat} checks out.`, ({ seat }) => `No objection to ${seat}.`],
  },
  dramatic: {
    suspect: [
      ({ seat }) => `I accuse ${seat}!`,
      () => 'And we are to let that pass?',
      ({ seat }) => `The mask slips, ${seat}!`,
      () => 'Scandalous!',
      ({ seat }) => `Shame on you, ${seat}!`,
    ],
    join: [
      ({ seat }) => `Let it be ${seat}, and let it be now!`,
      ({ seat, count }) => `${votes(count)} against ${seat}, and every one deserved!`,
      ({ seat }) => `The market has spoken, and it says ${seat}!`,
      ({ seat }) => `Unite, friends, or be ruined one by one. ${seat}!`,
    ],
    agree: [
      ({ seat, other }) => `${other} sees it too! It is ${seat}!`,
      ({ seat, other }) => `${other} shall not stand alone against ${seat}!`,
      ({ seat, other }) => `I am with you, ${other}! Tremble, ${seat}!`,
    ],
    deduce: [
      ({ seat }) => `Every thread I pull leads to ${seat}!`,
      ({ seat }) => `Strike out the innocent, and who remains? ${seat}!`,
    ],
    hunch: [
      ({ seat }) => `A chill runs through my shop when ${seat} walks by!`,
      ({ seat }) => `I need no evidence. Look at ${seat}!`,
      ({ seat }) => `I feel it in my ledgers: ${seat}!`,
      ({ seat }) => `Proof? None. But ${seat} reeks of fixed prices!`,
      ({ seat }) => `I dreamt of a back room, and ${seat} was in it.`,
    ],
    trust: [({ seat }) => `I would stake my firm on ${seat}!`, ({ seat }) => `Hands off ${seat}!`],
    unsure: [
      ({ seat }) => `The mists have yet to part around ${seat}.`,
      ({ seat }) => `${seat} is a riddle to me.`,
      ({ seat }) => `Friend or fiend? ${seat} keeps me guessing.`,
    ],
    plead: [
      () => 'Betrayed, and by my own neighbours!',
      () => 'Ruin me, and weep when the prices rise!',
      () => 'History will call me honest!',
    ],
    honest: [() => 'How dare you! I live for fair competition.', () => 'I would sooner go bankrupt than collude!'],
    pick: [({ seat }) => `Tonight the curtain falls on ${seat}!`, ({ seat }) => `Let it be ${seat}!`],
    second: [({ seat }) => `${seat}! Magnificent.`, ({ seat }) => `Farewell, ${seat}!`],
  },
  genial: {
    suspect: [
      ({ seat }) => `No hard feelings, ${seat}.`,
      ({ seat }) => `Oh, ${seat}. Really?`,
      () => 'Bit cheeky, that.',
      ({ seat }) => `I like you, ${seat}, but really.`,
      () => 'Makes you wonder, doesn’t it?',
    ],
    join: [
      ({ seat }) => `Room for one more on ${seat}?`,
      ({ seat, count }) => `${seat} has ${votes(count)}, and I do like company.`,
      ({ seat }) => `Let’s pull together, then. ${seat}.`,
      ({ seat }) => `Go on, I’ll make up the numbers on ${seat}.`,
    ],
    agree: [
      ({ seat, other }) => `I’m with ${other} about ${seat}.`,
      ({ seat, other }) => `You look lonely there, ${other}. ${seat} it is.`,
      ({ seat, other }) => `${other}’s pick will do for me. Sorry, ${seat}.`,
    ],
    deduce: [
      ({ seat }) => `I’ve gone round the table, ${seat}, and I’m afraid that leaves you.`,
      ({ seat }) => `I can find an excuse for most of you, but not for ${seat}.`,
    ],
    hunch: [
      ({ seat }) => `Eeny, meeny, miny, ${seat}.`,
      ({ seat }) => `I’ll say ${seat}, and buy the tea if I’m wrong.`,
      ({ seat }) => `Just to get us chatting: ${seat}.`,
      ({ seat }) => `Nothing personal, ${seat}. I’m only guessing.`,
      ({ seat }) => `I’ll try ${seat} for size.`,
    ],
    trust: [({ seat }) => `${seat} is all right by me.`, ({ seat }) => `I’d lend ${seat} my van.`],
    unsure: [
      ({ seat }) => `Jury’s out on ${seat}, bless them.`,
      ({ seat }) => `${seat} seems nice. Then again, they all do.`,
      ({ seat }) => `Can’t make ${seat} out yet.`,
    ],
    plead: [
      () => 'Steady on! I’m one of you.',
      () => 'Come on, friends, it’s me!',
      () => 'I’ve never overcharged a soul.',
    ],
    honest: [() => 'Honest as the day is long, me.', () => 'Fair prices and free biscuits. That’s my whole plan.'],
    pick: [({ seat }) => `Shall we say ${seat}?`, ({ seat }) => `Pity, but ${seat}.`],
    second: [({ seat }) => `${seat} it is, partner.`, ({ seat }) => `Happy with ${seat}.`],
  },
  dry: {
    suspect: [
      () => 'A coincidence, no doubt.',
      () => 'How convenient.',
      ({ seat }) => `Not your finest hour, ${seat}.`,
      () => 'Subtle.',
      ({ seat }) => `Do carry on, ${seat}.`,
    ],
    join: [
      ({ seat }) => `Far be it from me to spoil a mob. ${seat}.`,
      ({ seat, count }) => `${seat} has ${votes(count)}, and when was a crowd ever wrong?`,
      ({ seat }) => `${seat}, since it’s in fashion.`,
      ({ seat }) => `${seat}, then. I’d like to be home by dark.`,
    ],
    agree: [
      ({ seat, other }) => `It pains me, but ${other} may be right about ${seat}.`,
      ({ seat, other }) => `${other} has stumbled on something with ${seat}.`,
      ({ seat, other }) => `${seat}. Even ${other} can’t always be wrong.`,
    ],
    deduce: [
      ({ seat }) => `I tried to imagine a cartel without ${seat}. It was hard work.`,
      ({ seat }) => `${seat}, for want of anyone less plausible.`,
    ],
    hunch: [
      ({ seat }) => `${seat}. One has to vote for something.`,
      ({ seat }) => `I suspect everyone, but ${seat} is nearest.`,
      ({ seat }) => `${seat} looks entirely innocent, which is suspicious.`,
      ({ seat }) => `${seat}, on the best evidence: none.`,
      ({ seat }) => `I stuck a pin in the list and it hit ${seat}.`,
    ],
    trust: [({ seat }) => `${seat} is, disappointingly, honest.`, ({ seat }) => `I distrust ${seat} less than most.`],
    unsure: [
      ({ seat }) => `${seat} is either honest or not. I’ll go that far.`,
      ({ seat }) => `${seat} has yet to be interesting.`,
      ({ seat }) => `On ${seat} I have no opinion, and I’m proud of it.`,
    ],
    plead: [
      () => 'An excellent choice, if you’re the cartel.',
      () => 'Do go ahead. The cartel will send flowers.',
      () => 'I look forward to your apologies.',
    ],
    honest: [() => 'Honest. But then I would say that.', () => 'If I were in a cartel I’d have a nicer office.'],
    pick: [({ seat }) => `${seat} could use an early retirement.`, ({ seat }) => `${seat}, with our deepest sympathy.`],
    second: [({ seat }) => `${seat}. How tragic.`, ({ seat }) => `${seat} will do.`],
  },
};
