import { missingToken, readSetting } from '../bot/config.js';
import { hostIn } from '../bot/hosts.js';

/** What `npm start` runs: the bot if there is a token, and otherwise something to play, unless nobody could reach it. */
export async function run(args: string[]): Promise<void> {
  if (readSetting('DISCORD_TOKEN') || hostIn(process.env)) return (await import('./start.js')).run(args);
  console.log(`${missingToken().message} Until then, here is the sandbox.\n`);
  return (await import('./sandbox.js')).run(args);
}
