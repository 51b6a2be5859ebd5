import { expect, test, vi } from 'vitest';
import { rowsOf } from '../reports/games.js';
import { everything, latest, openWorld } from '../support/world.js';

// These stand for the game's line in the registry and its command. Nothing else in src/ hears of it.
vi.mock('../../src/games/registry.js', async (original) => {
  const registry = await original();
  registry.games.push((await import('./auction.js')).auction);
  return registry;
});
vi.mock('../../src/commands/index.js', async (original) => {
  const { lobbyCommand } = await import('../../src/commands/lobby-command.js');
  return { commands: [...(await original()).commands, lobbyCommand('auction', 'Open a lobby for an auction')] };
});
// A worker of its own would load the real registry.
vi.mock('../../src/reports/worker/run.js', async () => {
  const { perform } = await import('../../src/reports/worker/jobs.js');
  return { inWorker: async (name, ...args) => perform({ name, args: structuredClone(args) }) };
});

async function bid(world, bids) {
  for (const [person, label] of bids) await world.click(person, latest(person.dm.messages, 'Your bid?'), label);
}

test('a third game is played, debriefed, scored and exported', async () => {
  const world = await openWorld();
  const [ana, bo] = world.people(2);
  await world.command(ana, 'auction');
  const lobby = latest(world.channel.messages, 'One sealed bid each.');
  await world.click(bo, lobby, 'Join');
  await world.click(ana, lobby, 'Start');
  await bid(world, [
    [ana, 'Bid low'],
    [bo, 'Bid high'],
  ]);
  expect(everything(world.channel)).toMatch(/Sold to Bo\..*The price was 2\./s);

  const { text } = await world.command(bo, 'results me');
  expect(text).toContain('**Auction**: 1 played, 1 won, 100 points on average.');
  expect(text).toContain('Auction: paddle 2, won, 100 points');
  const { attachments } = (await world.command(ana, 'results export')).message;
  expect(rowsOf(attachments, 'bids.csv')).toMatchObject([
    { player: 'Ana', bid: '1' },
    { player: 'Bo', bid: '2' },
  ]);
  expect((await world.command(ana, 'help', { topic: 'auction' })).text).toContain('The highest bid wins.');
});

test('a club plays a third game, and ends with a season table', async () => {
  const world = await openWorld();
  const [ana, bo] = [world.person('Ana', ['ManageEvents']), world.person('Bo')];
  const asked = { game: 'auction', weekday: 'tue', time: '19:00', timezone: 'UTC', weeks: 1 };
  expect((await world.command(ana, 'club start', { ...asked, rounds: 3 })).text).toContain('for another game');
  await world.click(ana, (await world.command(ana, 'club start', asked)).message, 'A whole game each week');
  await world.passTo(Date.UTC(2030, 0, 8, 18));
  for (const person of [ana, bo])
    await world.click(person, latest(world.channel.messages, 'to get a seat'), 'Check in');
  await world.passTo(Date.UTC(2030, 0, 8, 19));
  await bid(world, [
    [ana, 'Bid high'],
    [bo, 'Bid low'],
  ]);
  expect(everything(world.channel)).toMatch(/Ana \*\*100\*\*.*Bo \*\*0\*\*.*100 points for the highest bid/s);
});
