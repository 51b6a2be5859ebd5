import { expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { newCalendar } from '../../src/clubs/calendar.js';
import { foundClub } from '../../src/clubs/change.js';
import { newClub } from '../../src/clubs/club.js';
import { checkIn, enrol, resign } from '../../src/clubs/members.js';
import { edit, stop } from '../../src/clubs/officers.js';
import { forgetInClubs } from '../../src/clubs/privacy.js';
import { restore, skip } from '../../src/clubs/skipping.js';
import { participationOf } from '../../src/clubs/term-game.js';
import { promiseOf, wasKept } from '../../src/games/economy/promises/rules.js';
import { gameOf } from '../../src/games/registry.js';
import { range, sum } from '../../src/lib/lists.js';
import { shuffled } from '../../src/lib/random.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { carryOut } from '../../src/match/host/powers.js';
import { castBallot } from '../../src/match/host/welfare.js';
import { addComputer, join, leave, start } from '../../src/match/play/lobby.js';
import { placeMove, quitSeat } from '../../src/match/play/phases.js';
import { departed } from '../../src/match/play/seats/departures.js';
import { noteActivity } from '../../src/match/play/seats/idleness.js';
import { quit } from '../../src/match/play/seats/quitting.js';
import { askForSubstitute, takeSeat } from '../../src/match/play/seats/substitutes.js';
import { groupsOf } from '../../src/match/state/referendums.js';
import { Refusal } from '../../src/match/state/refusal.js';
import { defaultServer } from '../../src/match/state/server.js';
import { snapshotOf } from '../../src/match/state/snapshot.js';
import { historyOf } from '../../src/runtime/history.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { forget } from '../../src/runtime/privacy.js';
import { NAMES } from '../support/names.js';
import { CLUB, openRig, venue } from './rig.js';

/** CLUB_SEEDS=1-200 hunts further. */
const [FIRST, LAST] = (process.env.CLUB_SEEDS ?? '1-6').split('-').map(Number);

const CLUBS = [
  ['economy', 'term'],
  ['economy', 'weekly'],
  ['cartel', 'weekly'],
];
/** All change their clocks within a term that starts on one of these days, each on its own date. */
const ZONES = ['Europe/Riga', 'America/New_York', 'Australia/Lord_Howe'];
const STARTS = ['2030-03-04T09:17Z', '2030-03-20T21:43Z', '2030-10-01T03:11Z', '2030-10-18T15:29Z'].map(Date.parse);
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const olga = { id: '99', name: 'Olga' };
const people = NAMES.slice(0, 13).map((name, index) => ({ id: `${100 + index}`, name }));

const timesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, seconds]) => seconds * 1000);
const datesOn = (card) => timesIn(card, /^- <t:(\d+):F>$/gm);
const skippedOn = (card) => timesIn(card, /^- <t:(\d+):D>: skipped$/gm);
const listed = (text, heading) =>
  (new RegExp(`${heading}: \\d+\\*\\*\n(\\w.*)?`).exec(text)[1]?.split(', ') ?? []).sort();
const playersOf = (match) =>
  match.seats.flatMap(({ userId }, seat) => (userId && !match.state.quit.includes(seat) ? userId : []));
const namesOf = (some) => [...some].map(({ name }) => name).sort();
const dayOf = (at, timeZone) => new Date(at).toLocaleDateString('sv', { timeZone });
const clockOf = (at, timeZone) =>
  new Date(at)
    .toLocaleString('en-GB', { timeZone, weekday: 'short', hour: '2-digit', minute: '2-digit' })
    .replace(',', '');

/** What the people in a club have been told, kept apart from what the club stores. */
async function openTerm(seed: number) {
  const random = seeded(seed);
  const pick = (list) => list[random(list.length)];
  const [kind, format] = CLUBS[seed % CLUBS.length];
  const rig = await openRig(pick(STARTS), random);
  const newSlot = () => ({ weekday: 1 + random(7), minutes: 60 * (5 + random(19)), zone: pick(ZONES) });
  const slot = newSlot();
  const values = { pace: 'live', ...(kind === 'economy' && { preset: 'inequality', rounds: 1 }) };
  const calendar = newCalendar(slot, 4 + random(2), rig.now());
  await foundClub(rig.runtime, newClub({ id: CLUB, venue, officer: olga, kind, format, values, ...calendar }), 'en');
  await rig.settle();

  const showing = (label) => [...rig.messages].filter(([, text]) => text.includes(label));
  const text = (label) => showing(label)[0]?.[1] ?? '';
  const told = { members: new Set(), coming: new Set(), firstIn: new Set() };
  const card = () => text('[Leave the club]');
  const game = async () => (await rig.games()).find(({ club, status }) => club && status === 'running');
  return { ...rig, ...told, random, pick, kind, format, slot, newSlot, showing, text, card, game };
}

