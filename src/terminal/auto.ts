import { missingToken, readSetting } from '../bot/config.js';

/** What `npm start` runs: the bot if there is a token, and otherwise something to play. */
export async function run(args: string[]): Promise<void> {
  if (readSetting('DISCORD_TOKEN')) return (await import('./start.js')).run(args);
  console.log(`${missingToken().message} Until then, here is the sandbox.\n`);
  return (await import('./sandbox.js')).run(args);
}
