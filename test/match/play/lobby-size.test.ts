import { expect, test } from 'vitest';
import { seeded } from '../../../bench/seeded.js';
import { gameListCard } from '../../../src/match/cards/game-list.js';
import { lobbyCard } from '../../../src/match/cards/lobby.js';
import { rulesCard } from '../../../src/match/cards/rules.js';
import { startQuestion } from '../../../src/match/cards/waiting.js';
import { addComputer, fillAndStart, join, startIfFull } from '../../../src/match/play/lobby.js';
import { changeSetting, readChange } from '../../../src/match/play/settings.js';
import { seatTable } from '../../../src/match/play/tables/start.js';
import { leave, set, start } from '../../support/actions.js';
import { cardText, lobbyOf, TestMatch } from '../../support/match.js';
import { several } from '../../support/overview.js';

const INQUIRY = { setup: 'inquiry' };
const classicAnyway = (draft) => void changeSetting(draft, 'setup', 'classic', true);
const buttons = (card) => card.rows.flat().map(({ label }) => label);
const waiting = ({ match }: TestMatch) => match.waiting.map(({ name }) => name);

test.each([
  ['classic', 10, 'night'],
  ['inquiry', 16, 'day'],
  ['mystery', 16, 'day'],
])('%s seats %i, reaches the deal and opens with a %s', (setup, seats, opening) => {
  const game = lobbyOf('cartel', 17, { setup });
  expect(game.last('[Join]')).toContain(`**Players: ${seats}** (6 to ${seats})`);
  expect(game.try('Ana', addComputer)).toBeRefused(`full at ${seats}`);
  expect(game.does('Ana', start).match.state).toMatchObject({ options: { setup }, phase: opening });
  expect(game.match.state.roles).toHaveLength(seats);
});

test('an opening that the host chose outlasts a change of setup', () => {
  const game = lobbyOf('cartel', 6).does('Ana', set('opening', 'night')).does('Ana', set('setup', 'mystery'));
  expect(game.last('[Join]')).not.toContain('opens with a day');
  expect(game.does('Ana', start).match.state.phase).toBe('night');
});

test('the eleventh person brings the offer of Inquiry, within six buttons', () => {
  const lobby = lobbyOf('cartel', 10);
  expect(lobby.last('[Join]')).not.toContain('Inquiry');
  expect(lobby.does('Kai', join).last('[Join]')).toContain('switch to **Inquiry**, which seats 16');
  expect(buttons(lobby.read(lobbyCard))).toEqual(['Join', 'Leave', 'Start', 'Switch to Inquiry', 'Rules', 'More']);
  expect(lobby.does('Kai', leave).last('[Join]')).not.toContain('Inquiry');
});

test.each([
  [11, 'classic', ['Start as Inquiry', 'Start one table']],
  [16, 'classic', ['Start several tables', 'Start as Inquiry', 'Start one table']],
  [17, 'classic', ['Start several tables', 'Start one table']],
  [17, 'mystery', ['Start several tables', 'Start one table']],
])('with %i people and %s, Start offers %j', (people, setup, answers) => {
  expect(buttons(lobbyOf('cartel', people, { setup }).read(startQuestion))).toEqual(answers);
});

test('a larger setup seats the waiting list in its order, and pings them once', () => {
  const lobby = lobbyOf('cartel', 18);
  const line = waiting(lobby);
  lobby.does('Ana', set('setup', 'inquiry'));
  expect([lobby.names.slice(10), waiting(lobby)]).toEqual([line.slice(0, 6), line.slice(6)]);
  expect([lobby.count('move up'), lobby.pinged('move up')]).toEqual([1, line.slice(0, 6)]);
});

test('going back to Classic needs a yes, and then the last to join wait first and are told', () => {
  const lobby = lobbyOf('cartel', 17, INQUIRY);
  const everyone = [...lobby.names, ...waiting(lobby)];
  expect(lobby.try('Ana', set('setup', 'classic'))).toBeRefused('seats only 10');
  expect(lobby.names).toHaveLength(16);
  lobby.does('Ana', classicAnyway);
  expect([lobby.names, waiting(lobby)]).toEqual([everyone.slice(0, 10), everyone.slice(10)]);
  expect(lobby.pinged('top of the waiting list')).toEqual(everyone.slice(10, 16));
});

