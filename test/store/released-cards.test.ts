import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { buttonsOf, textOf } from '../../src/fake-discord/index.js';
import { range } from '../../src/lib/lists.js';
import { MINUTE } from '../../src/lib/time/units.js';
import { restoreRelease } from '../support/release.js';
import { count, latest } from '../support/world.js';

test('a club’s cards that the first release lost track of are found once, however far back, and kept true or closed', async () => {
  const { world, games, posted } = await restoreRelease('test/fixtures/f573041');
  const { channel, people } = games.weekly;
  const [card, checkIn] = ['[Enrol]', '[Check in]'].map((label) => latest(channel.messages, label));
  const [, id] = buttonsOf(card)[0].customId.split(':');
  const rest = new REST({ api: world.discord.apiUrl, offset: 0 }).setToken(world.discord.token);
  const post = async (button) => {
    const components = [{ type: 1, components: [{ type: 2, style: 3, label: 'Old', custom_id: button }] }];
    const body = { content: 'Wrong dates', components, allowed_mentions: { parse: [] } };
    await rest.post(Routes.channelMessages(channel.id), { body });
    return latest(channel.messages);
  };
  const copy = await post(`club:${id}:enrol:`);
  for (const _ of range(120)) people[0].say(channel, 'Hello');
  const strays = [copy, await post(`club:${id}:in:2029-12-31`), await post(`club:${id}:enrol:home`)];
  // released-buttons.test.ts looks after the games' messages.
  for (const message of posted) world.beyondReach.add(message);
  const before = channel.messages.length;
  world.jump(MINUTE);
  await world.up();

  expect(strays.map(textOf)).toEqual(
    ['out of date', 'has closed', 'out of date'].map((text) => expect.stringContaining(text)),
  );
  expect([count(channel, '[Old]'), count(channel, 'Wrong dates')]).toEqual([0, 0]);
  await world.click(world.person('Newt', [], channel.guild), checkIn, 'Check in');
  expect([card, checkIn].map(textOf)).toEqual(['Ed, Newt', 'Cy, Newt'].map((text) => expect.stringContaining(text)));
  expect(channel.messages).toHaveLength(before);

  const later = await post(`club:${id}:enrol:`);
  await world.restart();
  expect(textOf(later)).toContain('[Old]');
});
