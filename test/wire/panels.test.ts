import { expect, test } from 'vitest';
import { textOf } from '../../src/fake-discord/index.js';
import { HOUR } from '../../src/lib/time/units.js';
import { closePhase } from '../../src/match/play/phases.js';
import { startCartel, startEconomy } from '../support/tables.js';
import { count, labels, latest, openWorld } from '../support/world.js';

test('a tap on the DM panel costs no request, and a move made anywhere else edits it', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  const [panel] = ana.dm.messages;
  const before = world.discord.requests.length;
  await world.click(ana, panel, 'Good deed');
  expect(textOf(panel)).toContain('Saved: **Good deed**');
  expect(world.discord.requests.slice(before).map(({ route }) => route)).toEqual([expect.stringContaining('callback')]);
  await table.press(ana, 'Build');
  expect(textOf(panel)).toContain('Saved: **Build**');
});

test('My panel on another DM, and /me there, leave no second panel standing', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5));
  const [ana] = table.people;
  await world.pass(10 * HOUR);
  const reminder = latest(ana.dm.messages, 'A reminder');
  expect((await world.click(ana, reminder, 'My panel')).text).toContain('[Build]');
  expect((await world.command(ana, 'me', {}, ana.dm)).text).toContain('[Build]');
  expect(count(ana.dm, '[Build]')).toBe(1);
});

test('the panel that takes the deciding tap ends as its round’s receipt', async () => {
  const world = await openWorld();
  const { people } = await startEconomy(world, world.people(5), { rounds: 1 });
  await world.after(Promise.all(people.map((person) => person.click(person.dm.messages[0], 'Build'))));
  for (const { dm } of people) expect(textOf(dm.messages[0])).toMatch(/Round 1 is over.*\*\*13 tokens\*\*/s);
});

test('a tap whose answer has to be sent again still shows on the panel', async () => {
  const world = await openWorld();
  const [ana] = (await startEconomy(world, world.people(5))).people;
  const [panel] = ana.dm.messages;
  world.discord.faults.once(/callback/, 'serverError', 2);
  await world.click(ana, panel, 'Good deed');
  expect(textOf(panel)).toContain('Saved: **Good deed**');
});

test('but not if the round has closed meanwhile, since another process may already have retired that panel', async () => {
  const world = await openWorld();
  const [ana] = (await startEconomy(world, world.people(5))).people;
  const [panel] = ana.dm.messages;
  const { discord, bot } = world;
  discord.faults.once(/callback/, 'serverError', 4);
  const tap = ana.click(panel, 'Good deed');
  await discord.until(() => discord.requests.some(({ fault }) => fault));
  const { id } = await bot.runtime.store.db.game.findFirst();
  await bot.runtime.queue.change(id, (draft) => closePhase(draft, true));
  const answer = await world.after(tap);
  expect(answer.text).toContain('Saved: **Good deed**');
  expect(answer.message).not.toBe(panel);
  expect(textOf(panel)).toContain('Round 1 is over');
});

test('opening My panel is a look, after which a partner’s next line is told again', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [first, second] = table.members;
  const write = async (line) => world.fillIn(first, await table.panel(first), 'Write to the cartel', line);
  await write('One');
  await write('Two');
  await table.panel(second);
  await write('Three');
  const SILENT = 4096;
  expect(second.dm.messages.slice(2).map(({ flags }) => Boolean(flags & SILENT))).toEqual([false, true, false]);
});

test('buttons that were replied in the channel, for want of DMs, go when the day does', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [ana] = table.people;
  await table.timeUp();
  ana.closeDms();
  await world.write(ana, `<@${world.discord.botId}> vote Bo or Cy`, world.channel);
  const reply = latest(world.channel.messages);
  expect(labels(reply)).toContain('Vote: Bo');
  await table.timeUp();
  expect(labels(reply)).toEqual(['My panel']);
});

test('what was typed in a form that is refused is handed back, as text', async () => {
  const world = await openWorld();
  const table = await startCartel(world, world.people(6));
  const [member] = table.members;
  const form = await member.click(member.dm.messages[1], 'Write to the cartel');
  await table.timeUp();
  const answer = await world.after(member.submit(form, { text: 'Go for **Bo**\nor not' }));
  expect(answer.text).toMatch(/closed to you now.*Go for \\\*\\\*Bo\\\*\\\*\nor not/s);
  expect(answer.private).toBe(true);
});

test('whoever presses Rematch after the first joins the new lobby, even at the same moment', async () => {
  const world = await openWorld();
  const table = await startEconomy(world, world.people(5), { rounds: 1 });
  const [ana, bo, cy] = table.people;
  await table.timeUp();
  const ending = latest(world.channel.messages, '[Rematch]');
  await world.after(Promise.all([ana, bo].map((person) => person.click(ending, 'Rematch'))));
  await world.click(cy, ending, 'Rematch');
  expect(textOf(latest(world.channel.messages, '[Join]'))).toMatch(/(Ana, Bo|Bo, Ana), Cy/);
  expect(count(world.channel, 'wants a rematch')).toBe(1);
});
