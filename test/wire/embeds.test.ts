import { expect, test } from 'vitest';
import { textOf, titleOf } from '../../src/fake-discord/index.js';
import { startEconomy } from '../support/tables.js';
import { latest, openWorld } from '../support/world.js';

/** Turns a card into what an earlier release would have posted. */
function asEmbed(message, content) {
  const components = message.components.at(-1).components.filter(({ type }) => type === 1);
  Object.assign(message, { content, embeds: [{ title: titleOf(message) }], components, flags: 0 });
}

test('an earlier release’s embed becomes a card when a tap is answered, or the outbox edits it', async () => {
  const world = await openWorld();
  const people = world.people(5);
  const table = await startEconomy(world, people);
  const [tapped, closed] = people.map(({ dm }) => latest(dm.messages));
  const heading = `Financial Year in Club, <#${world.channel.id}>`;
  for (const panel of [tapped, closed]) asEmbed(panel, heading);

  // The second tap is answered in place only if the first kept the panel's marker.
  for (const label of ['Build', 'Good deed']) {
    const { message, text } = await world.click(people[0], tapped, label);
    expect(message).toBe(tapped);
    expect(text).toMatch(new RegExp(`^-# ${heading}\nRound 1.*Saved: \\*\\*${label}`, 's'));
    expect(text).not.toContain('As of');
  }
  await table.timeUp();
  for (const panel of [tapped, closed]) {
    expect([panel.content, panel.embeds, textOf(panel).split('\n')[0]]).toEqual(['', [], `-# ${heading}`]);
  }
});
