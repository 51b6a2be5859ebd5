import { expect, onTestFinished, test } from 'vitest';
import { giveWay } from '../../src/runtime/give-way.js';

function workFor(ms) {
  const until = performance.now() + ms;
  while (performance.now() < until);
}

test('what came in during a long step is seen to before the next', async () => {
  const order = [];
  setImmediate(() => setImmediate(() => order.push('move')));
  workFor(5);
  await giveWay();
  order.push('next step');
  expect(order).toEqual(['move', 'next step']);
});

test('long work goes on even when the bot is never idle', async () => {
  let [moves, next] = [0, null];
  const move = () => {
    workFor(1);
    moves++;
    next = setImmediate(move);
  };
  onTestFinished(() => clearImmediate(next));
  move();
  workFor(5);
  await giveWay();
  expect(moves).toBeGreaterThan(1);
});

test('two pieces of long work that wait together do not take their steps back to back', async () => {
  const order = [];
  const work = async () => {
    await giveWay();
    setImmediate(() => setImmediate(() => order.push('move')));
    workFor(5);
    order.push('step');
  };
  workFor(5);
  await Promise.all([work(), work()]);
  expect(order).toEqual(['step', 'move', 'step']);
});
