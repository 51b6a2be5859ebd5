import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { cartel } from '../../../src/games/cartel/index.js';
import { range } from '../../../src/lib/lists.js';
import { HOUR } from '../../../src/lib/time/units.js';
import { questionsFor } from '../../../src/match/play/computers/alone.js';
import { isRanked } from '../../../src/match/state/results.js';
import { sealedText, sealHash } from '../../../src/match/state/seal.js';
import { alone } from '../../support/computers.js';

const rolesOf = (setup) => questionsFor(cartel, 'en', { setup })[1].choices.map(({ value }) => value);

test('each setup offers the roles that it deals, and any other wish gives way to the default', () => {
  expect(rolesOf('classic')).toEqual(['any', 'cartel', 'council', 'entrepreneur']);
  const asked = questionsFor(cartel, 'lv', { setup: 'classic', role: 'bank', level: 'absurd' });
  expect(asked.map(({ chosen }) => chosen.value)).toEqual(['classic', 'any', 'normal']);
});

test.each(['classic', 'inquiry', 'mystery'])('in %s the person is dealt the role that they chose', (setup) => {
  for (const role of rolesOf(setup).slice(1))
    expect(range(4).map((seed) => alone({ setup, role }, seed).match.state.roles[0])).toEqual(range(4).map(() => role));
  expect(new Set(range(12).map((seed) => alone({ setup }, seed).match.state.roles[0])).size).toBeGreaterThan(1);
});

test('computers play at the chosen level, and such a game keeps its seal, replays, and is never ranked', () => {
  const turn = vi.spyOn(cartel, 'computer');
  const game = alone({ setup: 'inquiry', role: 'cartel', level: 'easy' });
  const seal = game.read(sealHash);
  const { match } = game.wait(3 * HOUR);
  expect(new Set(turn.mock.calls.map(([, { level }]) => level))).toEqual(new Set(['easy']));
  expect(createHash('sha256').update(game.read(sealedText)).digest('hex')).toBe(seal);

  let { state } = cartel.scripts.schema.parse({ ...cartel.scripts.setUp(match.state, game.names), moves: [] });
  for (const { seat, move } of game.events.filter(({ type }) => type === 'move')) {
    const { rules } = cartel;
    if (move.do === 'deadline') ({ state } = rules.close(state));
    else ({ state } = move.do === 'quit' ? rules.quit(state, seat) : rules.move(state, seat, move));
  }
  expect([match.status, state.winner, state.left]).toEqual(['over', match.state.winner, match.state.left]);

  const seats = match.seats.map((seat) => ({ ...seat, computer: null }));
  expect([isRanked({ ...match, seats }), isRanked({ ...match, seats, alone: { level: 'easy' } })]).toEqual([
    false,
    true,
  ]);
});
