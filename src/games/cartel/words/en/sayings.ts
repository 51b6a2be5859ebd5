import type { Reason, Topic } from '../../../saying.js';

const onNight = (night?: number): string => (night === undefined ? '' : ` on Night ${night}`);

const reasons: Record<Reason['is'], (name: string, target: string) => string> = {
  silent: (name) => `${name} has been silent today.`,
  voted: (name, target) => `${name} voted for ${target}.`,
  'did-not-vote': (name, target) => `${name} didn’t vote for ${target}.`,
  led: (name) => `${name} was first onto a name.`,
  followed: (name) => `${name} followed the others.`,
  switched: (name) => `${name} changed a vote.`,
  claimed: (name) => `${name} has claimed a role.`,
  manner: () => 'It is a feeling.',
};

/** The lines that Talk posts for a person. */
export const enSayings = {
  accuse: (name: string): string => `I suspect ${name}.`,
  defend: (name: string): string => `I trust ${name}.`,
  honest: 'I am honest.',
  reasons,
  claim: (role: string): string => `I am ${role}.`,
  inspection: (name: string, cartel: boolean, night?: number): string =>
    `I am the Council. I inspected ${name}${onNight(night)}: ${cartel ? 'in the cartel' : 'clean'}.`,
  loan: (name: string, night?: number): string => `I am the Bank. I lent to ${name}${onNight(night)}.`,
  clue: (one: string, other: string): string =>
    `I am the Whistleblower. Exactly one of ${one} and ${other} is in the cartel.`,
  confess: (partners: string): string => `I am in the cartel${partners && `, with ${partners}`}.`,
  urge: (name: string): string => `Please vote for ${name}.`,
  blame: (name: string): string => `Let’s blame ${name} tomorrow.`,
  agree: (name?: string): string => (name ? `I agree with ${name}.` : 'I agree.'),
  disagree: (name?: string): string => (name ? `I disagree with ${name}.` : 'I disagree.'),
  why: (name?: string, day?: number): string => `Why ${name ?? 'that vote'}${day ? ` on Day ${day}` : ''}?`,
  whom: (name?: string): string => (name ? `What do you think of ${name}?` : 'Whom do you suspect?'),
  aboutMe: 'What do you think of me?',
  topics: {
    'cartel-size': 'How many are in the cartel?',
    roles: 'Which roles are in this game?',
    'who-left': 'Who has left?',
    votes: 'How do the votes stand?',
    'what-now': 'What happens now?',
  } satisfies Record<Topic, string>,
  pick: (name: string): string => `Let’s pick ${name} tonight.`,
  planClaim: (name: string | undefined, role: string): string =>
    name ? `${name}, claim to be ${role}.` : `I will claim to be ${role}.`,
  chat: { greeting: 'Hello, all.', thanks: 'Thank you.', farewell: 'Good game.', laugh: 'Ha!' },
};
