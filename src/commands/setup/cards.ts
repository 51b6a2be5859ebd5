import { words } from '../../controls/words/index.js';
import { isShutOut, lacking, lackingToPlay, OPTIONAL } from '../../discord/permissions.js';
import { type Card, notice, paragraphs } from '../../lib/card.js';
import { languageNames } from '../../lib/language.js';
import { literal } from '../../lib/text.js';
import { formatTimeOfDay } from '../../lib/time/calendar.js';
import type { ServerSettings } from '../../match/state/server.js';
import type { CommandCall } from '../command.js';
import { uploads } from './upload.js';

function settingLines({ language, zone, quiet, hostRoleId, house, relay, keepDays }: ServerSettings): string[] {
  const { setup } = words[language];
  return [
    setup.language(languageNames[language]),
    setup.zone(literal(zone)),
    quiet ? setup.quiet(formatTimeOfDay(quiet.from), formatTimeOfDay(quiet.to)) : setup.noQuiet,
    hostRoleId ? setup.hostRole(`<@&${hostRoleId}>`) : setup.anyoneHosts,
    ...uploads.map((upload) => upload.words(language).setting(house[upload.kind] !== undefined)),
    setup.relay(relay),
    setup.history(keepDays),
  ];
}

/** A game keeps the settings that it was opened with, apart from these. */
const FOR_EVERY_GAME: (keyof ServerSettings)[] = ['relay', 'keepDays'];

export function settingsCard(server: ServerSettings, change: Partial<ServerSettings>): Card {
  const { saved, savedForAll } = words[server.language].setup;
  return notice(
    ...paragraphs([FOR_EVERY_GAME.some((key) => key in change) ? savedForAll : saved], settingLines(server)),
  );
}

export function checkCard({ interaction, server, words: { setup } }: CommandCall): Card {
  const held = interaction.appPermissions;
  const needed = lackingToPlay(held, interaction.channel);
  const shutOut = isShutOut(held, interaction.channel);
  const useful = lacking(held, OPTIONAL).filter((name) => !needed.includes(name));
  const findings = [
    ...(shutOut ? [`❌ ${setup.privateThread(String(interaction.client.user))}`] : []),
    ...(needed.length > 0 ? [setup.notReady] : []),
    ...(needed.length > 0 || shutOut ? [] : [setup.ready]),
    ...needed.map((name) => `❌ **${setup.permissions[name]}**: ${setup.why[name]}`),
    ...useful.map((name) => `⚠️ **${setup.permissions[name]}**: ${setup.why[name]}`),
  ];
  const directions = needed.length + useful.length > 0 ? [setup.whereToClick] : [];
  return { title: setup.title, lines: paragraphs(findings, directions, settingLines(server)) };
}