test('computers give up their seats before any person does', () => {
  const lobby = lobbyOf('cartel', 8, INQUIRY).does(['Ana', 'Ana', 'Ana'], addComputer).does('Zed', join);
  const { surplus } = lobby.read((draft) => readChange(draft, 'setup', 'classic'));
  expect(surplus).toEqual({ seats: 10, computers: 2, people: [] });
  expect(lobby.does('Ana', classicAnyway).names.slice(8)).toEqual(['Abacus', 'Zed']);
  expect(waiting(lobby)).toEqual([]);
});

test('going back to Classic is refused if the waiting list could not hold the rest', () => {
  expect(lobbyOf('cartel', 61, INQUIRY).try('Ana', classicAnyway)).toBeRefused('waiting list of 50');
});

test('a start when full is handed back to the host if it would leave anybody out', () => {
  const lobby = lobbyOf('cartel', 11, { ...INQUIRY, start: 'full' }).does('Ana', classicAnyway);
  lobby.change(startIfFull);
  expect([lobby.match.status, lobby.match.values.start]).toEqual(['lobby', undefined]);
  expect(lobby.pinged('left to the host')).toEqual(['Ana']);
});

test('a timed start warns the host of a waiting list, keeps its time, and tells whoever it leaves out', () => {
  const lobby = lobbyOf('cartel', 10).does('Ana', set('start', '7pm')).does(['Kai', 'Lu'], join);
  expect([lobby.count('found the table full'), lobby.pinged('found the table full')]).toEqual([1, ['Ana']]);
  expect(lobby.last('[Join]')).toContain('would leave 2 waiting');
  expect(lobby.until(Date.UTC(2030, 0, 7, 19)).match.status).toBe('running');
  expect(lobby.pinged('came with the table full')).toEqual(['Kai', 'Lu']);
});

test('several tables are as large as the setup allows, and each is dealt it', () => {
  const { match } = lobbyOf('cartel', 28, { setup: 'mystery' }).does('Ana', several());
  expect(match.tables.map(({ size }) => size)).toEqual([14, 14]);
  const table = new TestMatch('cartel', 'Ana');
  table.change((draft) => seatTable(draft, match, 1));
  expect(table.match.state.options.setup).toBe('mystery');
});

test('Fill and start makes a longer game of our setups, and the list of games counts their seats', () => {
  const lobby = lobbyOf('cartel', 3, INQUIRY);
  expect(cardText(gameListCard([{ match: lobby.match }], 1, 'en'))).toContain('13 seats free');
  expect(lobby.does('Ana', fillAndStart).names).toHaveLength(9);
});

test('the estimate of a game’s length follows the setup', () => {
  const estimate = (people, setup) =>
    /Allow about (.+?)\./.exec(lobbyOf('cartel', people, { setup, pace: 'live' }).last('[Join]'))[1];
  expect([estimate(10, 'classic'), estimate(10, 'inquiry'), estimate(16, 'mystery')]).toEqual([
    '12 minutes',
    '15 minutes',
    '27 minutes',
  ]);
});

test('Rules has the roles of this table, and Classic keeps the printed ones', () => {
  const rules = (people, setup) => cardText(lobbyOf('cartel', people, { setup }).read(rulesCard));
  expect(rules(10, 'classic')).toMatch(/Never disclose yours.*a cartel member found this way leaves/s);
  expect(rules(16, 'inquiry')).toMatch(/deck for 16 players.*Ringleader.*Bank.*Whistleblower.*The market wins/s);
  expect(rules(16, 'inquiry')).not.toMatch(/Never disclose|found this way/);
  expect(rules(1, 'inquiry')).toContain('deck for 6 players');
  expect(rules(7, 'inquiry')).not.toContain('Ringleader');
  const overview = lobbyOf('cartel', 27, INQUIRY).does('Ana', several());
  expect(cardText(overview.read(rulesCard))).toContain('depends on the size of the table');
});

test('Rules reads the same whichever deck Mystery drew', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) =>
    lobbyOf('cartel', 12, { setup: 'mystery' }, { random: seeded(seed) }).does('Ana', start),
  );
  expect(new Set(games.map(({ match }) => match.state.roles.toSorted().join())).size).toBeGreaterThan(1);
  expect([...new Set(games.map((game) => cardText(game.read(rulesCard))))]).toEqual([
    expect.stringContaining('is one of these'),
  ]);
});
