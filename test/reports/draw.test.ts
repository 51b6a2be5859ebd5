import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/lib/time/units.js';
import { draw } from '../../src/reports/drawing/draw.js';

const card = (title) => ({ kind: 'emblem', emblem: { stroked: '', filled: '' }, heading: '', title, motto: [] });
const kindOf = (png: Buffer) => png.toString('latin1', 1, 4);

/** Gives the workers that are started from now on, under a clock that stands still. */
async function watchWorkers() {
  // A failure also ends whichever worker an earlier test left.
  await expect(draw({ kind: 'emblem' })).rejects.toThrow(TypeError);
  const workers = [];
  const note = ({ process }) => workers.push(process);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  return workers;
}

test('the worker ends when it is idle or has failed, and the next picture starts another', async () => {
  const workers = await watchWorkers();
  expect(kindOf(await draw(card('First')))).toBe('PNG');
  expect(getPriority(workers[0].pid)).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  workers[0].kill('SIGINT');
  expect([kindOf(await draw(card('After Ctrl+C'))), workers.length]).toEqual(['PNG', 1]);
  vi.advanceTimersByTime(MINUTE);
  await once(workers[0], 'exit');

  const crashed = draw(card('Crashed'));
  await vi.waitUntil(() => workers[1]);
  workers[1].kill('SIGKILL');
  await expect(crashed).rejects.toMatchObject({ code: 'SIGKILL' });

  expect(kindOf(await draw(card('Crashed')))).toBe('PNG');
  // As when the bot is killed.
  workers[2].disconnect();
  expect(await once(workers[2], 'exit')).toEqual([0, null]);
});

test.runIf(process.platform === 'linux')('it runs on spare time, and on a fair share once it gets none', async () => {
  const workers = await watchWorkers();
  const IDLE_CLASS = '5';
  const classOf = ({ pid }) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[38];
  await draw(card('At leisure'));
  expect(classOf(workers[0])).toBe(IDLE_CLASS);

  workers[0].kill('SIGSTOP');
  const sending = vi.spyOn(workers[0], 'send');
  const starved = draw(card('Starved'));
  await vi.waitUntil(() => sending.mock.calls.length > 0);
  vi.advanceTimersByTime(5 * SECOND);
  expect([kindOf(await starved), workers.length]).toEqual(['PNG', 2]);
  expect(classOf(workers[1])).not.toBe(IDLE_CLASS);
});
