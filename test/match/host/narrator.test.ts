import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time/units.js';
import { gameLine } from '../../../src/match/cards/status.js';
import { join } from '../../../src/match/play/lobby.js';
import { quit, release } from '../../support/actions.js';
import { cartelOf, economyOf, lobbyOf, move, power } from '../../support/match.js';

const nora = { narrator: 'Nora' };

test('Advance just after the timer does not end the next phase, or let a held dawn out', () => {
  const game = cartelOf(6, { pace: 'live' }, nora).deadline();
  expect(game.dms('Nora').join()).not.toContain('[Advance]');
  expect(game.try('Nora', power('advance', { phase: 'night.1' }))).toBeRefused('Night 1 had already ended');
  expect(game.count('Dawn 1')).toBe(0);
  game.does('Nora', release).deadline();
  expect(game.try('Nora', power('advance'))).toBeRefused('The game moved on by itself');
  expect(game.status).toMatch(/Night 2.*⏳ Deadline/s);
});

test('an Accountant deals one round and vanishes, and the year still ends', () => {
  const game = economyOf(5, { anonymous: true, rounds: 3 }, { narrator: 'Abe' });
  const choose = () => game.does('Ana', move('steal', 'Bo')).does(['Bo', 'Cy', 'Di', 'Ed'], move('build'));
  choose();
  expect(game.dms('Abe').at(-1)).toContain('Ana **16** (+6) stole 6 from Bo');
  expect(game.panel('Ana')).toMatch(/You have \*\*10 tokens.*The Accountant has the result/s);
  game.does('Abe', release).does('Abe', power('pause')).leavesServer('Abe');

  choose().wait(48 * HOUR + MINUTE);
  expect(game.count('The pause has run out')).toBe(1);
  game.wait(2 * HOUR + MINUTE);
  choose().wait(2 * HOUR + MINUTE);
  expect(game.last('The year is over')).toContain('🏆 **Ana** wins');
  expect(game.transcript).not.toContain('stole');
});

test('with no clock the narrator advances by hand, and an abandoned game ends by itself', () => {
  const game = cartelOf(6, { clock: false }, nora).wait(13 * DAY);
  expect(game.status).toMatch(/Night 1.*Open until the Narrator moves on/s);
  game
    .does('Nora', power('advance'))
    .does('Nora', release)
    .wait(13 * DAY);
  expect(game.status).toContain('Day 1');
  expect(game.wait(DAY + MINUTE).last('ended early')).toContain('Nobody has come back to this game');
});

test('a narrator cannot join', () => {
  expect(lobbyOf('cartel', 3, {}, nora).try('Nora', join)).toBeRefused('can’t also play');
});

test('a quit while a dawn is held takes effect after it, and cannot change it', () => {
  const game = cartelOf(8, {}, nora).does('Ana', move('bankrupt', 'Di')).does('Cy', move('inspect', 'Bo')).deadline();
  expect(game.does(['Cy', 'Ed'], quit).transcript).not.toContain('has left the game');
  expect(game.does('Nora', release).transcript).toMatch(
    /and \S+ have left the market.*has left the game.*has left the game/s,
  );
  expect(game.status).toMatch(/Day 1.*In the market \(4\)/s);
});

test('the table is told when the narrator’s chair changes hands, and with no clock the game waits for its holder', () => {
  const game = cartelOf(6, { clock: false }, nora).does('Mod', power('transfer', { person: 'Mod' }));
  expect(game.transcript).toContain('**Mod** is now the Narrator, and sees the secrets.');
  expect(game.read((draft) => gameLine(draft, game.actor('Mod'))).line).toContain('Night 1: **waiting for you**');
});

test('Advance during a pause in which everyone has chosen shows the Accountant the books first', () => {
  const game = economyOf(5, {}, { narrator: 'Abe' }).does('Abe', power('pause'));
  game.does(game.names, move('build')).does('Abe', power('advance'));
  expect(game.count('results')).toBe(0);
  expect(game.dms('Abe').at(-1)).toMatch(/^\[Deal\]/m);
});
