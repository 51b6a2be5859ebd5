import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/games/settings.js';
import { textOf } from '../../src/sandbox/index.js';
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
  const { world, officer, members, card, checkIn } = await openClub('cartel', WEEKLY, 3);
  const [ana, bo, cy] = members;
  await checkIn(TUESDAYS[0], [ana, bo, world.person('**Newcomer**')]);
  const asked = latest(world.channel.messages, '[Check in]');
  await world.restart();
  await world.click(bo, asked, 'Can’t come');
  await world.click(cy, card, 'Leave the club');
  expect(textOf(asked)).toContain('**Checked in: 2**\nAna, \\*\\*Newcomer');
  expect(textOf(card)).toContain('**Members: 3**\nAna, Bo, \\*\\*Newcomer');

  await world.command(officer, 'club skip', { date: '2030-03-12' });
  expect(datesIn(textOf(card))).toEqual(TUESDAYS.slice(0, 10).toSpliced(1, 1));
  const news = latest(world.channel.messages);
  world.channel.deleteMessage(card);
  expect((await world.click(cy, news, 'Enrol')).text).toContain('You are enrolled');
  expect(textOf(news)).toContain('called off');
});

test('too few players postpones with notice, and four such weeks end the term', async () => {
  const { world, members, checkIn, last, officer } = await openClub('cartel', WEEKLY, 8, { weeks: 2 });
  await checkIn(TUESDAYS[0], members.slice(0, 5));
  const stale = latest(world.channel.messages, '[Check in]');
  await world.passTo(TUESDAYS[0]);
  expect(last()).toContain('We have 5 of the 6 players');
  expect(latest(world.channel.messages).pings).toEqual([...members.slice(0, 5), officer].map(({ id }) => id));
  expect((await world.click(members[5], stale, 'Check in')).text).toBe('That check-in has closed.');
  for (const week of [1, 2, 3]) await world.passTo(TUESDAYS[week]);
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
  const { world, officer, members, last, card } = await openClub('economy', WEEKLY, 5, { weeks: 3 });
  expect((await world.command(officer, 'club start', { game: 'cartel', weekday: 'mon', time: '18' })).text).toContain(
    'already has a club',
  );
  await world.command(officer, 'club skip', { date: '2030-03-12' });
  await world.command(officer, 'club edit', { weekday: 'Thursday', time: '18:30', weeks: 5 });
  expect(datesIn(last())).toEqual([0, 2, 3, 4].map((week) => TUESDAYS[week] + 2 * DAY - 30 * MINUTE));
  expect((await world.command(officer, 'club skip', { date: 'Christmas' })).text).toContain('not one of the dates');
  expect((await world.command(officer, 'club roster')).text).toContain('**Members: 5**\nAna, Bo, Cy, Di, Ed');

  const { message } = await world.command(officer, 'club stop');
  expect(labels(message)).toEqual(['Yes, stop the club']);
  await world.click(officer, message, 'Yes, stop the club');
  await world.pass(30 * DAY);
  expect(everything(world.channel)).not.toContain('[Check in]');
  expect((await world.click(members[0], card, 'Enrol')).text).toBe('That club’s term is over.');
});

test('a week whose channel is busy with another game is postponed, and says why', async () => {
  const { world, members, checkIn } = await openClub('economy', WEEKLY, 5);
  await checkIn(TUESDAYS[0], members);
  await world.command(members[0], 'cartel');
  await world.passTo(TUESDAYS[0]);
  expect(textOf(latest(world.channel.messages))).toMatch(/already has a game.*postponed/s);
});

test('a member who is forgotten leaves the roster', async () => {
  const { world, officer, members } = await openClub('cartel', WEEKLY, 2);
  const { message } = await world.command(members[0], 'privacy data');
  expect(JSON.parse(message.attachments[0].data).clubs).toMatchObject([{ server: 'Club', member: { name: 'Ana' } }]);
  await world.click(members[0], (await world.command(members[0], 'privacy forget')).message, 'Forget me');
  expect((await world.command(officer, 'club roster')).text).toContain('**Members: 1**\nBo');
});
