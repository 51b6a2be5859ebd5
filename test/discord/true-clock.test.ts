import { expect, test } from 'vitest';
import { TrueClock } from '../../src/discord/true-clock.js';
import { HOUR, MINUTE, SECOND } from '../../src/lib/time/units.js';

test.each([
  ['an hour on', HOUR, 0, HOUR],
  ['an hour back', -HOUR, 0, -HOUR],
  ['a second off, as whole seconds are', -SECOND, 0, 0],
  ['old by the time that it took', -MINUTE, MINUTE, 0],
  ['missing', Number.NaN, 0, 0],
])('when Discord’s time is %s', (_, off, took, moved) => {
  const [clock, untouched] = [new TrueClock(), new TrueClock()];
  clock.correct(clock.now() + off, took);
  expect(Math.abs(clock.now() - untouched.now() - moved)).toBeLessThan(SECOND);
});
