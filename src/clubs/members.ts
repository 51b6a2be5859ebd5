import { type Card, notice, timestamp, withButtons } from '../lib/card.js';
import { clearPlaces } from '../match/play/seats/placing.js';
import type { Person } from '../match/state/match.js';
import { Refusal } from '../match/state/refusal.js';
import { words as matchWords } from '../match/words/index.js';
import { timeOf } from './calendar.js';
import { clubButton } from './cards.js';
import { type Club, MAX_MEMBERS, newMember } from './club.js';
import { type ClubDraft, takesMembers } from './draft.js';
import type { Participation } from './term-game.js';

function isMember({ members }: Club, userId: string): boolean {
  return members.some(({ id }) => id === userId);
}

function admit({ club, words, outgoing }: ClubDraft, { id, name }: Person): void {
  const known = club.members.find((member) => member.id === id);
  if (known) known.name = name;
  else if (club.members.length >= MAX_MEMBERS) throw new Refusal(words.full(MAX_MEMBERS));
  else club.members.push(newMember({ id, name }));
  if (!known) outgoing.push({ task: 'open-dm', to: { userId: id } });
}

/** Nobody is told to expect a seat that the game would refuse them. */
function enrolLate(draft: ClubDraft, { id, name }: Person, participation: Participation): Card {
  const { club, words } = draft;
  const leaving = club.jobs.some((job) => job.do === 'leave' && job.userId === id);
  if (club.leavers.includes(id) || participation === 'sat' || (leaving && participation === 'seated'))
    throw new Refusal(words.gaveUpSeat);
  if (participation === 'looked') throw new Refusal(words.looked);
  if (participation === 'over') throw new Refusal(words.over);
  const known = isMember(club, id);
  admit(draft, { id, name });
  if (participation === 'seated') return notice(words.enrolledAlready);
  club.jobs.push({ do: 'join', person: { id, name } });
  return notice(known ? words.stillWaiting : words.enrolledLate);
}

/** `participation` is theirs in the term's game, if that has been dealt. */
export function enrol(draft: ClubDraft, person: Person, participation: Participation): Card {
  const { club, words } = draft;
  if (!takesMembers(club)) throw new Refusal(words.noMoreMeetings);
  if (club.gameId !== null) return enrolLate(draft, person, participation);
  admit(draft, person);
  if (person.id === club.officer?.id && clearPlaces(club.members))
    return notice(words.enrolled[club.format], matchWords[draft.language].placing.cleared);
  if (!club.checkIn || club.checkIn.present.includes(person.id)) return notice(words.enrolled[club.format]);
  const coming = clubButton(draft, 'in', club.checkIn.date);
  const when = timestamp(timeOf(club, club.checkIn), 'R');
  return withButtons(notice(words.enrolledCheckIn(when)), { ...coming, style: 'success' });
}

export function resign({ club, words }: ClubDraft, userId: string): Card {
  if (!isMember(club, userId)) throw new Refusal(words.notMember);
  club.members = club.members.filter(({ id }) => id !== userId);
  if (club.checkIn) club.checkIn.present = club.checkIn.present.filter((id) => id !== userId);
  if (club.gameId !== null) club.jobs.push({ do: 'leave', userId });
  return notice(words.resigned);
}

/** Only someone with a seat to lose is asked first. */
export function askToResign(draft: ClubDraft, userId: string, participation: Participation): Card {
  if (participation !== 'seated' || !isMember(draft.club, userId)) return resign(draft, userId);
  return withButtons(notice(draft.words.leaveWarning), { ...clubButton(draft, 'leave', 'sure'), style: 'danger' });
}

/** Checking in enrols a newcomer too. */
export function checkIn(draft: ClubDraft, person: Person, date: string, coming: boolean): Card {
  const { club, words } = draft;
  if (club.checkIn?.date !== date) throw new Refusal(words.checkInClosed);
  club.checkIn.present = club.checkIn.present.filter((id) => id !== person.id);
  if (!coming) return notice(words.checkedOut);
  admit(draft, person);
  club.checkIn.present.push(person.id);
  return notice(words.seeYou(timestamp(timeOf(club, { date }), 'R'), club.checkIn.present.length));
}
