import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/bot/config.js';
import { startStandIn } from '../../src/fake-discord/index.js';
import { scratchFolder } from '../support/scratch.js';
import { launch, run } from '../support/terminal.js';

const WIPING = [
  ['Railway', { RAILWAY_SERVICE_ID: 'a1' }, 'attach a volume'],
  ['Fly.io', { FLY_APP_NAME: 'club' }, 'deploy/fly.toml'],
  ['Render', { RENDER: 'true' }, 'add a disk'],
  ['Docker', { INVISIBLE_HAND_IMAGE: 'true' }, 'compose.yaml'],
];
const ON_THE_ROOT_DISK = { DATABASE_URL: 'file:/invisible-hand-never-made/games.db' };

/** To the bot, a volume is any file system but the root's. */
const VOLUMES = '/dev/shm';
const hasVolumes = existsSync(VOLUMES) && statSync(VOLUMES).dev !== statSync('/').dev;

function volume() {
  const folder = mkdtempSync(join(VOLUMES, 'invisible-hand-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function loopback() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
}

const configOn = (env) => readConfig(env, join(scratchFolder(), '.env'));

describe.each(WIPING)('on %s', (name, signs, cure) => {
  test('it refuses to start without a volume, and gives the cure', async () => {
    const { code, stderr } = await run(['auto'], { ...signs, ...ON_THE_ROOT_DISK, ...(await loopback()) });
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^${name} would wipe .*${cure}.*ALLOW_TEMPORARY_DISK.*\n$`));
    expect(existsSync('/invisible-hand-never-made')).toBe(false);
  });

  test('a setting overrules that, and PostgreSQL needs no volume', () => {
    expect(configOn({ ...signs, ...ON_THE_ROOT_DISK, ALLOW_TEMPORARY_DISK: 'Yes' })).toHaveProperty('databaseUrl');
    expect(configOn({ ...signs, DATABASE_URL: 'postgres://bot@127.0.0.1/games' })).toHaveProperty('databaseUrl');
  });

  test.runIf(hasVolumes)('it starts with a volume', async () => {
    const folder = volume();
    const file = join(folder, 'invisible-hand.db');
    const where = name === 'Railway' ? { RAILWAY_VOLUME_MOUNT_PATH: folder } : { DATABASE_URL: `file:${file}` };
    await launch(['auto'], { ...signs, ...where, ...(await loopback()) }).prints(/is running/);
    expect(existsSync(file)).toBe(true);
  });
});

test('the image keeps its games in /data, unless Railway names another volume', () => {
  const image = { INVISIBLE_HAND_IMAGE: 'true', ALLOW_TEMPORARY_DISK: 'true' };
  expect(configOn(image).databaseUrl).toBe('file:/data/invisible-hand.db');
  expect(configOn({ ...image, RAILWAY_VOLUME_MOUNT_PATH: '/disk' }).databaseUrl).toBe('file:/disk/invisible-hand.db');
});

test('a panel keeps its files, and there a missing token is an error and no sandbox', async () => {
  const panel = { P_SERVER_UUID: 'a1' };
  expect(await run(['auto'], panel)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('panel') });
  await launch(['auto'], { ...panel, ...(await loopback()) }).prints(/is running/);
});

const NOBODY = { uid: 65_534, gid: 65_534 };
const asNobody = (args, env = {}) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { ...NOBODY, env, encoding: 'utf8', timeout: 30_000 });

// Only root can start a process as another user, who must be able to read the checkout.
test.runIf(asNobody(['--version']).status === 0)('it refuses files that root owns, and names the cure', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'games.db');
  chmodSync(folder, 0o777);
  for (const each of [file, `${file}.lock`]) writeFileSync(each, '', { mode: 0o644 });
  const { status, stderr } = asNobody(['start'], { ...(await loopback()), DATABASE_URL: `file:${file}` });
  expect(status).toBe(1);
  expect(stderr).toContain(`${file} belongs to root and the bot runs as user 65534, so run "chown -R 65534 ${folder}"`);
});

test.runIf(asNobody(['--version']).status === 0)('it names the cure for a backup that only root may read', () => {
  const folder = scratchFolder();
  const backup = join(folder, 'copied.db');
  chmodSync(folder, 0o777);
  writeFileSync(backup, '', { mode: 0o600 });
  const { status, stderr } = asNobody(['restore', backup], { DATABASE_URL: `file:${join(folder, 'games.db')}` });
  expect(status).toBe(1);
  expect(stderr).toContain(`${backup} belongs to root and the bot runs as user 65534, so run "chown 65534 ${backup}"`);
});
