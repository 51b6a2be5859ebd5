import type { Command } from './command.js';
import { describe } from './describe.js';
import { lobbyCommand } from './lobby-command.js';

export const economy: Command = lobbyCommand('economy', describe.economy);
