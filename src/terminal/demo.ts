import { parseArgs } from 'node:util';
import { runDemo } from '../sandbox/demo.js';
import { stopRequested } from './signals.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  await Promise.race([runDemo(console.log), stopRequested()]);
}
