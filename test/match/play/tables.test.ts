import { expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { range } from '../../../src/lib/lists.js';
import { pages } from '../../../src/lib/pages.js';
import { MINUTE } from '../../../src/lib/time/units.js';
import { overviewCard } from '../../../src/match/cards/tables.js';
import { startQuestion } from '../../../src/match/cards/waiting.js';
import { join, start } from '../../../src/match/play/lobby.js';
import { stopForFault } from '../../../src/match/play/outages.js';
import { updateOverview } from '../../../src/match/play/tables/follow.js';
import { seatTable } from '../../../src/match/play/tables/start.js';
import { limits } from '../../../src/match/state/limits.js';
import { forgetMe, writeAloud } from '../../support/actions.js';
import { lobbyOf, move, power, TestMatch } from '../../support/match.js';
import { LONG_NAMES } from '../../support/names.js';
import { overviewOf, several } from '../../support/overview.js';
import { onOutgoing } from '../../support/pairs.js';

function firstTableOf({ match }: TestMatch) {
  const table = new TestMatch(match.kind, 'Ana');
  table.change((draft) => seatTable(draft, match, 0));
  return table;
}

test.each([
  [12, [6, 6]],
  [13, [7, 6]],
  [20, [10, 10]],
  [21, [7, 7, 7]],
  [28, [10, 9, 9]],
])('%i people sit at tables of %j, each once', (people, sizes) => {
  const lobby = lobbyOf('cartel', people, {}, { random: seeded(people) });
  const everyone = [...lobby.names, ...lobby.match.waiting.map(({ name }) => name)];
  lobby.does('Ana', several());
  expect(lobby.match.tables.map(({ size }) => size)).toEqual(sizes);
  expect(lobby.names).not.toEqual(everyone);
  expect(lobby.names.toSorted()).toEqual(everyone.toSorted());
});

test('the lobby tells its waiting list, and has the offer from the twelfth person on', () => {
  const lobby = lobbyOf('cartel', 10);
  expect(lobby.last('[Join]')).not.toContain('several tables');
  expect(lobby.does('Kai', join).last('[Join]')).toMatch(/With 12 or more/);
  expect(lobby.try('Ana', several())).toBeRefused('need 12 people');
  expect(lobby.does('Lu', join).last('[Join]')).toContain('**Start** lets the host seat everyone, at 2 tables');
  expect(lobby.try('Ana', startQuestion).text).toMatch(/waiting list included, at 2 tables.*\[Start several tables]/s);
});

test('tables that would pass the server’s limit are refused, and the lobby stays', () => {
  const lobby = lobbyOf('cartel', 12);
  expect(lobby.try('Ana', several({ openGames: limits.gamesPerServer - 1 }))).toBeRefused('limit of 200');
  lobby.does('Ana', several({ openGames: limits.gamesPerServer - 2 }));
  expect(lobby.try('Zed', join)).toBeRefused('already started');
});

test('a narrator hosts every table, which has the lobby’s settings and a clock', () => {
  const values = { pace: 'live', night: 45_000, vote: 'plurality', clock: false };
  const lobby = lobbyOf('cartel', 12, values, { narrator: 'Nora' });
  expect(lobby.try('Nora', startQuestion).text).toContain('the bot would, on a clock, and Nora would host them all');
  const table = firstTableOf(lobby.does('Nora', several()));
  expect(lobby.match).toMatchObject({ host: { name: 'Nora' }, narrator: null });
  expect(table.match.values).toEqual({ ...values, clock: true });
  expect(table.timeLeft).toBe(45_000);
});

test('a computer makes up the numbers for someone who is forgotten before their table opens', () => {
  const lobby = lobbyOf('cartel', 12).does('Ana', several()).does('Cy', forgetMe);
  expect(JSON.stringify(lobby.match)).not.toContain('Cy');
  expect(firstTableOf(lobby).match.seats.map(({ computer }) => computer !== null)).toEqual([
    ...Array(5).fill(false),
    true,
  ]);
});

test('a table that cannot be opened is tried again, and given up when a lobby would have expired', () => {
  const lobby = lobbyOf('cartel', 12, { pace: 'live' }).does('Ana', several());
  const blocked = { progress: { is: 'blocked', problem: 'No thread.' } };
  lobby.change((draft) => updateOverview(draft, new Map([0, 1].map((table) => [table, blocked]))));
  const asked = [];
  onOutgoing(lobby, ({ task }) => asked.push(task));
  lobby.wait(MINUTE);
  expect(asked).toEqual(['tables']);
  expect(lobby.wait(30 * MINUTE).last()).toMatch(/Table 1\*\*\nNever started.*Table 2\*\*\nNever started/s);
  expect(lobby.match.status).toBe('tables-over');
});

test('the overview follows phases, substitutes, faults and the ending, and no move edits it', () => {
  const game = lobbyOf('cartel', 10);
  const { overview } = overviewOf(game);
  game.change(start);
  const asked = [];
  onOutgoing(game, ({ task }) => task === 'tables' && asked.push(task));
  game.does(['Ana', 'Bo', 'Cy'], move('bankrupt', 'Jo'));
  expect(asked).toEqual([]);
  game.deadline().votes({ Ana: ['Di', 'Ed'] });
  expect(asked).toHaveLength(1);
  expect(overview.last()).toContain('Day 1, 9 still in');
  game.does('Mod', power('replace', { player: 'Ed', person: 'Zed' }));
  expect(overview.last()).toContain('Di, Zed, Flo');
  game.change(stopForFault);
  expect(overview.last()).toContain('Day 1\n⏸️ Paused until');
  game.does('Mod', power('end'));
  expect(overview.last()).toContain('🏁 Ended early');
});

test('a vote written in the overview’s channel is sent to the thread', () => {
  const lobby = lobbyOf('cartel', 12).does('Ana', several()).does('Bo', writeAloud('@bot vote Cy'));
  expect(lobby.dms('Bo').at(-1)).toContain('each in its own thread');
});

test('the fullest lobby, with the longest names, has an overview of one message', () => {
  const lobby = new TestMatch('cartel', 'Ana', {}, { server: { language: 'lv' } });
  lobby.change((draft) => {
    for (const seat of range(10 + limits.waitingList)) join(draft, { id: `9${seat}`, name: LONG_NAMES[seat] });
  });
  lobby.does('Ana', several()).change((draft) => {
    const progress = { is: 'blocked', problem: draft.words.tables.noThread };
    updateOverview(draft, new Map(range(6).map((table) => [table, { progress }])));
  });
  expect(pages(lobby.read(overviewCard))).toHaveLength(1);
});

test('any game can be divided once its table is full', () => {
  const lobby = new TestMatch('economy', 'Ana');
  lobby.change((draft) => {
    for (const seat of range(draft.game.maxPlayers + 1)) join(draft, { id: `9${seat}`, name: `Player ${seat}` });
  });
  expect(firstTableOf(lobby.does('Ana', several())).match.seats).toHaveLength(101);
});

test('someone who sat at two tables is forgotten at both on the overview', () => {
  const overview = lobbyOf('cartel', 12).does('Ana', several());
  const { seats } = overview.match;
  const progress = { is: 'over', channelId: '3', result: null, debrief: false };
  const second = { progress, players: [seats[0], ...seats.slice(7)] };
  overview.change((draft) => updateOverview(draft, new Map([[1, second]])));
  overview.does(seats[0].name, forgetMe);
  expect(overview.names.filter((name) => name === 'Former player')).toHaveLength(2);
  expect(overview.match.seats.map(({ userId }) => userId)).not.toContain(seats[0].userId);
});
