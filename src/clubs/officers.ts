import { gameOf } from '../games/registry.js';
import type { Values } from '../games/settings.js';
import { type Card, notice } from '../lib/card.js';
import { nameOf } from '../lib/text.js';
import { DAY } from '../lib/time/units.js';
import { type Placing, place } from '../match/play/seats/placing.js';
import type { Person } from '../match/state/match.js';
import type { Venue } from '../match/state/new-lobby.js';
import { Refusal } from '../match/state/refusal.js';
import { words as matchWords } from '../match/words/index.js';
import { ahead, cancelTheRest, fitWeeks, moveMeetings, type Slot, timesAhead, weekdayOf } from './calendar.js';
import { asItStands } from './cards.js';
import { type Club, type Member, termValues } from './club.js';
import { breakNews, type ClubDraft, idsOf, tellClub } from './draft.js';

export interface Edit extends Partial<Slot> {
  weeks?: number;
  values: Values;
}

/** An open round is never brought forward to close sooner than this. */
const ROUND_NOTICE = DAY;

export function checkedIn({ members, checkIn }: Club): Member[] {
  return (checkIn?.present ?? []).flatMap((id) => members.filter((member) => member.id === id));
}

export function datesChanged({ club }: ClubDraft): void {
  if (club.gameId !== null) club.jobs.push({ do: 'reschedule' });
  club.closesAt = null;
  // A check-in stands only for the date that it asked about.
  if (club.checkIn?.date !== ahead(club)[0]?.date) club.checkIn = null;
}

function resize({ club, words }: ClubDraft, weeks: number): void {
  // A term's last round needs one more date, on which to close.
  if (club.format === 'term') fitWeeks(club, weeks + 1, ({ state }) => state === 'ahead');
  else fitWeeks(club, weeks, ({ state }) => state !== 'postponed');
  if (ahead(club).length === 0) throw new Refusal(words.tooFewWeeks);
}

export function asksNothing({ values, ...rest }: Edit): boolean {
  return Object.keys(values).length === 0 && Object.values(rest).every((each) => each === undefined);
}

export function edit(draft: ClubDraft, officer: Person, asked: Edit): void {
  const { club, words, now } = draft;
  const { weeks, values, weekday = weekdayOf(club), minutes = club.minutes, zone = club.zone } = asked;
  const dealt = club.gameId !== null;
  if (asksNothing(asked)) throw new Refusal(words.nothingToEdit);
  if (dealt && (Object.keys(values).length > 0 || weeks !== undefined)) throw new Refusal(words.frozen);
  if (Object.keys(termValues(club, 0)).some((key) => key in values)) throw new Refusal(words.weeklyOnly);
  if (weeks !== undefined) resize(draft, weeks);
  const [before] = timesAhead(club);
  if (before === undefined) throw new Refusal(words.noMoreMeetings);
  Object.assign(club.values, values);
  moveMeetings(club, { weekday, minutes, zone }, now, dealt ? ROUND_NOTICE : 0);
  datesChanged(draft);
  const moved = timesAhead(club)[0] !== before;
  breakNews(draft, [words.edited(nameOf(officer))], officer, moved ? club.members : []);
}

/** Only the officer who will host the game, and only while they are no member. */
export function placeMembers(draft: ClubDraft, officer: Person, placing: Placing): Card {
  const { club, language } = draft;
  const [words, { groups }] = [matchWords[language], gameOf(club.kind)];
  if (!groups) throw new Refusal(words.placing.noGroups);
  if (club.format !== 'term') throw new Refusal(words.placing.weekly);
  if (club.gameId !== null) throw new Refusal(words.placing.dealt);
  if (officer.id !== club.officer?.id) throw new Refusal(words.placing.hostOnly);
  if (idsOf(club.members).includes(officer.id)) throw new Refusal(words.placing.stake);
  const names = groups.names({ players: club.members.length, values: club.values }, language);
  return asItStands(draft, () => place(club.members, names, placing, words));
}

export function relocate(draft: ClubDraft, officer: Person, venue: Venue): void {
  const { club, words } = draft;
  Object.assign(club, { venue, news: null });
  if (club.gameId !== null) club.jobs.push({ do: 'move', by: { id: officer.id, name: officer.name } });
  tellClub(draft, notice(words.relocated(nameOf(officer))), { people: idsOf(club.members), why: 'moved' });
}

/** A term's game ends with its open round, and weekly games are played out. The season table follows. */
export function stop(draft: ClubDraft, officer: Person): void {
  const { club, words } = draft;
  club.news = null;
  if (club.gameId !== null) {
    club.jobs.push({ do: 'wrap-up' });
    // The game pings its players with the same news.
    tellClub(draft, notice(words.wrappedUp(nameOf(officer))));
    return;
  }
  cancelTheRest(club, draft.now);
  tellClub(draft, notice(words.stopped(nameOf(officer))), { people: idsOf(checkedIn(club)), why: 'stopped' });
  club.checkIn = null;
}
