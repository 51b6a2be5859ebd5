import type { Verb } from '../runtime/ids.js';
import { cartel } from './cartel.js';
import { club } from './club.js';
import type { Command, Control } from './command.js';
import { clubControls } from './controls/club.js';
import { hostControls } from './controls/hosting.js';
import { lobbyControls } from './controls/lobby.js';
import { playControls } from './controls/play.js';
import { seatControls } from './controls/seat.js';
import { settingsControls } from './controls/settings.js';
import { economy } from './economy.js';
import { help, helpMenu } from './help.js';
import { host } from './host.js';
import { me } from './me.js';
import { forgetButton, privacy } from './privacy.js';
import { resultControls, results } from './results.js';
import { setup } from './setup.js';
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

/** Controls whose subject is a game. */
const gameControls: Record<Verb, Control> = {
  ...lobbyControls,
  ...settingsControls,
  ...playControls,
  ...seatControls,
  ...hostControls,
};

export const controls: Record<string, Control> = {
  ...gameControls,
  ...resultControls,
  ...clubControls,
  help: helpMenu,
  forget: forgetButton,
};
