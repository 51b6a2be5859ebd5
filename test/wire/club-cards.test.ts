import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { openClub, TUESDAYS } from '../support/clubs.js';
import { count, everything, labels, latest } from '../support/world.js';

const WEEKLY = 'A whole game each week';
const stamp = (time) => `<t:${time / 1000}:F>`;

test('a skip shows its date and asks, can be restored, and leaves one card', async () => {
  const { world, officer, members, card, last } = await openClub('cartel', WEEKLY, 1, { weeks: 3 });
  const question = await world.command(officer, 'club skip', { date: '12 March' });
  expect([question.text, textOf(card)]).toEqual(Array(2).fill(expect.stringContaining(stamp(TUESDAYS[1]))));
  await world.click(officer, question.message, 'Yes, skip it');
  expect(textOf(card)).not.toContain(stamp(TUESDAYS[1]));
  expect(await officer.autocomplete(world.channel, 'club restore', { date: 'mar' }, 'date')).toEqual([
    { name: expect.stringMatching(/^Tuesday,? 12 March 2030$/), value: '2030-03-12' },
  ]);

  await world.click(officer, (await world.command(officer, 'club restore')).message, 'Restore this date');
  expect(textOf(card)).toContain(stamp(TUESDAYS[1]));
  expect(last()).toMatch(/Olga\*\* restored/);
  expect((await world.click(members[0], latest(world.channel.messages), 'All dates')).text).toContain(textOf(card));
  expect([count(world.channel, '[Enrol]'), count(world.channel, '[All dates]')]).toEqual([1, 1]);
  expect((await world.command(officer, 'club restore')).text).toContain('nothing to restore');
});

test('a term whose last date is skipped waits for it, and then retires every card', async () => {
  const { world, officer, card, checkIn, members, skip } = await openClub('cartel', WEEKLY, 1, { weeks: 1 });
  await checkIn(TUESDAYS[0], members);
  const asked = latest(world.channel.messages, '[Check in]');
  await world.click(officer, (await skip()).message, 'Restore this date');
  expect(textOf(asked)).toContain('no longer counts');
  expect(latest(world.channel.messages, '[Check in]').pings).toEqual([members[0].id]);

  expect((await skip()).text).toContain('the term ends that day');
  await world.passTo(TUESDAYS[0]);
  expect(textOf(card)).toContain('This term has ended');
  expect(world.channel.messages.flatMap(labels)).toEqual([]);
});

test('a deleted card is posted again, at once or, if the bot was down, at its next change', async () => {
  const { world, officer, card } = await openClub('cartel', WEEKLY, 1);
  world.channel.deleteMessage(card);
  await world.settle();
  await world.down();
  world.channel.deleteMessage(latest(world.channel.messages, '**Members: 1**'));
  await world.up();
  await world.command(officer, 'club edit', { time: '20:00' });
  expect(world.channel.messages.filter((each) => labels(each).includes('Enrol')).map(textOf)).toEqual([
    expect.stringContaining(stamp(TUESDAYS[0] + HOUR)),
  ]);
});

test('a lobby’s host is warned of the club, and the lobby gives way at the hour', async () => {
  const { world, members, checkIn } = await openClub('economy', WEEKLY, 5);
  const host = world.person('Hal');
  await checkIn(TUESDAYS[0], members);
  expect((await world.command(host, 'cartel')).text).toContain(`plays in this channel on ${stamp(TUESDAYS[0])}`);
  await world.passTo(TUESDAYS[0]);
  expect(latest(world.channel.messages, 'I closed your lobby').pings).toEqual([host.id]);
  expect((await world.command(members[0], 'status')).text).toContain('Round 1 of 10');
  expect(count(world.channel, '[Start]')).toBe(0);
});

test('a game that is running in the channel plays on, and the club’s gets a thread', async () => {
  const { world, members, checkIn, last } = await openClub('economy', WEEKLY, 5);
  const host = world.person('Hal');
  await checkIn(TUESDAYS[0], members);
  await world.command(host, 'cartel');
  await world.click(host, latest(world.channel.messages, '[Start]'), 'Fill and start');
  await world.passTo(TUESDAYS[0]);
  const [thread] = world.channel.threads;
  expect(last()).toContain(`<#${thread.id}>: Ana, Bo`);
  expect(everything(thread)).toContain('Round 1 of 10');
  expect((await world.command(host, 'status')).text).toMatch(/(Night|Day) 1/);
});

test('in a term of rounds a leaver’s theft is withdrawn, and a forgotten member is promised no seat', async () => {
  const { world, members, card } = await openClub('economy', 'One round each week', 5);
  const [ana, bo] = members;
  const newcomer = world.person('Newt');
  await world.passTo(TUESDAYS[0] + MINUTE);
  for (const thief of [ana, bo]) expect(textOf(await world.write(thief, 'steal cy'))).toContain('Saved');
  await world.click(ana, (await world.click(ana, card, 'Leave the club')).message, 'Leave the club');
  await world.click(newcomer, card, 'Enrol');
  const late = world.person('Late');
  expect((await world.click(late, card, 'Enrol')).text).toContain('as soon as one is free');

  await world.click(bo, (await world.command(bo, 'privacy forget')).message, 'Forget me');
  for (const message of bo.dm.messages) world.beyondReach.add(message);
  expect((await world.click(bo, card, 'Enrol')).text).toContain('can’t take another');
  expect(textOf(latest(late.dm.messages))).toContain('Round 1 of 10');
  await world.pass(7 * DAY);
  expect(textOf(latest(world.channel.messages, 'Round 1 results'))).not.toContain('stole');
});

test('every ping names the club and says what has happened', async () => {
  const { world, officer, members, checkIn } = await openClub('cartel', WEEKLY, 2);
  await checkIn(TUESDAYS[0], members);
  await world.command(officer, 'club edit', { time: '20:00' });
  await world.click(officer, (await world.command(officer, 'club stop')).message, 'Yes, stop the club');
  const pushes = world.channel.messages.flatMap(({ push }) => push ?? []);
  expect(pushes.map(({ preview }) => preview.split('\n')[0])).toEqual([
    'Cartel club: check-in has opened for the next game.',
    'Cartel club: the next date has changed.',
    'Cartel club: no more weeks will start.',
  ]);
});
