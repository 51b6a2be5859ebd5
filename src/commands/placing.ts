import type { Placing } from '../match/play/seats/placing.js';
import { type CommandCall, option, subcommand } from './command.js';
import { describe } from './describe.js';

const about = describe.seat;

/** `/host` has it for a lobby, and `/club` for a term. */
export const seatSubcommand = subcommand(
  'seat',
  about.command,
  option.string('players', about.players, { max_length: 1000 }),
  option.integer('economy', about.economy, { min_value: 1 }),
  option.boolean('clear', about.clear),
);

export function readPlacing({ interaction: { options } }: CommandCall): Placing {
  return {
    players: options.getString('players'),
    group: options.getInteger('economy'),
    clear: options.getBoolean('clear') ?? false,
  };
}
