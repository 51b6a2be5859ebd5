import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { constants, getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../src/lib/time/units.js';
import { draw } from '../../src/reports/drawing/draw.js';

const card = (title) => ({ kind: 'emblem', emblem: { stroked: '', filled: '' }, heading: '', title, motto: [] });
const kindOf = (png: Buffer) => png.toString('latin1', 1, 4);

test('the worker ends when it is idle or has failed, and the next picture starts another', async () => {
  // A failure also ends whichever worker an earlier test left.
  await expect(draw({ kind: 'emblem' })).rejects.toThrow(TypeError);
  const workers = [];
  const note = ({ process }) => workers.push(process);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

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
