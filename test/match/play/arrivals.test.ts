import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { join } from '../../../src/match/play/lobby.js';
import { answerInvitation, inviteNarrator } from '../../../src/match/play/narrator.js';
import { forgetMe, set, start } from '../../support/actions.js';
import { cartelOf, lobbyOf, power } from '../../support/match.js';

const invites = (name: string) => (draft, actor, game) => inviteNarrator(draft, actor, game.actor(name));
const answers = (yes: boolean) => (draft, actor) => answerInvitation(draft, actor, draft.match.counter, yes);

test('a narrator whom somebody else names is asked in the channel, and gets no DM until they accept', () => {
  const game = lobbyOf('cartel', 6).does('Ana', invites('Nora'));
  expect(game.pinged('will you be this game’s Narrator?')).toEqual(['Nora']);
  expect(game.try('Ana', start)).toBeRefused('Nora has yet to accept');
  expect(game.try('Bo', answers(true))).toBeRefused('Only Nora');
  expect(game.dms('Nora')).toEqual([]);
  game.does('Nora', answers(true)).does('Ana', start);
  expect(game.dms('Nora')).toEqual([expect.stringContaining('Narrator’s panel')]);
  expect(game.transcript).not.toContain('[Accept]');
});

test.each([
  ['declines', answers(false)],
  ['is forgotten', forgetMe],
])('the game goes on without one who %s', (_, action) => {
  const game = lobbyOf('cartel', 6).does('Ana', invites('Nora')).does('Nora', action).does('Ana', start);
  expect(game.match.narrator).toBeNull();
  expect(game.dms('Nora')).toEqual([]);
});

test('a narrator who hands a game over keeps the chair until the new host accepts it', () => {
  const game = cartelOf(6, {}, { narrator: 'Nora' }).does('Nora', power('transfer', { person: 'Olga' }));
  expect([game.match.narrator.name, game.dms('Olga')]).toEqual(['Nora', []]);
  game.does('Olga', answers(true));
  expect(game.dms('Olga')).toEqual([expect.stringContaining('Narrator’s panel')]);
  expect(game.dms('Nora').at(-1)).toContain('handed to someone else');
});

test('handing a lobby over is announced, and the narrator’s chair goes with it', () => {
  const game = lobbyOf('cartel', 6, {}, { narrator: 'Nora' }).does('Nora', power('transfer', { person: 'Olga' }));
  expect(game.pinged('made Olga the host')).toEqual(['Olga']);
  expect(game.match.narrator).toBeNull();
  expect(game.does('Olga', answers(true)).match.narrator.name).toBe('Olga');
});

test('a game with no clock says that it has a deadline when its narrator is forgotten', () => {
  const game = cartelOf(6, { clock: false }, { narrator: 'Nora' }).does('Nora', forgetMe);
  expect(game.last('I keep the clock')).toContain('Deadline');
});

test('the lobby says that joining brings DMs', () => {
  expect(lobbyOf('cartel', 2).last('[Join]')).toContain('send you DMs');
});

test('someone who has left the server gives way to the waiting list before a timed start', () => {
  const game = lobbyOf('cartel', 10).does('Ana', set('start', 'in 2h')).does('Zed', join).wait(HOUR);
  game.leavesServer('Bo').wait(HOUR + MINUTE);
  expect(game.match.status).toBe('running');
  expect(game.names).toContain('Zed');
  expect(game.names).not.toContain('Bo');
});

test('and as soon as somebody has to wait for a seat', () => {
  expect(lobbyOf('cartel', 10).leavesServer('Bo').does('Zed', join).match).toMatchObject({ waiting: [] });
});

test('otherwise their seat is offered straight after the deal', () => {
  const game = lobbyOf('cartel', 6).leavesServer('Bo').does('Ana', start);
  expect(game.match.offers).toMatchObject([{ seat: 1, why: 'left-server' }]);
});

test.each([
  ['Ana', 5],
  ['Mod', 20],
])('%s may speak through the bot %i times a phase', (name, most) => {
  const game = cartelOf(6);
  const say = power('say', { text: 'Hello' });
  for (let said = 0; said < most; said++) game.does(name, say);
  expect(game.try(name, say)).toBeRefused(`I pass on ${most} messages a phase`);
  expect(game.deadline().try(name, say).refused).toBe(false);
});
