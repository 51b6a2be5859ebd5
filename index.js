// For hosts that run a file and not `npm start`. The bot runs in this very process, so it gets the host's signals.
import { spawnSync } from 'node:child_process';

process.chdir(import.meta.dirname);
const { status } = spawnSync(process.execPath, ['scripts/set-up.mjs', '--if-needed'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
if (process.argv.length === 2) process.argv.push('auto');
await import('./dist/cli.js');
