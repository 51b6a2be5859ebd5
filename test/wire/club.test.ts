import { describe, expect, test } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { societiesFor } from '../../src/clubs/societies.js';
import { textOf } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { purge } from '../../src/store/purge.js';
import { openClub, TUESDAYS } from '../support/clubs.js';
import { count, everything, labels, latest, openWorld } from '../support/world.js';

const WEEKLY = 'A whole game each week';
const datesIn = (text) => [...text.matchAll(/^- <t:(\d+):F>/gm)].map(([, seconds]) => seconds * 1000);

test('the preview lists every date at 19:00 on both sides of the clock change, and offers both formats', async () => {
  const { preview } = await openClub('economy', WEEKLY, 0);
  expect(datesIn(preview)).toEqual(TUESDAYS.slice(0, 10));
  expect(preview).toContain('[A whole game each week]\n[One round each week]');
});

test('days, times and zones are suggested as they are typed, and a bad one is refused by name', async () => {
  const world = await openWorld();
  const officer = world.person('Olga', ['ManageEvents']);
  const suggested = async (option, typed) =>
    (await officer.autocomplete(world.channel, 'club start', { [option]: typed }, option)).map(({ value }) => value);
  expect([await suggested('weekday', 't'), await suggested('time', '7'), await suggested('timezone', 'riga')]).toEqual([
    ['Tuesday', 'Thursday'],
    ['19:00', '07:00'],
    ['Europe/Riga'],
  ]);
  const start = async (options) =>
    (await world.command(officer, 'club start', { game: 'cartel', weekday: 'tue', time: '19.00', ...options })).text;
  expect(await start({ weekday: 'someday' })).toContain('“someday” as a day');
  expect(await start({ time: '25:00' })).toContain('as a time');
  expect(await start({ timezone: 'Atlantis' })).toContain('time zone “Atlantis”');
  expect(await start({ timezone: 'North Dakota' })).toContain('time zone');
  expect(
    await start({ game: 'economy', timezone: 'America/North_Dakota/New_Salem', weeks: 30, rounds: 30, pace: 'async' }),
  ).toContain('choose a format');
  expect(world.channel.messages).toEqual([]);
});

test('the club’s card and the check-in show who is in, and stay true as people and dates change', async () => {
  const { world, members, card, checkIn, skip } = await openClub('cartel', WEEKLY, 3);
  const [ana, bo, cy] = members;
  await checkIn(TUESDAYS[0], [ana, bo, world.person('**Newcomer**')]);
  const asked = latest(world.channel.messages, '[Check in]');
  await world.restart();
  await world.click(bo, asked, 'Can’t come');
  await world.click(cy, card, 'Leave the club');
  expect(textOf(asked)).toContain('**Checked in: 2**\nAna, \\*\\*Newcomer');
  expect(textOf(card)).toContain('**Members: 3**\nAna, Bo, \\*\\*Newcomer');

  await skip({ date: '2030-03-12' });
  expect(datesIn(textOf(card))).toEqual(TUESDAYS.slice(0, 10).toSpliced(1, 1));
});

test('too few players postpones with notice, and four such weeks end the term', async () => {
  const { world, members, checkIn, last, officer } = await openClub('cartel', WEEKLY, 8, { weeks: 2 });
  await checkIn(TUESDAYS[0], members.slice(0, 5));
  const asked = latest(world.channel.messages, '[Check in]');
  await world.passTo(TUESDAYS[0]);
  expect(last()).toContain('We have 5 of the 6 players');
  expect(latest(world.channel.messages).pings).toEqual([...members.slice(0, 5), officer].map(({ id }) => id));
  expect(textOf(asked)).toBe('Cartel club\nThis check-in has closed.');
  for (const week of [1, 2, 3]) {
    await checkIn(TUESDAYS[week], []);
    await world.passTo(TUESDAYS[week]);
  }
  await world.pass(2 * MINUTE);
  expect([count(world.channel, 'This week is postponed'), count(world.channel, '4 weeks running')]).toEqual([3, 1]);
  expect((await world.command(officer, 'club roster')).text).toContain('There is no club in this channel');
});

test('a start missed by minutes happens once, and one missed by weeks is skipped with one word', async () => {
  const { world, members, checkIn } = await openClub('cartel', WEEKLY, 6);
  await checkIn(TUESDAYS[0], members);
  await world.restart(HOUR + 20 * MINUTE);
  await world.restart();
  expect([world.channel.threads.length, count(world.channel, 'Week 1** has begun')]).toEqual([1, 1]);

  await checkIn(TUESDAYS[1], members);
  await world.restart(9 * DAY);
  expect(world.channel.threads).toHaveLength(1);
  expect(everything(world.channel).match(/missed the start on .*/g)).toEqual([
    expect.stringMatching(/<t:\d+:D>, <t:\d+:D>\./),
  ]);
});

