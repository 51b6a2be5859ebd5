import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { newCalendar, timesAhead } from '../../src/clubs/calendar.js';
import { changeClub, foundClub } from '../../src/clubs/change.js';
import { newClub } from '../../src/clubs/club.js';
import { keepCalendar } from '../../src/clubs/meetings.js';
import { checkIn, enrol, resign } from '../../src/clubs/members.js';
import { forgetInClubs, membershipsOf } from '../../src/clubs/privacy.js';
import { HOUR } from '../../src/lib/time/units.js';
import { makeMove } from '../../src/match/play/moves.js';
import { forget } from '../../src/runtime/privacy.js';
import { CLUB, openRig, venue } from './rig.js';

const people = ['Anastasia', 'Boris', 'Cyril', 'Diana', 'Edgar', 'Flora', 'Gustav', 'Hanna', 'Ingrid', 'Jakob'].map(
  (name, index) => ({ id: `90000000000000000${index}`, name }),
);
const [, boris] = people;
const zelda = { id: '900000000000000099', name: 'Zelda' };

/** Nothing is delivered, and no job is done, until it is settled. */
async function term(settings = {}) {
  const rig = await openRig(Date.UTC(2030, 0, 7, 12), seeded(1));
  const { runtime } = rig;
  const calendar = newCalendar({ weekday: 3, minutes: 600, zone: 'UTC' }, 4, rig.now());
  const plan = { id: CLUB, venue, officer: null, kind: 'economy', format: 'term', values: { preset: 'secrecy' } };
  await foundClub(runtime, newClub({ ...plan, ...settings, ...calendar }), 'en');
  const change = (work) => changeClub(runtime, CLUB, work);
  for (const person of people) await change((draft) => enrol(draft, person, 'outside'));
  const { db } = runtime.store;
  return {
    ...rig,
    change,
    dates: timesAhead(calendar),
    async forget({ id }) {
      await forgetInClubs(runtime, id);
      await forget(runtime, id);
    },
    stored: async () =>
      JSON.stringify(await Promise.all([db.club, db.game, db.member, db.outbox].map((table) => table.findMany()))),
  };
}

const tracesOf = ({ id, name }) => new RegExp(`${id}|${name}`);

test.each(['still a member', 'no longer one'])('a club’s unsent cards lose someone who is %s', async (standing) => {
  const club = await term();
  if (standing === 'no longer one') await club.change((draft) => resign(draft, boris.id));
  expect(await club.stored()).toContain('Boris');
  await club.forget(boris);
  expect(await club.stored()).not.toMatch(tracesOf(boris));
  await club.settle();
  expect([...club.messages.values()]).toEqual([expect.stringContaining('Anastasia, Cyril')]);
});

test('someone forgotten after the seating is planned is not dealt in, and their seat is offered', async () => {
  const club = await term();
  await club.change((draft) => keepCalendar(Object.assign(draft, { now: club.dates[0] })));
  await club.forget(boris);
  expect(await club.stored()).not.toMatch(tracesOf(boris));
  await club.settle();
  const [{ seats, offers }] = await club.games();
  expect(seats[1]).toMatchObject({ userId: null, name: 'Former player', exit: { how: 'forgotten' } });
  expect(offers).toMatchObject([{ seat: 1 }]);
  expect(await club.stored()).not.toMatch(tracesOf(boris));
});

test('a latecomer who is forgotten does not then join the waiting list', async () => {
  const club = await term();
  await club.passTo(club.dates[0]);
  await club.change((draft) => enrol(draft, zelda, 'outside'));
  await club.forget(zelda);
  await club.settle();
  expect(await club.stored()).not.toMatch(tracesOf(zelda));
});

test('having given up a seat is in a person’s data', async () => {
  const club = await term();
  await club.passTo(club.dates[0]);
  await club.ask((draft) => resign(draft, boris.id));
  expect(await membershipsOf(club.runtime, boris.id)).toMatchObject([{ member: null, gaveUpSeat: true }]);
});

test('a club’s messages are the same whoever has chosen, and whatever, in a term’s game', async () => {
  const shown = async (movers, action: string) => {
    const club = await term();
    const seen: string[][] = [];
    let input = 0;
    for (const date of club.dates.slice(0, 2)) {
      await club.passTo(date + HOUR);
      const [{ id }] = await club.games();
      for (const person of movers) {
        const move = { move: { do: action }, id: `${++input}` };
        await club.runtime.queue.change(id, (draft) => makeMove(draft, person, move));
      }
      await club.settle();
      seen.push([...club.messages.values()]);
    }
    return seen;
  };
  const first = await shown(people, 'good-deed');
  expect(first.at(-1).join()).toContain('[Leave the club]');
  expect(await shown(people.slice(0, 3), 'build')).toEqual(first);
});

test('someone forgotten while a table’s thread is being made is not seated from the plan that was read before', async () => {
  const club = await term({ kind: 'cartel', format: 'weekly', values: {} });
  await club.passTo(club.dates[0] - HOUR);
  const { date } = (await club.club()).checkIn;
  for (const person of people) await club.change((draft) => checkIn(draft, person, date, true));
  club.sender.openThread = async (_, name) => {
    await club.forget(boris);
    return name;
  };
  await club.passTo(club.dates[0]);
  expect((await club.games())[0].seats).toHaveLength(10);
  expect(await club.stored()).not.toMatch(tracesOf(boris));
  expect([...club.messages.values()].at(-1)).toMatch(/Week 1.*Anastasia, Former player, Cyril/s);
});

test('a club drops someone who has left the server, before it seats anybody', async () => {
  const club = await term();
  club.departed.add(boris.id);
  await club.passTo(club.dates[0]);
  expect((await club.games())[0].seats.map(({ name }) => name)).not.toContain('Boris');
  club.departed.add(people[0].id);
  await club.passTo(club.dates[1]);
  expect((await club.club()).members.map(({ id }) => id)).toEqual(people.slice(2).map(({ id }) => id));
  expect((await club.games())[0].offers).toMatchObject([{ seat: 0 }]);
});
