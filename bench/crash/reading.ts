import { MessageFlags } from 'discord.js';
import { markerIn } from '../../src/discord/recognise.js';
import { buttonsOf, type Message, selectsOf, textOf, titleOf } from '../../src/fake-discord/index.js';
import { isTalk } from '../../src/games/economy/promises/rules.js';

/* Only this file knows how a message is laid out. The rest of the run reads its title, text and buttons from here. */

export { textOf, titleOf };

export interface Reading {
  title: string;
  text: string;
  /** What a plain message says, without its pings. A card has none. */
  lines: string[];
  marker: string | undefined;
  pictures: number;
  pings: string[];
  /** False for plain text, which a card that notifies also is until its first edit. */
  card: boolean;
}

export function isCard({ flags }: Message): boolean {
  return (flags & MessageFlags.IsComponentsV2) !== 0;
}

/** A message as it stands now, which a later edit will not change. */
export function read(message: Message): Reading {
  const { attachments, pings } = message;
  return {
    title: titleOf(message),
    text: textOf(message),
    lines: linesOf(message),
    marker: markerIn(message) ?? message.components.find(({ id }) => id)?.id?.toString(),
    pictures: attachments.length,
    pings: [...pings],
    card: isCard(message),
  };
}

/** A move as a player would write it. */
export interface Move {
  verb: string;
  target?: string;
}

/** The choice of someone who has made none, or has withdrawn it. */
export const NOTHING = 'nothing';

const CHOICES: Record<string, string> = {
  vandalise: 'Vandalise',
  steal: 'Steal from',
  share: 'Share with',
  build: 'Build',
  'good-deed': 'Good deed',
  'selfless-act': 'Selfless act',
  ready: 'Ready',
  pass: 'pass',
  rest: 'rest',
  unvote: NOTHING,
};

/** In the words of its confirmation, where a pick or a vote is just a name. */
export function choiceOf({ verb, target }: Move): string {
  return [CHOICES[verb], target].filter(Boolean).join(' ');
}

/** The choice that a panel or a confirmation has on record. */
export function choiceIn(text: string): string {
  if (text.includes('Saved: you rest')) return 'rest';
  return /Saved: (?:your vote is for |you )?\*\*(.+?)\*\*/.exec(text)?.[1] ?? NOTHING;
}

/** A refusal may carry the panel, and so an earlier move's "Saved". */
export function confirms(text: string): boolean {
  return text.includes('Saved: ') && !text.includes('⚠️');
}

/** A DM about a channel message is known by its notification: it answers a vote, or reminds somebody who is out. */
export function aboutTheChannel({ push }: Message): 'answer' | 'reminder' | undefined {
  if (!push?.preview.includes('what you wrote in the channel')) return undefined;
  return push.preview.includes('I have answered') ? 'answer' : 'reminder';
}

export function phaseIn(title: string): string | undefined {
  return /Round \d+|Night \d+|(?:Last speeches, |Re-vote, )?Day \d+/.exec(title)?.[0];
}

/** The phase that a message from the bot shows to have begun. */
export function phaseOpenedBy({ title }: { title: string }): string | undefined {
  return phaseIn(title);
}

function linesOf({ content }: Message): string[] {
  return content.split('\n').flatMap((line) => line.replace(/( ?<@\d+>)+ ?$/, '') || []);
}

export type Room = 'cartel' | 'lounge';

export const ROOMS = {
  cartel: { title: '**Cartel chat**', write: 'Write to the cartel', send: 'Send to the cartel' },
  lounge: { title: '**The lounge**', write: 'Write in the lounge', send: 'Send to the lounge' },
} satisfies Record<Room, object>;

/** The room that a message has this button for. */
export function roomOffered(message: Message, button: 'write' | 'send'): Room | undefined {
  return (['cartel', 'lounge'] as const).find((room) => offers(message, ROOMS[room][button]));
}

/** The room that an answer says a line was sent to. */
export function sentTo(answer: string): Room | undefined {
  return /✅ Sent to the (cartel|lounge)\./.exec(answer)?.[1] as Room | undefined;
}

/** It can be read as no move, and is part of no other line. */
export function chatLine(number: number): string {
  return `the kettle is on zq${number}z`;
}

export interface Chat {
  room: Room;
  /** Those that scripted people wrote. */
  lines: string[];
  /** It is one line's own DM, and not a panel. */
  alone: boolean;
}

/** The chat that a player's DM or panel shows. An offer to send a line quotes it under no room's title. */
export function chatIn(text: string): Chat | undefined {
  const room = (['cartel', 'lounge'] as const).find((each) => text.includes(ROOMS[each].title));
  const lines = text.match(/the kettle is on zq\d+z/g) ?? [];
  return room && { room, lines, alone: text.includes(`-# ${ROOMS[room].title}`) };
}

export function isRoleCard({ title }: { title: string }): boolean {
  return title === 'Your secret role';
}

export function isPanel({ text }: { text: string }): boolean {
  return text.includes('[Rules] [More]');
}

export function numberOf(phase: string): number {
  return Number(/\d+/.exec(phase)?.[0] ?? 0);
}

export function rankOf(phase: string): number {
  return numberOf(phase) * 10 + ['Night', 'Day', 'Last', 'Re-vote'].findIndex((word) => phase.startsWith(word));
}

export function isSecret(phase: string): boolean {
  return /^(Night|Round)/.test(phase);
}

export function offers(message: Message, label: string): boolean {
  return buttonsOf(message).some((button) => button.label === label);
}

/** Whether it has a button or menu that is of use only while a lobby or a game is open. */
export function offersPlay(message: Message): boolean {
  return [...buttonsOf(message), ...selectsOf(message)].some(({ customId }) =>
    /^(move|aim|speak|send|here|sit|agree|release|host|join|leave|start|computer|tables|every):/.test(customId),
  );
}

export function hasMovedDown(message: Message): boolean {
  return textOf(message).includes('The board has moved down');
}

export function movesOn(message: Message): (Move & { label: string })[] {
  return buttonsOf(message).flatMap(({ customId, label }) => {
    const [control, , , verb = '', seat] = customId.replace(/~.*/, '').split(':');
    // An answer to a computer's proposal is talk, and makes no choice.
    return control === 'move' && !isTalk(verb) ? [{ verb, target: seat ? label : undefined, label }] : [];
  });
}

/** Whether an answer tells a host that their power was used, in the words of the host's log. */
export function confirmsPower(answer: string, logged: string): boolean {
  return new RegExp(`✅ \\*\\*[^*]+\\*\\* ${logged}`).test(answer);
}

export function opensGame({ title }: { title: string }): boolean {
  return title.endsWith(' begins');
}

export function confirmsCheckIn(answer: string): boolean {
  return answer.includes('You are checked in');
}

export function announcesTables(text: string): boolean {
  return text.includes('has begun. Go to your table');
}

export function confirmsForgetting(answer: string): boolean {
  return answer.includes('You are forgotten');
}