test('a club’s setup is on its card, and seats eleven at one table', async () => {
  const { world, members, card, checkIn } = await openClub('cartel', WEEKLY, 11, { setup: 'mystery' });
  expect(textOf(card)).toContain('**Mystery**');
  await checkIn(TUESDAYS[0], members);
  await world.passTo(TUESDAYS[0]);
  expect(world.channel.threads.map((thread) => count(thread, '11 of you'))).toEqual([1]);
});

test('a thread whose creation lost its answer is not made twice', async () => {
  const { world, members, checkIn } = await openClub('cartel', WEEKLY, 12);
  await checkIn(TUESDAYS[0], members);
  world.discord.faults.once(/POST .*threads/, 'errorAfterStore');
  await world.passTo(TUESDAYS[0]);
  await world.settle();
  await world.pass(MINUTE / 2);
  expect(world.channel.threads.map((thread) => count(thread, 'Cartel begins'))).toEqual([1, 1]);
});

test('an officer moves the club, lengthens it, skips a week and stops it', async () => {
  const { world, officer, card, skip } = await openClub('economy', WEEKLY, 5, { weeks: 3 });
  expect((await world.command(officer, 'club start', { game: 'cartel', weekday: 'mon', time: '18' })).text).toContain(
    'already has a club',
  );
  await skip({ date: '2030-03-12' });
  await world.command(officer, 'club edit', { weekday: 'Thursday', time: '18:30', weeks: 5 });
  expect(datesIn(textOf(card))).toEqual([0, 2, 3, 4].map((week) => TUESDAYS[week] + 2 * DAY - 30 * MINUTE));
  expect((await world.command(officer, 'club skip', { date: 'Christmas' })).text).toContain('not one of the dates');
  expect((await world.command(officer, 'club roster')).text).toContain('**Members: 5**\nAna, Bo, Cy, Di, Ed');

  const { message } = await world.command(officer, 'club stop');
  expect(labels(message)).toEqual(['Yes, stop the club']);
  await world.click(officer, message, 'Yes, stop the club');
  await world.pass(30 * DAY);
  expect(everything(world.channel)).not.toContain('[Check in]');
  expect(labels(card)).toEqual([]);
});

test('a member who is forgotten leaves the roster', async () => {
  const { world, officer, members } = await openClub('cartel', WEEKLY, 2);
  const { message } = await world.command(members[0], 'privacy data');
  expect(JSON.parse(message.attachments[0].data).clubs).toMatchObject([{ server: 'Club', member: { name: 'Ana' } }]);
  await world.click(members[0], (await world.command(members[0], 'privacy forget')).message, 'Forget me');
  expect((await world.command(officer, 'club roster')).text).toContain('**Members: 1**\nBo');
});

test('the preview and the card say how the games are set up', async () => {
  const { preview, card } = await openClub('economy', WEEKLY, 0, { preset: 'secrecy', rounds: 4, pace: 'async' });
  for (const text of [preview, textOf(card)])
    expect(text).toMatch(/Societies: Open against Anonymous\.\n.*Played over days\. Rounds in a game: 4\./s);
});

test('a move to a day that has passed this week leaves a skipped week where it was, and pings the members', async () => {
  const { world, officer, members, skip, card } = await openClub('cartel', WEEKLY, 2, { weeks: 4 });
  await skip({ date: '2030-03-19' });
  await world.passTo(TUESDAYS[0] - HOUR);
  await world.command(officer, 'club edit', { weekday: 'mon' });
  expect(datesIn(textOf(card))).toEqual([1, 3, 4].map((week) => TUESDAYS[week] - DAY));
  expect(latest(world.channel.messages).pings).toEqual(members.map(({ id }) => id));
});

test('a week whose check-in was never asked is missed, and not blamed on the members', async () => {
  const { world, last } = await openClub('cartel', WEEKLY, 6);
  await world.restart(TUESDAYS[0] + 10 * MINUTE - world.now());
  expect(last()).toContain('missed the start');
});

/** Five members play a one-round year each week, to the term's end. */
async function seasonOfFive(weeks) {
  const { world, members, checkIn } = await openClub('economy', WEEKLY, 5, { rounds: 1, weeks });
  for (const time of TUESDAYS.slice(0, weeks)) {
    await checkIn(time, members);
    await world.passTo(time);
    await world.pass(3 * MINUTE);
  }
  return world;
}

