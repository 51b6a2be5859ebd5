import { serverSettings } from '../../runtime/servers.js';
import type { Control } from '../control.js';
import { gameExport } from './replies.js';

export const resultControls: Record<string, Control> = {
  sheets: {
    async press(press) {
      const server = await serverSettings(press.runtime.store, press.interaction.guildId ?? '');
      return gameExport({ ...press, server }, press.subject, 'commas');
    },
  },
};
