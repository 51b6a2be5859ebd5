import type { Command } from './command.js';
import { lobbyCommand } from './lobby-command.js';
import { describe } from './words/describe.js';

export const economy: Command = lobbyCommand('economy', describe.economy);
