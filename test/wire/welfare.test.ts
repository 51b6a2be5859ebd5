import { expect, test } from 'vitest';
import { openLobby } from '../support/tables.js';
import { count, latest, openWorld } from '../support/world.js';

test('a teacher puts Welfare to the vote from the panel, and later switches it off by command', async () => {
  const world = await openWorld();
  const [teacher, pupils] = [world.person('Teacher'), world.people(5)];
  const lobby = await openLobby(world, 'economy', [teacher, ...pupils], { pace: 'live' });
  await world.click(teacher, lobby, 'Leave');
  await world.click(teacher, lobby, 'Start');
  const panel = (await world.command(teacher, 'host panel')).message;
  await world.click(teacher, panel, 'Welfare');
  await world.click(teacher, panel, 'Put it to their vote');

  const paper = latest(world.channel.messages, 'Switch Welfare on in Economy 1?');
  for (const pupil of pupils.slice(0, 3))
    expect((await world.click(pupil, paper, 'Yes')).text).toContain('secret ballot');
  expect(count(world.channel, 'Economy 1 voted to switch Welfare on')).toBe(1);
  expect((await world.command(teacher, 'host welfare', { on: false, economy: 1 })).text).toContain(
    'switched Welfare off',
  );
  expect(count(world.channel, 'The change is called off')).toBe(1);
});
