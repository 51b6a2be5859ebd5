import { afterEach, expect, test, vi } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import * as drawing from '../../src/reports/drawing/draw.js';
import { startCartel, underMore, without } from '../support/tables.js';
import { latest, openWorld } from '../support/world.js';

afterEach(() => vi.restoreAllMocks());

const names = ({ attachments }) => attachments.map(({ filename }) => filename);

async function marketWins(table) {
  for (const member of table.members) {
    await table.timeUp();
    const market = without(table.people, ...table.members);
    const living = market.length + table.members.length - table.members.indexOf(member);
    await table.votes(market.slice(0, Math.floor(living / 2) + 1), member);
  }
  return latest(table.channel.messages, 'The market wins');
}

test('a role card is covered, and outlasts edits and closed DMs, and the ending and its recap have the votes', async () => {
  const world = await openWorld();
  const people = world.people(6);
  people[5].closeDms();
  const table = await startCartel(world, people, { pace: 'live' });
  const [member, partner] = table.members.toSorted((a, b) => people.indexOf(a) - people.indexOf(b));
  const [role, panel] = member.dm.messages;
  await world.click(member, panel, table.council.name);
  await table.press(partner, table.council.name);
  expect(textOf(panel)).toContain(`${partner.name} picked`);
  expect(names(role)).toEqual(['SPOILER_role.png']);
  expect(role.components.at(-1).components.at(-1)).toMatchObject({ items: [{ spoiler: true }] });

  const { message, deferred } = await people[5].click(latest(world.channel.messages, 'Cartel begins'), 'Role card');
  expect([names(message), message.ephemeralFor, deferred]).toEqual([['SPOILER_role.png'], people[5].id, true]);
  expect(message.attachments[0].data.toString('latin1', 1, 4)).toBe('PNG');

  table.people = without(people, table.council);
  const ending = await marketWins(table);
  expect(names(ending)).toEqual(['votes.png']);
  expect(ending.attachments[0].description).toMatch(/^Who voted for whom. Day 1: /);
  expect((await underMore(world, people[0], ending, 'History')).text).toContain(`votes **${member.name} (cartel)**`);
  const recap = (await world.command(people[0], 'results game')).message;
  expect(names(recap)).toEqual(['votes.png', 'aim.png']);
  expect(textOf(recap)).toMatch(/The market wins.*The story.*Every vote, in order/s);
});

test('without Attach Files the ending is told in words', async () => {
  const world = await openWorld();
  world.channel.denyBot('AttachFiles');
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  expect(names(await marketWins(table))).toEqual([]);
});

test('when drawing fails, every message still arrives and the fault is logged', async () => {
  const world = await openWorld();
  world.errorsExpected = true;
  vi.spyOn(drawing, 'draw').mockRejectedValue(new Error('No canvas'));
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  expect(table.people.map(({ dm }) => dm.messages.map(names))).toEqual(Array(6).fill([[], []]));
  const asked = await table.council.click(latest(world.channel.messages, 'Cartel begins'), 'Role card');
  expect(asked.text).toContain('You are the **Competition Council**');
  expect(names(await marketWins(table))).toEqual([]);
  expect(world.logs.join()).toContain('a picture could not be drawn');
});

test('a card shows exactly the pictures that it names', async () => {
  const world = await openWorld();
  await startCartel(world, world.people(6), { pace: 'live' });
  const { queue, store } = world.bot.runtime;
  const { id } = await store.db.game.findFirstOrThrow();
  const figure = { kind: 'emblem', emblem: { stroked: '', filled: '' }, heading: '', title: 'A', motto: [] };
  const show = async (...versions) => {
    const messages = versions.map((name) => ({
      how: 'show',
      to: { channelId: world.channel.id },
      key: 'screen',
      post: { card: { lines: ['Screen'], pictures: name && [{ name, description: 'A', figure }] } },
    }));
    await world.after(queue.change(id, (draft) => draft.outgoing.push(...messages)));
    return names(latest(world.channel.messages, 'Screen'));
  };
  expect(await show('one.png')).toEqual(['one.png']);
  expect(await show(undefined, 'two.png')).toEqual(['two.png']);
  expect(await show(undefined)).toEqual([]);
});

test('an answer with a file is deferred, and its words go alone if the upload keeps failing', async () => {
  const world = await openWorld();
  const [ana] = world.people(1);
  const whole = await world.command(ana, 'privacy data');
  expect([whole.deferred, whole.private, names(whole.message)]).toEqual([true, true, ['my-data.json']]);

  world.discord.faults.always('serverError', ({ body }) => body.includes('files[0]'));
  const bare = await world.command(ana, 'privacy data');
  expect([bare.private, names(bare.message)]).toEqual([true, []]);
  expect(bare.text).toBe(`${whole.text}\n\n⚠️ The file could not be attached. Please try again.`);
});

test('a game needs no Embed Links, and is read with link previews off', async () => {
  const world = await openWorld();
  world.channel.denyBot('EmbedLinks');
  const table = await startCartel(world, world.people(6), { pace: 'live' });
  const { council } = table;
  council.linkPreviews = false;
  expect(council.reads(latest(council.dm.messages))).toContain('You are the **Competition Council**');
  expect(council.reads(latest(world.channel.messages, 'Cartel begins'))).toContain('Cartel begins');
});
