import { expect, onTestFinished, test, vi } from 'vitest';
import { Budget } from '../../src/discord/budget.js';

test('a request holds its place for a second after its answer, failed or not, and an urgent one goes first', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [budget, sent] = [new Budget(2), []];
  const send = (name, first = false) =>
    budget.spend(async () => (sent.push(name) === 1 ? Promise.reject(new Error('503')) : null), first).catch(() => {});
  for (const name of ['a', 'b', 'c', 'd']) send(name);
  send('urgent', true);
  await vi.advanceTimersByTimeAsync(999);
  expect(sent).toEqual(['a', 'b']);
  await vi.advanceTimersByTimeAsync(1);
  expect(sent).toEqual(['a', 'b', 'urgent', 'c']);
  await vi.advanceTimersByTimeAsync(1000);
  expect(sent.at(-1)).toBe('d');
});
