import { expect, test } from 'vitest';
import { Allowance, Busy, PAUSE_MS } from '../../src/bot/allowance.js';
import { costs } from '../../src/controls/costs.js';

const served = (allowance, cost, now = 0) =>
  Array.from({ length: 500 }).filter(() => allowance.spend('ana', cost, now)).length;

test('costly things run out sooner, and all of it is back after a pause', () => {
  const { click, message, report } = costs;
  expect([click, message, report, costs.export].map((cost) => served(new Allowance(), cost))).toEqual([100, 20, 8, 4]);
  const allowance = new Allowance();
  served(allowance, click);
  expect([served(allowance, message), allowance.spend('bo', message, 0)]).toEqual([0, true]);
  expect([served(allowance, click, 1000), served(allowance, click, 1000 + PAUSE_MS)]).toEqual([5, 100]);
});

test('exports leave enough for play, and one that was refused costs little', () => {
  const allowance = new Allowance();
  served(allowance, costs.export);
  expect(served(allowance, costs.message)).toBe(4);
  allowance.refund('ana', costs.export);
  expect(served(allowance, costs.click)).toBe(18);
});

test('of those who wait for a person’s one place, only the first gets it', async () => {
  const allowance = new Allowance();
  const never = new Promise(() => {});
  let finish = () => {};
  await allowance.claim(
    'ana',
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  await allowance.claim('bo', never);
  const [second, third] = [allowance.claim('ana', never), allowance.claim('ana', never)];
  finish();
  await second;
  await expect(third).rejects.toThrow(Busy);
});
