import { notice } from '../../lib/card.js';
import { nameOf } from '../../lib/text.js';
import { isFaulty, isOpen, type Person, type Running } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { ensureDeadline } from './clock.js';
import type { Draft } from './draft.js';
import { announceClock } from './live/notes.js';
import { nameNarrator, startIfFull } from './lobby.js';
import { announce } from './post.js';

/* A narrator is sent DMs, and Discord forbids that without permission. So whoever is named by somebody else is asked. */

export function inviteNarrator(draft: Draft, by: Person, { id, name }: Person): void {
  const { match } = draft;
  if (by.id === id) seatNarrator(draft, { id, name });
  else match.invitation = { id: ++match.counter, person: { id, name } };
}

/** With nobody in the chair the bot narrates, and so the game needs a clock. */
export function seatNarrator(draft: Draft, person: Person | null): void {
  const { match, game, words } = draft;
  nameNarrator(draft, person);
  if (match.status !== 'running') return;
  if (person) letLook(match, person.id);
  else ensureDeadline(draft);
  const role = game.wording.about(match.language).narrator;
  if (person) announce(draft, notice(words.host.newNarrator(nameOf(person), role)));
  else if (!isFaulty(match)) announceClock(draft, words.host.noNarrator(role));
  draft.callsNarrator = true;
}

export function letLook(match: Running, id: string): void {
  if (!match.looked.includes(id)) match.looked.push(id);
  match.waiting = match.waiting.filter((each) => each.id !== id);
}

/** Returns what to tell them. */
export function answerInvitation(draft: Draft, { id, name }: Person, number: number, accepts: boolean): string {
  const { match, game, words } = draft;
  const { invitation, host } = match;
  const role = game.wording.about(match.language).narrator;
  if (invitation?.id !== number || !isOpen(match)) throw new Refusal(words.lobby.invitation.closed);
  if (invitation.person.id !== id) throw new Refusal(words.lobby.invitation.notYours(nameOf(invitation.person)));
  if (!accepts) {
    match.invitation = null;
    const told = (match.narrator ?? host)?.id;
    announce(draft, notice(words.lobby.invitation.declined(nameOf({ id, name }), role)), told ? [told] : []);
    return words.host.done;
  }
  if (match.status === 'running' && match.sat.includes(id)) throw new Refusal(words.host.playersCannotPeek);
  draft.outgoing.push({ task: 'open-dm', to: { userId: id } });
  seatNarrator(draft, { id, name });
  if (match.status === 'lobby') startIfFull(draft);
  return words.lobby.invitation.accepted(role);
}
