import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, type TestContext, test } from 'vitest';

/** Above the harness's own bounds on a short run, so that it is the one to say what went wrong. */
const PATIENCE_MS = 360_000;

/** Some of these tests run side by side, so each cleans up through its own context. */
function launch({ onTestFinished }: TestContext, flags: string) {
  const temporary = mkdtempSync(join(tmpdir(), 'invisible-hand-test-'));
  const child = spawn(process.execPath, ['--import', 'tsx', 'bench/crash/main.ts', ...flags.split(' ')], {
    env: { ...process.env, TMPDIR: temporary, TSX_DISABLE_CACHE: '1' },
  });
  const folders = () => readdirSync(temporary).filter((name) => name.startsWith('invisible-hand'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => ({ code, stderr, lastLine: stdout.trim().split('\n').at(-1), leftBehind: folders() }),
  );
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await ended;
    rmSync(temporary, { recursive: true, force: true });
  });
  return { child, folders, ended };
}

/** All that the judge must have found and understood, or a change of wording has blinded it. */
const READ = [
  'My panel',
  'a chat line by DM',
  'a chat line by form',
  'a chat line’s own DM',
  'a club’s seating',
  'a forgotten person',
  'a moved board',
  'a seal',
  'a table of several',
  'a vote line',
  'the closed board',
  'the database’s bytes',
  'the receipt',
  'the replay script',
  'the retired panel',
  'the round report',
  'the story',
];

// It runs alone, because a bot that restarts on starved cores answers late, and that would be a finding.
test('ten kills and an outage cost nothing', { timeout: PATIENCE_MS }, async (context) => {
  const { code, stderr, lastLine, leftBehind } = await launch(context, '--kills 10 --json').ended;
  expect(code, stderr).toBe(0);
  const { confirmedMoves, killsWhileSeating, killsWhileClubSeating, killsWhileForgetting, read, ...figures } =
    JSON.parse(lastLine);
  expect(confirmedMoves).toBeGreaterThan(100);
  for (const kills of [killsWhileSeating, killsWhileClubSeating, killsWhileForgetting])
    expect(kills).toBeGreaterThan(0);
  // Whether these come at all depends on timing in so short a run.
  const chancy = ['a channel vote from downtime', 'a computer’s line', 'a host’s power'];
  expect(Object.keys(read).filter((kind) => !chancy.includes(kind))).toEqual(READ);
  expect(figures).toEqual({
    kills: 10,
    outages: 1,
    lostMoves: 0,
    duplicateMessages: 0,
    missingMessages: 0,
    strayLines: 0,
    stuckGames: 0,
    unseenPhases: 0,
    blamedPlayers: 0,
    lateClicks: 0,
    tracesOfTheForgotten: 0,
    uncaughtErrors: 0,
  });
  expect(leftBehind).toEqual([]);
});

test.concurrent.for([
  ['history --kills 8 --outages 0', [/^duplicate: .* was sent again/m]],
  ['confirm --kills 8 --outages 0', [/^lost: .* was confirmed, but/m]],
  ['clock --kills 0 --outages 1', [/^unseen: .* ran out before/m, /^blamed: .* was marked silent/m]],
] as const)('--sabotage %s is caught', { timeout: PATIENCE_MS }, async ([flags, findings], context) => {
  const { code, stderr } = await launch(context, `--game economy --sabotage ${flags}`).ended;
  expect(code).toBe(1);
  for (const finding of findings) expect(stderr).toMatch(finding);
});

test('an interrupted run leaves nothing behind', async (context) => {
  const { child, folders, ended } = launch(context, '--kills 100');
  await expect.poll(folders, { timeout: 30_000 }).toHaveLength(1);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 1, leftBehind: [] });
});

test.concurrent.for(['--kills many', '--sabotage everything', '--frobnicate'])(
  '%s gets one sentence',
  async (flags, context) => {
    const { code, stderr } = await launch(context, flags).ended;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
  },
);
