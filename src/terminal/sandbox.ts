import { parseArgs } from 'node:util';
import { readConfig } from '../config.js';
import { startSandbox } from '../rehearsal/sandbox.js';
import { stopRequested } from './signals.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  const port = readConfig().sandboxPort;
  const defaults = readConfig({}, '');
  // Asked for before anything starts, so that an early Ctrl+C also clears the database away.
  const stopping = stopRequested();
  const sandbox = await startSandbox({ port, orAnyPort: port === defaults.sandboxPort });
  console.log(`The sandbox is running. Nothing in it is kept. Stop it with Ctrl+C. To play, open:\n${sandbox.url}`);
  await stopping;
  await sandbox.close();
  for (const violation of sandbox.violations) console.error(`The bot broke Discord’s rules: ${violation}`);
}
