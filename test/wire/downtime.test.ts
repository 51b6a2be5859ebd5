import { expect, test } from 'vitest';
import { answerDm } from '../../src/bot/written.js';
import { snowflakeAt } from '../../src/discord/sender.js';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { startCartel, startEconomy, without } from '../support/tables.js';
import { count, everything, openWorld } from '../support/world.js';

async function writtenWhileDown(world, ...lines) {
  await world.down();
  for (const [person, text] of lines) {
    world.jump(HOUR);
    person.say(person.dm, text);
  }
  await world.restart(HOUR);
}

test.each([
  [0, 4],
  [4, 0],
])('seat %i’s change of mind counts, though seat %i then wrote the last choice', async (changer, last) => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const { people } = table;
  for (const person of without(people, people[last])) await table.press(person, 'Build');
  await writtenWhileDown(world, [people[changer], 'steal Cy'], [people[last], 'build']);
  expect(table.last()).toMatch(new RegExp(`Round 1 results.*${people[changer].name} \\S+ \\S+ stole 6 from Cy`, 's'));
});

test('a vote that was withdrawn makes no majority with one written after it', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana, bo, cy, di, , flo] = table.people;
  await table.timeUp();
  await table.votes([bo, cy, flo], di);
  await writtenWhileDown(world, [flo, 'withdraw'], [ana, 'vote Di']);
  expect(await table.status()).toContain('**Di 3**: Ana, Bo, Cy');
  expect(everything(world.channel)).not.toContain('voted out');
});

test('downtime is given back to the open phase, and choices written meanwhile are read in order and confirmed', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana, bo] = table.people;
  const deadline = await table.deadline();
  await world.down();
  world.jump(HOUR);
  for (const text of ['build', 'steal bo']) ana.say(ana.dm, text);
  bo.say(bo.dm, 'selfless act');
  await world.restart(2 * DAY);

  expect(table.last()).toContain('I was away for 2 days 1 hour');
  expect(Math.abs((await table.deadline()) - deadline - 49 * HOUR)).toBeLessThan(MINUTE);
  expect(everything(ana.dm).match(/Saved: \*\*[^*]+/g)).toEqual(['Saved: **Build', 'Saved: **Steal from Bo']);
  await world.restart();
  expect(count(bo.dm, 'Saved')).toBe(1);
  await table.timeUp();
  expect(table.last()).toContain('stole 6 from Bo');
  expect(everything(world.channel)).not.toContain('didn’t hear from you');
});

test('a choice that is read only after its round has closed is not carried into the next', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  const read = { userId: ana.id, channelId: ana.dm.id, messageId: snowflakeAt(world.now()), at: world.now() };
  await table.timeUp();
  await world.after(answerDm(world.bot.runtime, read, 'steal bo'));
  expect(everything(ana.dm)).toContain('You wrote that before this phase opened');
  expect(textOf(await table.panel(ana))).not.toContain('Saved');
});