test('a club too small for two economies meets each of the preset’s societies in turn', async () => {
  const world = await seasonOfFive(4);
  const societies = everything(world.channel).match(/^Economy 1: .*/gm);
  expect([societies.length, new Set(societies).size]).toEqual([4, 4]);
  expect(textOf(latest(world.channel.messages))).toContain('The term is over');
});

test('a random society is Anonymous only where all start equal, since it could not be scored fairly', () => {
  const players = range(20).map((id) => ({ id: `${id}`, name: '', societies: {}, benched: false }));
  const drawn = range(100).flatMap(
    (seed) =>
      societiesFor({ club: { kind: 'economy', values: { preset: 'random' } }, random: seeded(seed) }, players, 1).cards,
  );
  expect([...new Set(drawn.filter((id) => id.includes('anonymous')))].sort()).toEqual([
    'equal+anonymous',
    'equal+welfare+anonymous',
  ]);
});

describe('a term of one round each week', () => {
  async function dealt(weeks) {
    const club = await openClub('economy', 'One round each week', 5, { weeks });
    await club.world.passTo(TUESDAYS[0]);
    const deadline = async (channel = club.world.channel) =>
      1000 * /<t:(\d+):R>/.exec((await club.members[0].command(channel, 'status')).text)[1];
    return { ...club, deadline, dates: () => datesIn(textOf(club.card)) };
  }

  test('is shortened by its dates still to come, and has no rounds or pace to set', async () => {
    const { world, officer, skip, card } = await openClub('economy', 'One round each week', 0);
    await skip({ date: '2030-04-30' });
    await world.command(officer, 'club edit', { weeks: 3 });
    expect(datesIn(textOf(card))).toEqual(TUESDAYS.slice(0, 4));
    expect((await world.command(officer, 'club edit', { rounds: 5 })).text).toContain('change `weeks`');
  });

  test('never has its open round brought forward to less than a day away', async () => {
    const { world, officer, deadline, dates } = await dealt(2);
    await world.passTo(TUESDAYS[1] - DAY - HOUR);
    await world.command(officer, 'club edit', { weekday: 'mon' });
    expect([await deadline(), dates()]).toEqual([TUESDAYS[2] - DAY, [TUESDAYS[2] - DAY, TUESDAYS[3] - DAY]]);
  });

  test('ends with its open round when it is stopped, with results', async () => {
    const { world, officer, members, card, dates, last } = await dealt(10);
    expect((await world.click(members[0], card, 'Enrol')).text).toContain('already enrolled');
    await world.passTo(TUESDAYS[1]);
    await world.click(officer, (await world.command(officer, 'club stop')).message, 'Yes, stop the club');
    expect([last(), dates()]).toEqual([expect.stringContaining('Round 2 is now the last'), [TUESDAYS[2]]]);
    await world.passTo(TUESDAYS[2]);
    expect(everything(world.channel)).toMatch(/Round 2 results.*The year is over.*To talk over/s);
    expect(everything(world.channel)).toMatch(/The term is over.*Ana/s);
  });

  test('loses a date when the host advances, gains one when they extend, and ends when its game is ended', async () => {
    const { world, officer, deadline, dates, last } = await dealt(4);
    await world.pass(DAY);
    await world.command(officer, 'host advance');
    await world.pass(HOUR);
    expect(dates()).toEqual(TUESDAYS.slice(1, 4));

    await world.command(officer, 'host extend', { length: '7d' });
    await world.pass(HOUR);
    expect([await deadline(), dates().at(-1)]).toEqual([TUESDAYS[2], TUESDAYS[4]]);
    await world.click(officer, (await world.command(officer, 'host end')).message, 'Yes, end it');
    expect(last()).toContain('The term is over');
  });

  test('takes its game along to a new channel, with whatever else was asked', async () => {
    const { world, officer, deadline } = await dealt(3);
    const elsewhere = world.guild.addChannel('elsewhere');
    world.channel.delete();
    await world.settle();
    await world.command(officer, 'club edit', { time: '20:00' }, elsewhere);
    expect(await deadline(elsewhere)).toBe(TUESDAYS[1] + HOUR);
    await world.passTo(TUESDAYS[1] + HOUR);
    expect(everything(elsewhere)).toContain('Round 1 results');
  });
});

test('a season is purged whole, counted from its last game', async () => {
  const world = await seasonOfFive(2);
  const { store } = world.bot.runtime;
  const keptAfter = async (time) => {
    await purge(store, time + 366 * DAY, 30);
    return store.db.game.count();
  };
  expect([await keptAfter(TUESDAYS[0]), await keptAfter(TUESDAYS[1])]).toEqual([2, 0]);
});
