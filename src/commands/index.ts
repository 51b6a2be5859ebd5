import { cartel } from './cartel.js';
import { club } from './club/index.js';
import type { Command } from './command.js';
import { economy } from './economy.js';
import { help } from './help.js';
import { host } from './host/index.js';
import { me } from './me.js';
import { privacy } from './privacy.js';
import { results } from './results.js';
import { setup } from './setup/index.js';
import { status } from './status.js';
import { vote } from './vote.js';

export const commands: readonly Command[] = [
  cartel,
  economy,
  vote,
  me,
  status,
  results,
  help,
  privacy,
  host,
  club,
  setup,
];
