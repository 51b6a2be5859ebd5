import { parseArgs } from 'node:util';
import { runDemo } from '../rehearsal/demo.js';

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  await runDemo(console.log);
}
