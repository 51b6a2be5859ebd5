import { and } from '../../../../lib/en-grammar.js';
import type { NoteKind } from '../../computer/memo.js';
import type { Wordings } from './manners.js';

export const enNotes: Record<NoteKind, Wordings> = {
  untrue: [
    () => 'I checked, and that isn’t true. It counts against you.',
    () => 'The record says otherwise, and I’ll remember that.',
  ],
  granted: [() => 'What you say is true.', () => 'I grant you the fact.'],
  noReason: [() => 'Give me a reason that I can check.', () => 'Show me something in the votes.'],
  onYourWord: [() => 'I have only your word, but nothing better.', () => 'I’m going on your word alone.'],
  doubtYou: [() => 'It’s you that I doubt.', () => 'I’d want to hear it from somebody I trust.'],
  likelier: [({ seat }) => `${seat} still looks likelier to me.`, ({ seat }) => `For now I suspect ${seat} more.`],
  obliged: [() => 'Glad to hear it.', () => 'Thank you for that.'],
  gone: [({ seat }) => `${seat} is out of the game.`],
  impossible: [() => 'That can’t have happened.', () => 'That doesn’t fit the nights that we have had.'],
  noSuchRole: [({ role }) => `Nobody in this game is ${role}.`],
  roleShown: [({ seat, role }) => `We all saw that ${seat} was ${role}.`],
  confessed: [() => 'Then I’ll take that as a confession.', () => 'An honest player would have no reason to say so.'],
  persuaded: [
    ({ seat, other }) => `${other} talked me into ${seat}.`,
    ({ seat, other }) => `${seat}, because of what ${other} said.`,
  ],
  neverVoted: [({ seat }) => `I haven’t voted for ${seat}.`],
  notThatDay: [({ seat, day }) => `I didn’t vote for ${seat} on Day ${day}.`],
  noVoteThatDay: [({ day }) => `I voted for nobody on Day ${day}.`],
  willBlame: [({ seat }) => `Tomorrow I’ll go after ${seat}.`, ({ seat }) => `Right, ${seat} takes the blame.`],
  willClaim: [({ role }) => `Right, I’ll say that I am ${role}.`],
  leavesClaim: [({ role }) => `Agreed. I won’t contest who is ${role}.`],
  cannotClaim: [() => 'That claim wouldn’t hold up now.'],
  cannotPick: [({ seat }) => `We can’t pick ${seat}.`],
  changePick: [({ seat }) => `Move your own pick to ${seat}, and I’ll follow.`],
};

/** Answers to questions about the game. */
export const enTopics = {
  size: (members: number, players: number): string => `${members} of the ${players} who started are in the cartel.`,
  roles: (members: number, certain: string[], possible: string[]): string =>
    [
      `The cartel has ${members} members.`,
      certain.length > 0 ? `The deck has ${and(certain)}.` : '',
      possible.length > 0 ? `It may have ${and(possible)}.` : '',
      'The rest are entrepreneurs.',
    ]
      .filter(Boolean)
      .join(' '),
  left: (gone: string[], playing: string[]): string =>
    gone.length === 0 ? 'Nobody has left yet.' : `Out: ${gone.join(', ')}. Still in: ${playing.join(', ')}.`,
  votes: (counts: string[], needed: number): string =>
    counts.length === 0
      ? 'There are no votes on anybody.'
      : `The votes: ${counts.join(', ')}. A majority is ${needed}.`,
  now: {
    night: 'It is night, and we in the cartel pick a firm to bankrupt.',
    day: 'We talk, and vote for whoever we think is in the cartel.',
    speech: 'The vote was tied. The nominees speak, and then the rest of us vote again.',
    revote: 'We are voting again, between the nominees.',
    over: 'The game is over.',
  },
};
