import type { Command } from './command.js';
import { describe } from './describe.js';
import { lobbyCommand } from './lobby-command.js';

export const cartel: Command = lobbyCommand('cartel', describe.cartel);
