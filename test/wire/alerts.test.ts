import fs, { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { usualLanguage } from '../../src/bot/alerts.js';
import { textOf } from '../../src/fake-discord/index.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time/units.js';
import { scratchFolder } from '../support/scratch.js';
import { openWorld } from '../support/world.js';

async function owned() {
  const file = join(scratchFolder(), 'bot.db');
  const operator = {};
  const world = await openWorld({ down: true, databaseUrl: file, operator });
  world.errorsExpected = true;
  const owner = world.person('Owner');
  world.discord.application.ownerId = owner.id;
  return { world, owner, file, operator, told: () => owner.dm.messages.map(textOf) };
}

test('a long downtime is told once a month, however often it happens, and a short one never', async () => {
  const { world, told } = await owned();
  await world.up();
  await world.restart(50 * MINUTE);
  expect(told()).toEqual([]);
  for (const _night of [1, 2, 3]) await world.restart(DAY);
  expect(told()).toEqual([expect.stringContaining('for more than an hour')]);
  await world.restart(29 * DAY);
  expect(told()).toHaveLength(2);
});

test('a backup that fails every day is told once', async () => {
  const { world, file, told } = await owned();
  await world.up();
  const backups = join(dirname(file), 'backups');
  rmSync(backups, { recursive: true });
  writeFileSync(backups, 'a file where the folder was');
  for (const _day of [1, 2]) await world.pass(DAY);
  await vi.waitFor(() => expect(told()).toEqual([expect.stringContaining('backup failed')]), 10_000);
  await world.restart();
  await world.down();
  expect(told()).toHaveLength(1);
});

test('a database that is too damaged to start is told once, though the host starts the bot again and again', async () => {
  const { world, file, told } = await owned();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, 'not a database'.repeat(100));
  for (const _start of [1, 2]) await expect(world.up()).rejects.toThrow('is damaged');
  expect(told()).toEqual([expect.stringContaining('database is damaged')]);
});

test('a nearly full disk is told in the report channel if the owner takes no DMs', async () => {
  const { world, owner, operator } = await owned();
  const reports = world.guild.addChannel('reports');
  operator.reportChannelId = reports.id;
  owner.closeDms();
  const statfs = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 20_000, bsize: 4096 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  await world.up();
  await vi.waitFor(
    () => expect(reports.messages.map(textOf)).toEqual([expect.stringContaining('nearly full')]),
    10_000,
  );
});

test('a quarantine reaches the owner, and what could not be told is tried again an hour later', async () => {
  const { world, owner, told } = await owned();
  await world.up();
  world.discord.faults.quarantined = true;
  owner.closeDms();
  await world.command(world.person('Ana'), 'cartel');
  await world.settle();
  expect(told()).toEqual([]);
  owner.openDms();
  await world.pass(HOUR + MINUTE);
  await vi.waitFor(() => expect(told()).toEqual([expect.stringContaining('quarantined')]), 10_000);
});

test('the owner is told in the language of most servers', () => {
  expect([[], ['lv', 'en-US'], ['lv', 'lv', 'de']].map(usualLanguage)).toEqual(['en', 'en', 'lv']);
});