async function inGame(term, work) {
  const match = await term.game();
  if (match) await term.runtime.queue.change(match.id, work).catch((error) => expect(error).toBeInstanceOf(Refusal));
  await term.settle();
}

async function enrolling(term, person = term.pick(people)) {
  const standing = await participationOf(term.runtime, CLUB, person.id);
  if (!(await term.ask((draft) => enrol(draft, person, standing))).startsWith('⚠️')) term.members.add(person);
}

async function leaving(term, goes) {
  const person = term.pick(people);
  const seat = (await term.game())?.seats.findIndex(({ userId }) => userId === person.id) ?? -1;
  await goes(person);
  for (const each of [term.members, term.coming, term.firstIn]) each.delete(person);
  const after = term.format === 'term' && seat >= 0 && (await term.game());
  if (after) expect(after.state.choices[seat]).toBe(null);
  if (term.random(3)) await enrolling(term, person);
}

/** Whoever sits down is a member, and whoever loses a seat is none. */
function seatChanged(term, before, after) {
  for (const person of people) {
    const [had, has] = [before, after].map((match) => playersOf(match).includes(person.id));
    if (had !== has) term.members[has ? 'add' : 'delete'](person);
  }
}

const hostUses = (power) => (draft, seat, _, person) =>
  carryOut(draft, { power, seat, person, by: olga, plays: false });
const takes = (draft, _, __, person) => takeSeat(draft, person, draft.match.offers[0]?.call);

/** Each is given a seat in play, its holder, and anybody at all. */
const seatChanges = {
  quits: (draft, seat) => quit(draft, seat),
  removed: hostUses('remove'),
  replaced: hostUses('replace'),
  asks: (draft, _, holder) => askForSubstitute(draft, holder),
  takes,
  handsOver(draft, seat, holder, person) {
    askForSubstitute(draft, holder);
    draft.match.offers.at(-1).publicAt = 0;
    takeSeat(draft, person, draft.match.offers.find((offer) => offer.seat === seat).call);
  },
  computer(draft, seat, holder) {
    askForSubstitute(draft, holder);
    hostUses('computer')(draft, seat);
  },
};

async function changingSeats(term, change = term.pick(Object.values(seatChanges))) {
  const match = term.format === 'term' && (await term.game());
  const id = match && term.pick(playersOf(match));
  if (!id) return;
  const [seat, holder] = [match.seats.findIndex(({ userId }) => userId === id), people.find((each) => each.id === id)];
  const person = term.pick(people.filter((each) => !match.sat.includes(each.id))) ?? holder;
  await inGame(term, (draft) => change(draft, seat, holder, person));
}

/** The host switches Welfare in the first economy, or its players all vote to. */
async function changingRules(term, vote) {
  const before = term.format === 'term' && (await term.game());
  if (!before || before.phase.number >= before.state.options.rounds) return;
  const [{ seats }] = before.state.tables;
  const on = !groupsOf(snapshotOf(before, term.now()))[0].on;
  const voters = people.filter(
    ({ id }) => seats.some((seat) => before.seats[seat].userId === id) && playersOf(before).includes(id),
  );
  if (voters.length === 0) return;
  await inGame(term, (draft) => carryOut(draft, { power: 'welfare', group: 0, on, vote, by: olga, plays: false }));
  await inGame(term, (draft) => {
    for (const { id } of draft.match.referendums) for (const voter of voters) castBallot(draft, voter, id, true);
  });
  expect(groupsOf(snapshotOf(await term.game(), term.now()))[0].on).toBe(on);
}

