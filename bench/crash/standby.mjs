// Loads the bot's modules, which touches nothing, and then holds it back until the process before it has been killed.
import { once } from 'node:events';
import '../../dist/terminal/start.js';

// Nobody is left to stop a process whose parent has gone.
process.stdin.on('end', () => process.exit(1));
await once(process.stdin, 'data');
console.log('Released.');
