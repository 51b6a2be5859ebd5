import { statusCard } from '../match/cards/status.js';
import { type Command, slash } from './command.js';
import { gameHere } from './context.js';
import { describe } from './describe.js';

export const status: Command = {
  data: slash('status', describe.status),

  async execute(call) {
    return { card: await call.runtime.queue.read(await gameHere(call), statusCard) };
  },
};
