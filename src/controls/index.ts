import { clubControls } from './club.js';
import type { Control } from './control.js';
import { helpMenu, problemButton } from './help.js';
import { hostControls } from './hosting.js';
import { aloneControls } from './lobby/alone.js';
import { lobbyControls } from './lobby/lobby.js';
import { notifyControl } from './lobby/notify.js';
import { settingsControls } from './lobby/settings.js';
import { tablesControls } from './lobby/tables.js';
import { welcomeControls } from './lobby/welcome.js';
import { playControls } from './play.js';
import { forgetButton } from './privacy.js';
import { queryControls } from './queries.js';
import { recordControls } from './records.js';
import { debriefButton } from './results/debrief.js';
import { sheetsButton } from './results/replies.js';
import { seatControls } from './seat.js';
import { talkControls } from './talk.js';
import { watchControls } from './watching.js';

export const controls: Record<string, Control> = {
  ...lobbyControls,
  ...settingsControls,
  ...playControls,
  ...talkControls,
  ...aloneControls,
  ...recordControls,
  ...seatControls,
  ...hostControls,
  ...tablesControls,
  ...clubControls,
  ...queryControls,
  ...welcomeControls,
  ...watchControls,
  notify: notifyControl,
  sheets: sheetsButton,
  debrief: debriefButton,
  help: helpMenu,
  problem: problemButton,
  forget: forgetButton,
};