/** By the buttons on the game's own card. */
async function queueing(term) {
  const match = term.format === 'term' && (await term.game());
  const person = match && term.pick(people.filter(({ id }) => !match.sat.includes(id)));
  if (!person) return;
  const waits = match.waiting.some(({ id }) => id === person.id);
  await inGame(term, (draft) => (waits ? leave(draft, person.id) : join(draft, person)));
  term.members[waits ? 'delete' : 'add'](person);
}

async function leavingServer(term) {
  const match = term.format === 'term' && (await term.game());
  const person = match && term.pick([...term.members]);
  if (!person) return;
  await inGame(term, (draft) => departed(draft, person.id));
  term.members.delete(person);
}

const nextOn = (card) => timesIn(card, /closes on <t:(\d+):F>/g)[0] ?? datesOn(card)[0];

const happenings = [
  enrolling,
  enrolling,
  changingSeats,
  queueing,
  leavingServer,
  (term) => leaving(term, ({ id }) => term.ask((draft) => resign(draft, id))),
  (term) =>
    leaving(term, async (person) => {
      await forgetInClubs(term.runtime, person.id);
      await term.settle();
      await forget(term.runtime, person.id);
      await term.settle();
    }),
  async function editing(term) {
    const asked = Object.fromEntries(Object.entries(term.newSlot()).filter(() => term.random(2)));
    const weeks = term.random(4) ? undefined : 2 + term.random(4);
    const answer = await term.ask((draft) => edit(draft, olga, { ...asked, weeks, values: {} }));
    if (!answer.startsWith('⚠️')) Object.assign(term.slot, asked);
  },
  async function skipping(term) {
    const before = datesOn(term.card());
    if (before.length === 0) return;
    const at = term.pick(before);
    expect(await term.ask((draft) => skip(draft, olga, dayOf(at, term.slot.zone)))).toContain('is skipped');
    expect(datesOn(term.card())).not.toContain(at);
    expect(nextOn(term.card())).not.toBe(at);
    if (term.random(2)) return;
    await term.ask((draft) => restore(draft, olga, dayOf(at, term.slot.zone)));
    expect(datesOn(term.card())).toEqual(before);
  },
  async function restoring(term) {
    const end = term.format === 'term' ? datesOn(term.card()).at(-1) : Number.POSITIVE_INFINITY;
    const at = skippedOn(term.card()).find((each) => each > term.now() && each < end);
    if (!at) return;
    await term.ask((draft) => restore(draft, olga, dayOf(at, term.slot.zone)));
    expect(datesOn(term.card())).toContain(at);
  },
  (term) => term.downFor(term.pick([10 * MINUTE, 3 * HOUR, 2 * DAY, 9 * DAY])),
  (term) => term.passTo(Math.min(term.now() + term.random(72) * HOUR, (nextOn(term.card()) ?? Infinity) - MINUTE)),
  async function deletingCard(term) {
    await term.deleteMessage(term.pick([...term.showing('[Roster]'), ...term.showing('[All dates]')])[0]);
  },
  async function strayGame(term) {
    const opening = { kind: 'economy', venue, server: defaultServer(), host: olga };
    await openLobby(term.runtime, opening, (draft) => {
      Object.assign(draft.match.values, { rounds: 1, round: 7 * DAY, early: false });
      if (term.random(3)) return Object.assign(draft.match.values, { start: draft.now + 20 * DAY });
      for (const _ of range(5)) addComputer(draft);
      start(draft);
    }).catch((error) => expect(error).toBeInstanceOf(Refusal));
    await term.settle();
  },
  async function hosting(term) {
    if (term.format !== 'term') return;
    const length = term.pick([HOUR, 3 * DAY, 7 * DAY]);
    const use = term.pick([{ power: 'extend', length }, { power: 'extend', length }, { power: 'advance' }]);
    await inGame(term, (draft) => carryOut(draft, { ...use, by: olga, plays: false }));
  },
  async function stopping(term) {
    if (term.random(6) === 0) await term.ask((draft) => stop(draft, olga.name));
  },
];

