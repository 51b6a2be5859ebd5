import { endingCard } from '../runtime/ending.js';
import { Refusal } from '../runtime/refusal.js';
import { lastFinishedIn } from '../store/finished.js';
import type { Command, Control } from './command.js';
import { slash } from './context.js';

export const results: Command = {
  data: slash('results', 'Finished games').addSubcommand((sub) =>
    sub.setName('game').setDescription('A finished game’s recap'),
  ),

  async execute({ runtime, interaction, words }) {
    const gameId = await lastFinishedIn(runtime.store, interaction.guildId ?? '');
    if (gameId === null) throw new Refusal(words.errors.noSuchGame);
    return { card: { ...(await runtime.queue.read(gameId, endingCard)), rows: [] } };
  },
};

export const resultControls: Record<string, Control> = {};
