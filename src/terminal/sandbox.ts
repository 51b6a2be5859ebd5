import { parseArgs } from 'node:util';
import { readSetting } from '../bot/config.js';
import { serveSandbox } from '../sandbox/serve.js';
import { stopRequested } from './signals.js';

const USUAL_PORT = 4747;

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const port = readSetting('SANDBOX_PORT');
  // Asked for before anything starts, so that an early Ctrl+C also clears the database away.
  const stopping = stopRequested();
  const sandbox = await serveSandbox({ port: port ?? USUAL_PORT, orAnyPort: port === undefined });
  console.log(`The sandbox is running. Nothing in it is kept. Stop it with Ctrl+C. To play, open:\n${sandbox.url}`);
  await stopping;
  await sandbox.close();
  for (const violation of sandbox.violations) console.error(`The bot broke Discord’s rules: ${violation}`);
}
