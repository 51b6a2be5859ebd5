import type { FactKind } from '../computer/facts.js';
import type { Point } from '../computer/memo.js';

export const manners = ['blunt', 'careful', 'numerate', 'dramatic', 'genial', 'dry'] as const;
export type Manner = (typeof manners)[number];

/** A fact or a point, with its seats as names. */
type Wordings = ((of: { seat: string; other: string; day: number; count: number }) => string)[];

export interface TalkWords {
  /** Each must say no more than its kind of fact does. */
  facts: Record<FactKind | 'myVote' | 'myHunt' | 'onToUs', Wordings>;
  claims: ((cleared: string, night: number) => string)[];
  picks: { claimed(name: string): string; quiet: ((name: string) => string)[] };
  manner: Record<Manner, Record<Point, Wordings>>;
}

const votes = (count: number): string => (count === 1 ? 'a vote' : `${count} votes`);

export const enTalk: TalkWords = {
  facts: {
    movedOff: [
      ({ seat, other, count }) => `${seat} moved off ${other} at ${votes(count)}, and ${other} was in the cartel.`,
      ({ seat, other, day }) => `On Day ${day} ${seat} let go of ${other}, who turned out to be a member.`,
    ],
    rivalClaim: [
      ({ seat, other }) => `${seat} and ${other} can’t both be the Council.`,
      ({ seat, other }) => `There is one Council, and both ${other} and ${seat} have claimed it.`,
    ],
    spared: [
      ({ seat, other, day }) => `${seat} never voted for ${other} on Day ${day}, and ${other} was in the cartel.`,
      ({ seat, other, day }) => `We caught ${other} on Day ${day} with no help from ${seat}.`,
      ({ seat, other, day }) => `Day ${day}: ${other} goes out a member, and ${seat}’s vote is nowhere near.`,
    ],
    ledAstray: [
      ({ seat, other, day }) => `${seat} was first onto ${other} on Day ${day}, and ${other} was honest.`,
      ({ seat, other, day }) => `Who started on poor ${other} on Day ${day}? ${seat} did.`,
      ({ seat, other, day }) => `Day ${day}’s first vote against honest ${other} was ${seat}’s.`,
    ],
    accuserLeft: [
      ({ seat, other, day }) => `${other} voted for ${seat} on Day ${day}, and was gone by morning.`,
      ({ seat, other }) => `${other} pointed at ${seat} and didn’t last the night.`,
      ({ seat, other, day }) => `One vote against ${seat} on Day ${day}, and ${other}’s shutters never went up again.`,
    ],
    votedHonest: [
      ({ seat, other, day }) => `${seat} voted for ${other} on Day ${day}, and ${other} was honest.`,
      ({ seat, other }) => `${other} was no member, and ${seat} was one of those who said otherwise.`,
      ({ seat, other, day }) => `${seat} joined in against ${other} on Day ${day}, wrongly.`,
    ],
    jumpedOn: [
      ({ seat, other, count }) =>
        `${seat} switched to ${other} once there ${count === 1 ? 'was' : 'were'} ${votes(count)} to hide behind.`,
      ({ seat, other }) => `${seat} changed sides today, and only after others had named ${other}.`,
    ],
    votesForMe: [
      ({ seat }) => `${seat} is voting for me, and I know what I am.`,
      ({ seat }) => `Of everyone here, ${seat} picked me.`,
      ({ seat }) => `${seat} wants me out, which is just what the cartel would want.`,
    ],
    alone: [
      ({ seat, other }) => `${seat} is all alone on ${other}, where a vote does no harm.`,
      ({ seat, other }) => `Nobody is with ${seat} on ${other}.`,
    ],
    passed: [
      ({ seat, day }) => `${seat} passed on Day ${day}, and doing nothing suits the cartel.`,
      ({ seat, day }) => `On Day ${day} ${seat} asked us to put nobody out.`,
    ],
    opened: [
      ({ seat, other }) => `${seat} went for ${other} before anyone else had voted today.`,
      ({ seat, other }) => `${seat} was very quick to name ${other}.`,
      ({ seat }) => `Today’s first vote was ${seat}’s, and whoever starts gets to steer.`,
    ],
    followed: [
      ({ seat, other }) => `${seat} voted for ${other} only after somebody else had.`,
      ({ seat, other, count }) => `${other} already had ${votes(count)} when ${seat} tagged along.`,
    ],
    votedMember: [
      ({ seat, other, day }) => `${seat} voted for ${other} on Day ${day}, and ${other} was in the cartel.`,
      ({ seat, other }) => `${seat} was right about ${other}.`,
    ],
    hunted: [
      ({ seat, other, day }) => `${other} was a member, and voted for ${seat} on Day ${day}.`,
      ({ seat, other }) => `The cartel’s own ${other} went after ${seat}.`,
    ],
    myVote: [
      ({ other, day }) => `I voted for ${other} on Day ${day}, and ${other} was in the cartel.`,
      ({ other }) => `Would a member have voted for ${other}? I did.`,
    ],
    myHunt: [
      ({ other, day }) => `${other} was a member, and voted for me on Day ${day}.`,
      ({ other }) => `The cartel’s own ${other} wanted me out.`,
    ],
    onToUs: [
      ({ seat, day }) => `${seat} voted for one of us on Day ${day}.`,
      ({ seat, day }) => `${seat} got too warm on Day ${day}.`,
    ],
  },
  claims: [
    (name, night) => `I shouldn’t say this, but I am the Council, and on Night ${night} I found ${name} honest.`,
    (name, night) => `I am the Council. I went through ${name}’s books on Night ${night}, and they are clean.`,
    (name, night) => `For the record, I am the Council, and Night ${night}’s inspection cleared ${name}.`,
  ],
  picks: {
    claimed: (name) => `${name} claims to be the Council.`,
    quiet: [
      (name) => `I doubt that we could get ${name} voted out by day.`,
      (name) => `Nobody would trace ${name} to us.`,
      (name) => `For all we know, ${name} is the Council.`,
    ],
  },
  manner: {
    blunt: {
      suspect: [
        ({ seat }) => `Out with ${seat}.`,
        () => 'That’s cartel work.',
        () => 'Case closed.',
        ({ seat }) => `It’s ${seat}.`,
        () => 'I’ve seen enough.',
      ],
      join: [
        ({ seat, count }) => `${seat} has ${votes(count)}. Stop dithering.`,
        ({ seat }) => `Split votes catch nobody. ${seat}.`,
        ({ seat }) => `Fine. ${seat}. Get on with it.`,
      ],
      agree: [
        ({ seat, other }) => `${other} is right about ${seat}.`,
        ({ seat, other }) => `What ${other} said. ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `${seat}. No proof, I just don’t like the look.`,
        ({ seat }) => `Somebody has to sweat. ${seat}, talk.`,
        ({ seat }) => `${seat}, convince me.`,
      ],
      trust: [({ seat }) => `Leave ${seat} alone.`, ({ seat }) => `${seat} is sound.`],
      unsure: [({ seat }) => `${seat}? No idea.`, ({ seat }) => `I’ve got nothing much on ${seat}.`],
      plead: [() => 'You’ve got the wrong firm.', () => 'Vote me out and you hand them the market.'],
      honest: [() => 'I’m honest. Next question.', () => 'I’m with the market. Don’t waste my time.'],
      pick: [({ seat }) => `${seat} goes.`, ({ seat }) => `Shut ${seat} down.`],
      second: [({ seat }) => `${seat}. Done.`, ({ seat }) => `Agreed, ${seat}.`],
    },
    careful: {
      suspect: [
        ({ seat }) => `I may be wrong, but I think it’s ${seat}.`,
        () => 'That does worry me.',
        ({ seat }) => `I’d like to hear ${seat} explain it.`,
        () => 'It could be nothing. I don’t think it is.',
        ({ seat }) => `Sorry, ${seat}.`,
      ],
      join: [
        ({ seat, count }) => `I’m uneasy, but ${seat} has ${votes(count)} and we must agree on someone.`,
        ({ seat }) => `If others doubt ${seat}, perhaps I should too.`,
        ({ seat }) => `An empty day frightens me more than ${seat} being a mistake.`,
      ],
      agree: [
        ({ seat, other }) => `I keep thinking about what ${other} said of ${seat}.`,
        ({ seat, other }) => `${other} may have a point about ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `It’s only a feeling, but ${seat} makes me nervous.`,
        ({ seat }) => `I have no evidence. ${seat}, just for now?`,
        ({ seat }) => `I hate guessing, but I’d guess ${seat}.`,
      ],
      trust: [({ seat }) => `I think we can trust ${seat}.`, ({ seat }) => `Please don’t rush into ${seat}.`],
      unsure: [({ seat }) => `I really couldn’t say about ${seat}.`, ({ seat }) => `I’d need to see more of ${seat}.`],
      plead: [() => 'Please look again before you do this.', () => 'I have only ever competed fairly.'],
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
        ({ seat, count }) => `${seat} has ${votes(count)}, so that is where mine counts most.`,
        ({ seat }) => `Only a majority pays, and ${seat} could get one.`,
        ({ seat }) => `A fair chance on ${seat} beats a certain nothing.`,
      ],
      agree: [
        ({ seat, other }) => `I checked ${other}’s working on ${seat}, and it holds.`,
        ({ seat, other }) => `${other} and I get the same answer: ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `Too little data, so I’ll sample ${seat}.`,
        ({ seat }) => `${seat}, as an experiment. Watch who objects.`,
        ({ seat }) => `${seat}, by a rounding error.`,
      ],
      trust: [({ seat }) => `${seat} is low on my list.`, ({ seat }) => `The odds favour ${seat} being honest.`],
      unsure: [
        ({ seat }) => `${seat} is within the margin of error.`,
        ({ seat }) => `I have too few figures on ${seat}.`,
      ],
      plead: [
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
        () => 'Are we to believe that is chance?',
        ({ seat }) => `The mask slips, ${seat}!`,
        () => 'Scandalous!',
        ({ seat }) => `Deny it if you can, ${seat}!`,
      ],
      join: [
        ({ seat, count }) => `${seat} stands accused with ${votes(count)}, and I add my voice!`,
        ({ seat }) => `The market has spoken, and it says ${seat}!`,
        ({ seat }) => `Unite, friends, or be ruined one by one. ${seat}!`,
      ],
      agree: [
        ({ seat, other }) => `${other} speaks the truth about ${seat}!`,
        ({ seat, other }) => `Hear ${other}! It is ${seat}!`,
      ],
      hunch: [
        ({ seat }) => `I feel it in my ledgers: ${seat}!`,
        ({ seat }) => `Proof? None. But ${seat} reeks of fixed prices!`,
        ({ seat }) => `I dreamt of a back room, and ${seat} was in it.`,
      ],
      trust: [({ seat }) => `I would stake my firm on ${seat}!`, ({ seat }) => `Hands off ${seat}!`],
      unsure: [({ seat }) => `${seat} is a riddle to me.`, ({ seat }) => `Friend or fiend? ${seat} keeps me guessing.`],
      plead: [() => 'Ruin me, and weep when the prices rise!', () => 'History will call me honest!'],
      honest: [() => 'How dare you! I live for fair competition.', () => 'I would sooner go bankrupt than collude!'],
      pick: [({ seat }) => `Tonight the curtain falls on ${seat}!`, ({ seat }) => `Let it be ${seat}!`],
      second: [({ seat }) => `${seat}! Magnificent.`, ({ seat }) => `Farewell, ${seat}!`],
    },
    genial: {
      suspect: [
        ({ seat }) => `No hard feelings, ${seat}.`,
        ({ seat }) => `Come on, ${seat}, own up.`,
        () => 'Bit cheeky, that.',
        ({ seat }) => `I like you, ${seat}, but really.`,
        () => 'Makes you wonder, doesn’t it?',
      ],
      join: [
        ({ seat, count }) => `${seat} has ${votes(count)}, and I do like company.`,
        ({ seat }) => `Let’s pull together, then. ${seat}.`,
        ({ seat }) => `Go on, I’ll make up the numbers on ${seat}.`,
      ],
      agree: [
        ({ seat, other }) => `Good spot on ${seat}, ${other}.`,
        ({ seat, other }) => `I’m with ${other} about ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `Just to get us chatting: ${seat}.`,
        ({ seat }) => `Nothing personal, ${seat}. I’m only guessing.`,
        ({ seat }) => `${seat}, tell us why it isn’t you.`,
      ],
      trust: [({ seat }) => `${seat} is all right by me.`, ({ seat }) => `I’d lend ${seat} my van.`],
      unsure: [
        ({ seat }) => `${seat} seems nice. Then again, they all do.`,
        ({ seat }) => `Can’t make ${seat} out yet.`,
      ],
      plead: [() => 'Come on, friends, you know me.', () => 'I’ve never overcharged a soul.'],
      honest: [() => 'Honest as the day is long, me.', () => 'Fair prices and free biscuits. That’s my whole plan.'],
      pick: [({ seat }) => `Shall we say ${seat}?`, ({ seat }) => `Pity, but ${seat}.`],
      second: [({ seat }) => `${seat} it is, partner.`, ({ seat }) => `Happy with ${seat}.`],
    },
    dry: {
      suspect: [
        () => 'A coincidence, no doubt.',
        () => 'How convenient.',
        ({ seat }) => `I’m sure ${seat} has a lovely explanation.`,
        () => 'Subtle.',
        ({ seat }) => `Do carry on, ${seat}.`,
      ],
      join: [
        ({ seat, count }) => `${seat} has ${votes(count)}, and when was a crowd ever wrong?`,
        ({ seat }) => `${seat}, since it’s in fashion.`,
        ({ seat }) => `${seat}, then. I’d like to be home by dark.`,
      ],
      agree: [
        ({ seat, other }) => `It pains me, but ${other} is right about ${seat}.`,
        ({ seat, other }) => `${other} has stumbled on something with ${seat}.`,
      ],
      hunch: [
        ({ seat }) => `${seat} looks entirely innocent, which is suspicious.`,
        ({ seat }) => `${seat}, on the best evidence: none.`,
        ({ seat }) => `I stuck a pin in the list and it hit ${seat}.`,
      ],
      trust: [({ seat }) => `${seat} is, disappointingly, honest.`, ({ seat }) => `I distrust ${seat} less than most.`],
      unsure: [
        ({ seat }) => `${seat} has yet to be interesting.`,
        ({ seat }) => `On ${seat} I have no opinion, and I’m proud of it.`,
      ],
      plead: [() => 'Do go ahead. The cartel will send flowers.', () => 'I look forward to your apologies.'],
      honest: [() => 'Honest. But then I would say that.', () => 'If I were in a cartel I’d have a nicer office.'],
      pick: [
        ({ seat }) => `${seat} could use an early retirement.`,
        ({ seat }) => `${seat}, with our deepest sympathy.`,
      ],
      second: [({ seat }) => `${seat}. How tragic.`, ({ seat }) => `${seat} will do.`],
    },
  },
};
