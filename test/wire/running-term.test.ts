import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { forget, personalData } from '../../src/runtime/privacy.js';
import { rowsOf } from '../reports/games.js';
import { openClub, TUESDAYS } from '../support/clubs.js';
import { openLobby } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

const mentions = (people) => people.map(({ id }) => `<@${id}>`).join(' ');
const seatedIn = (thread, people) => people.filter(({ id }) => latest(thread.messages, 'Round 1').pings.includes(id));

test('a term is seated by its host, seen each week, and keeps its members true', async () => {
  const { world, officer, members, card } = await openClub('economy', 'One round each week', 11, { weeks: 3 });
  const seat = async (options) => (await world.command(officer, 'club seat', options)).text;
  expect(await seat({ players: 'Nobody', economy: 2 })).toContain('has not joined');
  expect(await seat({ players: members[0].name, economy: 3 })).toContain('the last economy is number 2');
  await seat({ players: members[0].name, economy: 1 });
  expect((await world.click(officer, card, 'Enrol')).text).toContain('by lot again');
  expect(await seat({})).toContain('You are playing');
  await world.click(officer, card, 'Leave the club');
  await seat({ players: mentions(members.slice(0, 4)), economy: 2 });
  expect(await seat({ players: `${members[4].name.toUpperCase()}, ${members[5].name}`, economy: 2 })).toContain(
    '**By lot** (5)',
  );
  await world.passTo(TUESDAYS[0]);
  expect(
    seatedIn(
      world.channel.threads.find(({ name }) => name.startsWith('Economy 2')),
      members,
    ),
  ).toEqual(members.slice(0, 6));
  expect(await seat({})).toContain('has been dealt');
  expect((await world.command(officer, 'results season')).text).toContain('0 rounds settled');

  const [leaver, newcomer] = [members[10], world.person('Newt')];
  await world.click(leaver, (await world.click(leaver, card, 'Leave the club')).message, 'Leave the club');
  expect(textOf(latest(leaver.dm.messages))).toContain('You gave up your seat');
  const offer = latest(world.channel.messages, '[Take the seat]');
  expect(textOf(offer)).toContain(leaver.name);
  await world.click(newcomer, offer, 'Take the seat');
  await world.pass(MINUTE);
  expect(textOf(card)).toContain('Newt');
  expect(everything(world.channel)).toContain(`takes over from ${leaver.name}`);

  await world.passTo(TUESDAYS[1]);
  expect(count(world.channel, 'After round 1 of 3')).toBe(1);
  expect(latest(world.channel.messages, 'After round 1').attachments).toHaveLength(1);
  for (const path of ['results game', 'results season', 'results export'])
    expect((await world.command(officer, path, {}, world.channel.threads[0])).text).toContain('1 round settled');
  const [{ value: season }] = await officer.autocomplete(world.channel, 'results export', { season: '' }, 'season');
  const { attachments } = (await world.command(officer, 'results export', { season })).message;
  expect(rowsOf(attachments, 'rounds.csv')).toHaveLength(11);

  // Their name stays on the empty seat, so it must still be theirs to see and to erase.
  const [{ runtime }, second] = [world.bot, members[9]];
  await world.click(second, (await world.click(second, card, 'Leave the club')).message, 'Leave the club');
  expect((await personalData(runtime, second.id)).games).toMatchObject([{ name: second.name, left: { how: 'quit' } }]);
  for (const { id } of [leaver, second]) await forget(runtime, id);
  const [{ data }] = await runtime.store.db.game.findMany();
  expect(data).not.toMatch(new RegExp(`"(${leaver.name}|${second.name})"`));
  expect(JSON.stringify(JSON.parse(data).seats)).not.toContain(second.id);
});

test('a lobby’s host chooses the economies only while they have no seat, and no economy is left too small', async () => {
  const world = await openWorld();
  const [teacher, pupils] = [world.person('Teacher'), world.people(10)];
  const lobby = await openLobby(world, 'economy', [teacher, ...pupils], { economies: 2 });
  const seat = async (who) =>
    (await world.command(who, 'host seat', { players: mentions(pupils.slice(0, 6)), economy: 1 })).text;
  expect(await seat(teacher)).toContain('You are playing');
  expect(await seat(pupils[0])).toContain('Only the host');
  await world.click(teacher, lobby, 'Leave');
  expect(await seat(teacher)).toContain('**By lot** (4)');
  await world.click(teacher, lobby, 'Start');
  const first = seatedIn(
    world.channel.threads.find(({ name }) => name.startsWith('Economy 1')),
    pupils,
  );
  const moved = pupils.slice(0, 6).filter((pupil) => !first.includes(pupil));
  expect([first.length, moved.length]).toEqual([5, 1]);
  expect(everything(world.channel)).toContain(`elsewhere: ${moved[0].name}.`);
});
