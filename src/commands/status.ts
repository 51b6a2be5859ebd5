import { statusCard } from '../runtime/overview.js';
import type { Command } from './command.js';
import { gameHere, slash } from './context.js';
import { describe } from './words/describe.js';

export const status: Command = {
  data: slash('status', describe.status),

  async execute(call) {
    return { card: await call.runtime.queue.read(await gameHere(call), statusCard) };
  },
};
