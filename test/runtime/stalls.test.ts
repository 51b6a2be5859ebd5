import { expect, test, vi } from 'vitest';
import { Stalls } from '../../src/runtime/time/stalls.js';

test.each([
  [4000, 0],
  [6000, 6000],
])('a write that takes %i ms while reads are answered loses %i ms', async (length, lost) => {
  let ticks = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ticks);
  const stalls = new Stalls({}, 1000);
  const write = Promise.resolve().then(() => {
    while (ticks < length) {
      ticks += 200;
      stalls.pulse();
    }
  });
  await stalls.watch(write);
  expect([stalls.take(), stalls.take()]).toEqual([lost, 0]);
});
