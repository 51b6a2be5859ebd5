import type { FactKind } from '../../computer/facts.js';
import { enNotes, enTopics } from './answers.js';
import { enManners, votes, type Wordings } from './manners.js';
import { enReactions } from './reactions.js';
import { enSayings } from './sayings.js';

export interface TalkWords {
  /** Each must say no more than its kind of fact does. */
  facts: Record<FactKind | 'myVote' | 'myHunt' | 'myVouch' | 'myRival' | 'onToUs' | 'worthPicking', Wordings>;
  asides: Record<'clean' | 'guilty' | 'lent', ((name: string, night: number) => string)[]> &
    Record<'role' | 'next' | 'promise' | 'answering', ((name: string) => string)[]> & {
      clue: ((one: string, other: string) => string)[];
      undecided: string[];
      bySeat: string;
      recalled(day: number, reason: string): string;
      recalledBy: Record<'crowd' | 'deduce' | 'hunch', (name: string, day: number) => string>;
    };
  /** Reasons for a night's pick, where there is no fact. */
  picks: ((name: string) => string)[];
  reactions: typeof enReactions;
  notes: typeof enNotes;
  topics: typeof enTopics;
  manner: typeof enManners;
  sayings: typeof enSayings;
}

export const enTalk: TalkWords = {
  facts: {
    movedOff: [
      ({ seat, other, count }) => `${seat} moved off ${other} at ${votes(count)}, and ${other} was in the cartel.`,
      ({ seat, other, day }) => `On Day ${day} ${seat} let go of ${other}, who turned out to be a member.`,
    ],
    rivalClaim: [
      ({ seat, other, role }) => `${seat} and ${other} can’t both be ${role}.`,
      ({ seat, other, role }) => `Both ${other} and ${seat} claim to be ${role}, so one of them is lying.`,
    ],
    reported: [
      ({ seat, other }) => `${other} claims to be the Council, and found ${seat} in the cartel.`,
      ({ seat, other }) => `If ${other} is the Council, ${seat} is a member.`,
      ({ seat, other }) => `We have ${other}’s report against ${seat}.`,
    ],
    inClue: [
      ({ seat, other }) => `${seat} is one of the two in ${other}’s clue.`,
      ({ seat, other }) => `If ${other}’s clue is real, it is even money on ${seat}.`,
    ],
    lastOfClue: [
      ({ seat, other }) => `${other}’s clue named two. One was honest, and that leaves ${seat}.`,
      ({ seat, other }) => `If ${other}’s clue is real, it can only be ${seat} now.`,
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
      ({ seat, other, day }) => `${seat} wanted ${other} out on Day ${day}, and was wrong.`,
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
      ({ seat, other }) => `While others vote together, ${seat} sits alone on ${other}.`,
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
    claimed: [
      ({ seat, role }) => `${seat} claims to be ${role}, which is easily said.`,
      ({ seat, role }) => `We have only ${seat}’s word that ${seat} is ${role}.`,
    ],
    myRival: [
      ({ seat, role }) => `${seat} can’t be ${role}, because I am.`,
      ({ seat, role }) => `Only one of us is ${role}, and it isn’t ${seat}.`,
    ],
    finishedOff: [
      ({ seat, other }) => `The last vote against ${other} was ${seat}’s, and ${other} was honest.`,
      ({ seat, other, day }) => `${seat} finished off honest ${other} on Day ${day}.`,
      ({ seat, other }) => `${other} was honest, and it was ${seat} who shut the door.`,
    ],
    votedWith: [
      ({ seat, other, day }) =>
        `On Day ${day} ${seat} and ${other} voted for the same person, and ${other} was in the cartel.`,
      ({ seat, other, day }) => `${other} was a member, and on Day ${day} ${seat} voted the same way.`,
    ],
    satOut: [
      ({ seat, day }) => `${seat} didn’t vote at all on Day ${day}.`,
      ({ seat, day }) => `Day ${day} came and went without a vote from ${seat}.`,
    ],
    vouched: [
      ({ seat, other }) => `${other} claims to be the Council, and cleared ${seat}.`,
      ({ seat, other }) => `If ${other} is the Council, ${seat} is honest.`,
    ],
    unopposed: [
      ({ seat, role }) => `Only ${seat} has claimed to be ${role}.`,
      ({ seat, role }) => `${seat} claims to be ${role}, and has no rival so far.`,
    ],
    myVouch: [
      ({ other }) => `${other} claims to be the Council, and cleared me.`,
      ({ other }) => `If you believe ${other}, you must believe me.`,
    ],
    saved: [({ seat, other, day }) => `${other} claims a loan to ${seat} on Night ${day}, when nobody went bankrupt.`],
    worthPicking: [({ seat, role }) => `${seat} claims to be ${role}.`],
    onToUs: [
      ({ seat, day }) => `${seat} voted for one of us on Day ${day}.`,
      ({ seat, day }) => `${seat} got too warm on Day ${day}.`,
    ],
  },
  asides: {
    role: [
      (role) => `Stop. I am ${role}.`,
      (role) => `It is time that you knew: I am ${role}.`,
      (role) => `For the record, I am ${role}.`,
    ],
    clean: [
      (name, night) => `My Night ${night} inspection cleared ${name}.`,
      (name, night) => `I went through ${name}’s books on Night ${night}, and they are clean.`,
      (name, night) => `On Night ${night} I found nothing on ${name}.`,
    ],
    guilty: [
      (name, night) => `On Night ${night} I inspected ${name}, who is in the cartel.`,
      (name, night) => `I went through ${name}’s books on Night ${night}, and the price list was in them.`,
    ],
    clue: [
      (one, other) => `Exactly one of ${one} and ${other} is in the cartel.`,
      (one, other) => `My papers point to ${one} or ${other}, and not to both.`,
    ],
    lent: [
      (name, night) => `I lent to ${name} on Night ${night}, and nobody went bankrupt.`,
      (name, night) => `Night ${night} was quiet, and my loan was with ${name}.`,
    ],
    promise: [(name) => `My vote will go to ${name}.`, (name) => `I’ll vote for ${name}.`],
    answering: [(name) => `Since you ask, ${name}:`, (name) => `You want an answer, ${name}?`],
    bySeat: '(That goes by seat, and a seat has changed hands.)',
    recalled: (day, reason) => `My reason on Day ${day} was this: “${reason}”`,
    recalledBy: {
      crowd: (name, day) => `On Day ${day} I wasn’t the first to vote for ${name}. I went along.`,
      deduce: (name, day) => `On Day ${day} the others seemed less likely than ${name}.`,
      hunch: (name, day) => `On Day ${day} ${name} was only a guess.`,
    },
    undecided: ['I haven’t voted yet.', 'No vote from me so far.', 'My vote is still in my pocket.'],
    next: [
      (name) => `After that, ${name}.`,
      (name) => `I’m watching ${name} too.`,
      (name) => `${name} is next on my list.`,
    ],
  },
  picks: [
    (name) => `I doubt that we could get ${name} voted out by day.`,
    (name) => `Nobody would trace ${name} to us.`,
    (name) => `For all we know, ${name} is the Council.`,
  ],
  manner: enManners,
  reactions: enReactions,
  notes: enNotes,
  topics: enTopics,
  sayings: enSayings,
};
