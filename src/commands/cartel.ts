import type { Command } from './command.js';
import { lobbyCommand } from './lobby-command.js';
import { describe } from './words/describe.js';

export const cartel: Command = lobbyCommand('cartel', describe.cartel);
