import { gameOf } from '../games/registry.js';
import { notice, timestamp } from '../lib/card.js';
import { at } from '../lib/lists.js';
import { DAY, HOUR } from '../lib/time/units.js';
import type { Person } from '../match/state/match.js';
import { addWeek, ahead, CHECK_IN_OPENS, cancelTheRest, timeOf } from './calendar.js';
import type { Job, Meeting, Member } from './club.js';
import { breakNews, type ClubDraft, checkInIsDue, idsOf, tellClub } from './draft.js';
import { seatAtTables } from './seating.js';
import { societiesFor } from './societies.js';

/** How late a start may still happen. People wait an hour for an evening's game; a week's round can start days late. */
const GRACE = { weekly: HOUR, term: 5 * DAY };

/** A club that cannot meet this many weeks running has been abandoned. */
const MOST_POSTPONEMENTS = 4;

function person({ id, name, placed }: Member): Person & Pick<Member, 'placed'> {
  return { id, name, placed };
}

/** The week is made up at the end of the term. */
export function postpone(draft: ClubDraft, meeting: Meeting, reason: string, expecting: Person[]): void {
  const { club, words } = draft;
  meeting.state = 'postponed';
  const tried = club.meetings.filter(({ state }) => state === 'held' || state === 'postponed');
  const abandoned =
    tried.slice(-MOST_POSTPONEMENTS).filter(({ state }) => state === 'postponed').length === MOST_POSTPONEMENTS;
  const officer = club.officer && !expecting.some(({ id }) => id === club.officer?.id) ? [club.officer] : [];
  if (abandoned) {
    cancelTheRest(club, draft.now);
    tellClub(draft, notice(reason, words.abandoned(MOST_POSTPONEMENTS)), {
      people: idsOf([...expecting, ...officer]),
      why: 'stopped',
    });
    return;
  }
  addWeek(club);
  breakNews(draft, [reason, words.postponed], null, [...expecting, ...officer]);
}

function hold(draft: ClubDraft, meeting: Meeting): void {
  const { club, words, now, random } = draft;
  const game = gameOf(club.kind);
  const present = club.members.filter(({ id }) => club.format === 'term' || club.checkIn?.present.includes(id));
  if (present.length < game.minPlayers) {
    postpone(draft, meeting, words.tooFew(present.length, game.minPlayers), present);
    return;
  }
  meeting.state = 'held';
  const week = club.meetings.filter(({ state }) => state === 'held').length;
  const { tables, bench } = seatAtTables(present, club, random);

  const games = tables.map((seated, table) => {
    const players = present.filter((member) => seated.includes(member));
    const societies = societiesFor(draft, players, week);
    return { id: `${club.id}${meeting.date.replaceAll('-', '')}${table}`, players: players.map(person), societies };
  });
  const job: Job = { do: 'seat', week, until: now + GRACE[club.format], games, bench: bench.map(person) };
  club.jobs.push(job);
  if (club.format === 'term') club.gameId = at(games, 0).id;
}

/** Everything that the calendar says is due. However long the bot was away, a start happens once or not at all. */
export function keepCalendar(draft: ClubDraft): void {
  const { club, words, now } = draft;
  const missed: string[] = [];
  for (let [next] = ahead(club); next && timeOf(club, next) <= now; [next] = ahead(club)) {
    const due = timeOf(club, next);
    club.news = null;
    if (club.gameId !== null) next.state = 'held';
    else if (now - due <= GRACE[club.format] && !checkInIsDue(club, next.date)) hold(draft, next);
    else {
      next.state = 'missed';
      missed.push(timestamp(due, 'D'));
      if (club.format === 'term') addWeek(club);
    }
    club.checkIn = null;
  }
  if (missed.length > 0) tellClub(draft, notice(words.missed(missed.join(', '))));

  const [next] = ahead(club);
  if (next && checkInIsDue(club, next.date) && timeOf(club, next) - CHECK_IN_OPENS <= now) {
    club.checkIn = { number: ++club.counter, date: next.date, present: [] };
  }
}
