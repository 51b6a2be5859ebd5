import { askControls } from './ask.js';
import { clubControls } from './club.js';
import type { Control } from './control.js';
import { helpMenu, problemButton } from './help.js';
import { hostControls } from './hosting.js';
import { lobbyControls } from './lobby.js';
import { notifyControl } from './notify.js';
import { playControls } from './play.js';
import { forgetButton } from './privacy.js';
import { queryControls } from './queries.js';
import { recordControls } from './records.js';
import { powerTakesText, relaying } from './relay.js';
import { debriefButton } from './results/debrief.js';
import { sheetsButton } from './results/replies.js';
import { seatControls } from './seat.js';
import { settingsControls } from './settings.js';
import { tablesControls } from './tables.js';
import { welcomeControls } from './welcome.js';

export const controls: Record<string, Control> = {
  ...lobbyControls,
  ...settingsControls,
  ...playControls,
  ...askControls,
  ...recordControls,
  ...seatControls,
  ...hostControls,

  ...tablesControls,
  ...clubControls,
  speak: relaying(playControls.speak),
  query: relaying(queryControls.query),
  answer: relaying(queryControls.answer),
  host: relaying(hostControls.host, powerTakesText),
  every: relaying(tablesControls.every, powerTakesText),
  ...welcomeControls,
  notify: notifyControl,
  sheets: sheetsButton,
  debrief: debriefButton,
  help: helpMenu,
  problem: problemButton,
  forget: forgetButton,
};
