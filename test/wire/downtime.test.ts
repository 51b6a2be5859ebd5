import { expect, test } from 'vitest';
import { answerDm } from '../../src/bot/messages/written.js';
import { textOf } from '../../src/fake-discord/index.js';
import { snowflakeAt } from '../../src/lib/time/snowflakes.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { startEconomy, without } from '../support/tables.js';
import { count, everything, latest, openWorld } from '../support/world.js';

async function writtenWhileDown(world, ...lines) {
  await world.down();
  for (const [person, text] of lines) {
    world.jump(HOUR);
    person.say(person.dm, text);
  }
  await world.restart(HOUR);
}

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

  expect(everything(world.channel)).toContain('I was away for 2 days 1 hour');
  expect(Math.abs((await table.deadline()) - deadline - 49 * HOUR)).toBeLessThan(MINUTE);
  const sent = ana.received.filter(({ kind, channel }) => kind === 'create' && channel === ana.dm);
  expect(JSON.stringify(sent.map(({ snapshot }) => snapshot)).match(/Saved: \*\*[^*]+/g)).toEqual([
    'Saved: **Build',
    'Saved: **Steal from Bo',
  ]);
  await world.restart();
  expect(count(bo.dm, 'Saved')).toBe(1);
  await table.timeUp();
  expect(everything(world.channel)).toContain('stole 6 from Bo');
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

test('a change of mind counts, though another seat, earlier or later, then wrote the last choice', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana, , , , ed] = table.people;
  for (const [round, changer, last] of [
    [1, ana, ed],
    [2, ed, ana],
  ]) {
    for (const person of without(table.people, last)) await table.press(person, 'Build');
    await writtenWhileDown(world, [changer, 'steal Cy'], [last, 'build']);
    expect(textOf(latest(world.channel.messages, `Round ${round} results`))).toMatch(
      new RegExp(`${changer.name} \\S+ \\S+ stole ${round === 1 ? 6 : '\\d+'} from Cy`),
    );
  }
});
