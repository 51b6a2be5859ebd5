// Loads the bot's modules, which touches nothing, and then holds it back until the process before it has been killed.
import { once } from 'node:events';
import '../../dist/terminal/start.js';

// Nobody is left to stop a process whose parent has gone.
process.stdin.on('end', () => process.exit(1));
// The line that releases it says how far the run's calendar is ahead of this machine's.
const aheadMs = Number(String(await once(process.stdin, 'data')));
const { now } = Date;
Date.now = () => now() + aheadMs;
console.log('Released.');
