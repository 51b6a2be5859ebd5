import { parseArgs } from 'node:util';
import { startBot } from '../bot/bot.js';
import { missingToken, readConfig } from '../bot/config.js';
import { createLog, logStrayErrors } from '../bot/log.js';
import { stopRequested } from './signals.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const config = readConfig();
  if (config.token === null) throw missingToken();
  const log = createLog(config.logLevel);
  logStrayErrors(log);
  const bot = await startBot({ ...config, token: config.token, log });
  let metrics: { close(): void } | undefined;
  try {
    const stopping = stopRequested();
    if (config.metrics) metrics = await (await import('../bot/metrics.js')).serveMetrics(bot, config.metrics);
    console.log(`${bot.name} is running. Stop it with Ctrl+C. To add it to a server, open:\n${bot.inviteLink}`);
    const failure = await Promise.race([stopping, bot.evicted]);
    if (failure) throw failure;
  } finally {
    metrics?.close();
    await bot.stop();
  }
}
