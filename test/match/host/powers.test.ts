import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/time/units.js';
import { hostPanel } from '../../../src/match/host/panel.js';
import { channelLost, channelRegained, stopForFault } from '../../../src/match/play/outages.js';
import { moveGame, quit, start } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, power } from '../../support/match.js';

test.each([
  ['host', {}],
  ['moderator', { moderator: 'Ana' }],
])('a %s who plays cannot peek, and gets one pause and one extension a phase', (_who, options) => {
  const game = cartelOf(6, {}, options);
  const use = (name, details?) => game.try('Ana', power(name, details));
  expect(use('peek')).toBeRefused('can’t look at its secrets');
  expect(game.try('Ana', (draft, actor) => hostPanel(draft, actor)).text).not.toContain('[Peek]');
  expect(use('extend', { length: 2 * DAY })).toBeRefused('by its own length at most');
  for (const name of ['extend', 'pause', 'resume']) expect(use(name).text).toContain('✅ **Ana**');
  expect(use('extend')).toBeRefused('one extension a phase');
  expect(use('pause')).toBeRefused('one pause a phase');
  game.deadline();
  expect(use('extend').text).toContain('✅ **Ana**');
  game.does('Ana', quit);
  expect(use('peek')).toBeRefused('can’t look at its secrets');
});

test('a host who plays cannot get more power by handing the game to a friend', () => {
  const game = cartelOf(6).does('Ana', power('transfer', { person: 'Friend' }));
  expect(game.try('Friend', power('peek'))).toBeRefused('can’t look');
  expect(game.try('Friend', power('end')).text).toContain('I have asked the table');
});

test('End closes a lobby and takes its buttons', () => {
  const game = lobbyOf('cartel', 3).does('Ana', power('end'));
  expect(game.channel).toEqual([expect.stringMatching(/Ana closed this lobby\.$/)]);
});

test('a typed Advance just after a deciding vote does not skip the night', () => {
  const game = cartelOf(6)
    .atDay()
    .votes({ Pass: ['Ana', 'Bo', 'Cy', 'Di'] });
  expect(game.try('Mod', power('advance'))).toBeRefused('Night 2 has just opened');
});

test('a moderator’s pause is ended neither by a host who plays nor by a permission that comes back', () => {
  const game = cartelOf(6).does('Mod', power('pause'));
  expect(game.try('Ana', power('resume'))).toBeRefused('can’t resume');
  game.change((draft) => channelLost(draft, draft.match.channelId, 'no-permission'));
  game.change(channelRegained);
  expect(game.wait(HOUR).status).toContain('The pause runs out');
  expect(game.wait(2 * DAY).status).toContain('⏳ Deadline');
});

test('a host who plays can end a game that has hit a fault', () => {
  const game = economyOf(5);
  game.change(stopForFault);
  expect(game.does('Ana', power('end')).transcript).toContain('**Ana** ended the game');
});

test('somebody who is removed from a lobby is told', () => {
  const game = lobbyOf('cartel', 7).does('Ana', power('remove', { player: 'Gus' }));
  expect(game.pinged('removed Gus')).toEqual(['Gus']);
});

test('the boards that a move leaves behind lose their buttons and say where to go', () => {
  const game = lobbyOf('cartel', 6).does('Ana', moveGame('3')).does('Ana', start).atDay().does('Ana', moveGame('4'));
  const left = (channelId, key) => game.messages.find(({ to, board }) => to === channelId && board?.startsWith(key));
  const boards = [left('2', 'lobby'), left('3', 'board.day.1')];
  expect(boards.map(({ post }) => post.card.rows ?? [])).toEqual([[], []]);
  expect(boards.map(({ text }) => text)).toEqual(['3', '4'].map((id) => expect.stringContaining(`moved to <#${id}>`)));
  expect(game.count('[Withdraw]')).toBe(1);
});

test('two quick moves leave no live button behind', () => {
  const game = cartelOf(6).atDay().does('Ana', moveGame('3')).does('Ana', moveGame('4'));
  const live = game.messages.filter(({ text }) => /\[(Withdraw|Join the waiting list)\]/.test(text));
  expect(live.map(({ to }) => to)).toEqual(['4']);
});

test('an extension says how long it came to, where quiet hours made it longer', () => {
  const game = cartelOf(6, { night: 8 * HOUR }, { server: { quiet: { from: 22 * 60, to: 8 * 60 } } });
  expect(game.does('Mod', power('extend', { length: 4 * HOUR })).last()).toContain('extended the phase by 12 h');
});

test('a pause, a resumption and the end of the year reach every economy’s thread', () => {
  const game = economyOf(10, { rounds: 1, economies: 2 })
    .does('Mod', power('pause'))
    .does('Mod', power('resume'))
    .deadline();
  for (const news of ['paused the game', 'resumed the game', 'The game is over'])
    expect(
      new Set(game.messages.flatMap(({ thread, text }) => (thread && text.includes(news) ? thread : []))).size,
    ).toBe(2);
});