/** Most seats of a year choose to steal or build, and every other one first promises to build. A table of Cartel is decided by who quits. */
async function play(term) {
  for (const { id } of (await term.games()).filter(({ club, status }) => club && status === 'running')) {
    await term.runtime.queue.change(id, (draft) => {
      const { match, game } = draft;
      if (term.kind === 'cartel') {
        while (draft.match === match) quitSeat(draft, term.pick(game.rules.playing(match.state)));
        return;
      }
      for (const { seats } of match.state.tables) {
        for (const seat of seats.filter(
          (each) => playersOf(match).includes(match.seats[each].userId) && term.random(8),
        )) {
          if (draft.match !== match) return;
          const target = term.pick(seats.filter((each) => each !== seat));
          if (seat % 2 === 0 && !promiseOf(match.state.promises, seat)) placeMove(draft, seat, { do: 'promise-build' });
          placeMove(draft, seat, term.pick([{ do: 'steal', target }, { do: 'build' }]));
          noteActivity(draft, seat);
        }
      }
    });
  }
  await term.settle();
}

async function expectTrueCards(term) {
  const [club, card, asking] = [await term.club(), term.card(), term.text('[Check in]')];
  const everything = [...term.messages.values()].join('\n');
  if (!club) return expect(everything).not.toMatch(/:[FR]>|^\[/m);
  expect(term.showing('[Leave the club]')).toHaveLength(1);
  const year = term.format === 'term' && (await term.game());
  if (year && term.year) seatChanged(term, term.year, year);
  term.year = year;
  expect(listed(card, 'Members')).toEqual(namesOf(term.members));

  const [dates, next] = [datesOn(card), nextOn(card)];
  const { weekday, minutes, zone } = term.slot;
  const slot = `${WEEKDAYS[weekday - 1]} ${`${minutes / 60}`.padStart(2, '0')}:00`;
  expect(dates.map((at) => [clockOf(at, zone), at > term.now()])).toEqual(dates.map(() => [slot, true]));
  const elsewhere = timesIn(everything.replace(card, ''), /<t:(\d+):[FR]>/g);
  expect(elsewhere).toEqual(elsewhere.map(() => next));

  if (term.format === 'weekly' && next - DAY <= term.now()) expect(asking).not.toBe('');
  expect(term.showing('[Check in]').length).toBeLessThan(2);
  if (term.askedAbout !== club.checkIn?.number) term.coming.clear();
  term.askedAbout = club.checkIn?.number;
  if (asking) expect(listed(asking, 'Checked in')).toEqual(namesOf(term.coming));

  const match = term.format === 'term' && (await term.game());
  if (!match) return;
  const { deadline } = match.phase.clock.timer;
  expect(next).toBe(deadline - (deadline % 1000));
  const closings = dates.filter((at) => at > deadline + HOUR);
  expect(closings).toHaveLength(match.state.options.rounds - match.phase.number);
  expect(match.club.calendar.filter((at) => at > term.now())).toEqual(dates);
}

async function expectSeats(term) {
  const match = term.format === 'term' && (await term.game());
  if (!match) return;
  const seated = playersOf(match);
  expect(seated.filter((id) => ![...term.members].some((member) => member.id === id))).toEqual([]);
  const without = [...term.members].filter(({ id }) => !seated.includes(id));
  expect(namesOf(match.waiting)).toEqual(namesOf(without));
  const empty = match.seats.filter(
    ({ userId, computer }, seat) => !userId && computer === null && !match.state.quit.includes(seat),
  );
  if (without.length > 0) expect(empty).toEqual([]);
  expect(term.digests).toEqual(range(match.phase.number - 1).map((round) => round + 1));
}

/** Most members check in, and at the hour all of them are seated, but for the eleventh at Cartel. */
async function meet(term, at) {
  await term.passTo(at - MINUTE);
  await expectTrueCards(term);
  const date = dayOf(at, term.slot.zone);
  const turnout = term.pick([3, 11, 11, 13]);
  const more = people.filter((person) => !term.coming.has(person)).slice(term.random(2));
  for (const person of term.format === 'weekly' ? more.slice(0, Math.max(0, turnout - term.coming.size)) : []) {
    expect(await term.ask((draft) => checkIn(draft, person, date, true))).toContain('You are checked in');
    for (const each of [term.members, term.coming]) each.add(person);
  }
  const before = (await term.games()).filter(({ club }) => club).map(({ id }) => id);
  const promised = [...(term.format === 'weekly' ? term.coming : before.length === 0 ? term.members : [])];
  await (term.random(4) ? term.passTo(at) : term.downFor(20 * MINUTE));
  if (promised.length < gameOf(term.kind).minPlayers) return;
  const seats = (await term.games())
    .filter(({ id, club }) => club && !before.includes(id))
    .flatMap(({ seats }) => seats);
  const without = promised.filter(({ id }) => !seats.some(({ userId }) => userId === id));
  expect(without).toHaveLength(term.kind === 'cartel' && promised.length === 11 ? 1 : 0);
  expect(without.filter((person) => term.firstIn.has(person))).toEqual([]);
  for (const person of promised) term.firstIn[without.includes(person) ? 'add' : 'delete'](person);
}

/** Only those who promised are marked, and whoever has broken a promise is remembered for as long as the seat is theirs. */
async function expectPromises(term) {
  for (const { id, state, seats } of (await term.games()).filter(({ club }) => club && term.kind === 'economy')) {
    const entries = (await historyOf(term.runtime.store, id)).flatMap((event) => event.entries ?? []);
    const marked = entries.filter(({ promised, seat }) => promised && seats[seat].computer === null);
    for (const entry of marked) expect([entry.seat % 2, wasKept(entry)]).toEqual([0, entry.action === 'build']);
    const chose = entries.filter(({ seat, missed }) => seat % 2 === 0 && !missed && seats[seat].computer === null);
    expect(marked.length).toBeGreaterThanOrEqual(chose.length / 2);
    const broke = entries.filter((entry) => wasKept(entry) === false).map(({ seat }) => seat);
    expect(broke).toEqual(expect.arrayContaining(state.promises.broke));
  }
}

/** Each person's best weeks, with one in four dropped, from the games as they are stored. */
async function expectTable(term) {
  const { rules, reports } = gameOf(term.kind);
  const played = (await term.games()).filter(({ club, state }) => club && rules.phase(state) === null);
  const weeks = new Set(played.map(({ club }) => club.week)).size;
  const counted = weeks - (weeks < 2 ? 0 : Math.max(1, Math.floor(weeks / 4)));
  const scores = played.flatMap(({ seats, state }) =>
    reports.scores(state).map(({ seat, points }) => ({ id: seats[seat].userId, points })),
  );
  const totals = people.flatMap(({ id, name }) => {
    const own = scores.filter((score) => score.id === id).map(({ points }) => points);
    return own.length > 0 ? [[name, sum(own.sort((a, b) => b - a).slice(0, counted))]] : [];
  });
  expect(term.showing('The term is over')).toHaveLength(1);
  const rows = [...term.text('The term is over').matchAll(/^\*\*\d+\.\*\* (\w+) \*\*([\d,]+)\*\*/gm)];
  expect(new Map(rows.map(([, name, total]) => [name, Number(total.replace(',', ''))]))).toEqual(new Map(totals));
}

test.each(range(LAST - FIRST + 1).map((index) => FIRST + index))(
  'a whole term runs true from seed %i',
  async (seed) => {
    const term = await openTerm(seed);
    const check = async () => {
      await expectTrueCards(term);
      await expectSeats(term);
    };
    try {
      for (const person of people.slice(0, 7 + term.random(4))) await enrolling(term, person);
      for (let week = 0; await term.club(); week++) {
        expect(week).toBeLessThan(40);
        for (let left = week < 7 ? 2 + term.random(5) : 0; left > 0 && (await term.club()); left--) {
          await term.pick(happenings)(term);
          await check();
        }
        // So few terms would seldom meet them all by chance.
        for (const change of term.format === 'term' ? shuffled(Object.values(seatChanges), term.random).slice(3) : []) {
          if (week < 4) await changingSeats(term, change);
          await check();
        }
        await changingRules(term, week % 2 === 1);
        const next = nextOn(term.card());
        await (next ? meet(term, next) : term.passTo(term.now() + 7 * DAY));
        await check();
        await play(term);
        await term.passTo(term.now() + 5 * MINUTE);
        await check();
      }
      await expectTable(term);
      await expectPromises(term);
    } finally {
      await term.runtime.store.close();
    }
  },
);
