import { expect, onTestFinished, test } from 'vitest';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { skipToDeadline } from '../../src/sandbox/skip.js';
import { everything, latest } from '../support/world.js';

test('skipping steps through a club night: first its check-in, then its start, then its table’s first dawn', async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const { discord, bot } = sandbox;
  const guild = discord.addGuild('Club');
  const channel = guild.addChannel('games');
  const people = ['Ana', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay'].map((name) => discord.addPerson(name));
  for (const person of people) guild.addMember(person, { permissions: ['ManageEvents'] });
  const skip = () => skipToDeadline(sandbox, guild, channel, false);
  const weekday = new Date(sandbox.now() + 3 * 86_400_000).toLocaleDateString('en', { weekday: 'short' });

  const preview = await people[0].command(channel, 'club start', { game: 'cartel', weekday, time: '7pm' });
  await people[0].click(preview.message, 'A whole game each week');
  await skip();
  for (const person of people) await person.click(latest(channel.messages, '[Check in]'), 'Check in');
  await bot.settle();
  expect(channel.threads).toEqual([]);
  await skip();
  expect(everything(channel.threads[0])).not.toContain('Day 1');
  await skip();
  expect(everything(channel.threads[0])).toContain('Day 1');
  expect(discord.violations).toEqual([]);
});
