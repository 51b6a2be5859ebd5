import { timestamp } from '../lib/card.js';
import type { Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { timeOf } from './calendar.js';
import { MAX_MEMBERS } from './club.js';
import type { ClubDraft } from './draft.js';

/** Each of these returns what to tell the person. */
export function enrol({ club, words, outgoing }: ClubDraft, { id, name }: Person): string {
  if (club.leavers.includes(id)) throw new Refusal(words.gaveUpSeat);
  const known = club.members.find((member) => member.id === id);
  if (known) known.name = name;
  else if (club.members.length >= MAX_MEMBERS) throw new Refusal(words.full(MAX_MEMBERS));
  else club.members.push({ id, name, societies: {}, benched: false });
  if (!known) outgoing.push({ how: 'open-dm', to: { userId: id } });
  if (club.gameId === null) return words.enrolled[club.format];
  if (known) return words.enrolledAlready;
  club.jobs.push({ do: 'join', person: { id, name } });
  return words.enrolledLate;
}

export function resign({ club, words }: ClubDraft, userId: string): string {
  if (!club.members.some(({ id }) => id === userId)) throw new Refusal(words.notMember);
  club.members = club.members.filter(({ id }) => id !== userId);
  if (club.checkIn) club.checkIn.present = club.checkIn.present.filter((id) => id !== userId);
  if (club.gameId !== null) club.jobs.push({ do: 'leave', userId });
  return words.resigned;
}

/** Checking in enrols a newcomer too. */
export function checkIn(draft: ClubDraft, person: Person, date: string, coming: boolean): string {
  const { club, words } = draft;
  if (club.checkIn?.date !== date) throw new Refusal(words.checkInClosed);
  club.checkIn.present = club.checkIn.present.filter((id) => id !== person.id);
  if (!coming) return words.checkedOut;
  enrol(draft, person);
  club.checkIn.present.push(person.id);
  return words.seeYou(timestamp(timeOf(club, { date }), 'R'), club.checkIn.present.length);
}
