import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Bot, startBot } from '../bot/bot.js';
import { createLog } from '../bot/log.js';
import { NEW_DMS_PER_MINUTE } from '../discord/dm-pace.js';
import { type StandIn, startStandIn } from '../fake-discord/index.js';

/** Discord's rate limits, this many times faster. */
const SPEED = 100;

/** The real bot and the stand-in for Discord, sharing a clock that can be moved on. */
export interface Sandbox {
  discord: StandIn;
  bot: Bot;
  now(): number;
  skipTo(time: number): Promise<void>;
  close(): Promise<void>;
}

/** It reads no settings, so it cannot reach the real Discord or the real database. Its own is thrown away. */
export async function startSandbox(): Promise<Sandbox> {
  let skipped = 0;
  const now = (): number => Date.now() + skipped;
  const folder = mkdtempSync(join(tmpdir(), 'invisible-hand-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeFolder);
  const discord = await startStandIn({ now, speed: SPEED, guarded: true });
  discord.application.messageContent = true;
  const clearAway = async (): Promise<void> => {
    await discord.close();
    process.off('exit', removeFolder);
    removeFolder();
  };
  const bot = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    databaseUrl: `file:${join(folder, 'sandbox.db')}`,
    shards: { ids: [0], count: 1 },
    requestsPerSecond: 50 * SPEED,
    newDmsPerMinute: NEW_DMS_PER_MINUTE * SPEED,
    gatherMs: 2000 / SPEED,
    log: createLog('warn'),
    now,
  }).catch(async (error: unknown) => {
    await clearAway();
    throw error;
  });
  return {
    discord,
    bot,
    now,
    async skipTo(time) {
      await bot.settle();
      skipped += Math.max(0, time - now());
      await bot.settle();
    },
    async close() {
      await bot.stop();
      await clearAway();
    },
  };
}
