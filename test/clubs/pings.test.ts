import { expect, test } from 'vitest';
import { syncBoards } from '../../src/clubs/boards.js';
import { newCalendar } from '../../src/clubs/calendar.js';
import { newClub } from '../../src/clubs/club.js';
import { breakNews } from '../../src/clubs/draft.js';
import { words } from '../../src/clubs/words/index.js';
import { range } from '../../src/lib/lists.js';
import { MOST_PINGED } from '../../src/match/state/limits.js';
import { CLUB, venue } from './rig.js';

test('those whom a board has no room to ping are pinged below it, once, in the same words', () => {
  const calendar = newCalendar({ weekday: 3, minutes: 600, zone: 'UTC' }, 4, Date.UTC(2030, 0, 7));
  const club = newClub({
    id: CLUB,
    venue,
    officer: null,
    kind: 'cartel',
    format: 'weekly',
    values: { pace: 'live' },
    ...calendar,
  });
  const draft = { club, language: 'en', words: words.en, outgoing: [] };
  const people = range(MOST_PINGED + 2).map((id) => ({ id: `${id}`, name: `P${id}` }));
  breakNews(draft, ['Something changed.'], null, people);
  syncBoards(draft);
  const [, news, below] = draft.outgoing.splice(0).map(({ post }) => post);
  expect([...news.ping, ...below.ping]).toEqual(people.map(({ id }) => id));
  expect([news.lead, below.text.split('\n')[0]]).toEqual(Array(2).fill('Cartel club: the next date has changed.'));
  syncBoards(draft);
  expect(draft.outgoing).toEqual([]);
});
