import { PermissionFlagsBits } from 'discord.js';
import { asLanguage, languageNames, languages } from '../../lib/language.js';
import { clip, literal } from '../../lib/text.js';
import { parseTimeOfDay } from '../../lib/time/calendar.js';
import { plain } from '../../lib/time/plain.js';
import type { Quiet } from '../../lib/time/quiet.js';
import { parseZone, suggestZones } from '../../lib/time/zones.js';
import { keepDayChoices } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import type { ServerSettings } from '../../match/state/server.js';
import { changeServer } from '../../runtime/servers.js';
import { type Command, type CommandCall, needing, option, slash, subcommand } from '../command.js';
import { describe } from '../describe.js';
import { checkCard, settingsCard } from './cards.js';
import { setUpUpload, uploads } from './upload.js';

const about = describe.setup;
const MOST_QUIET_HOURS = 16;

function readQuiet({ interaction, words }: CommandCall): Quiet | null {
  const typed = interaction.options.getString('hours', true);
  const text = plain(typed);
  if (/^(off|none|no|nav|ne|izslegts?)$/.test(text)) return null;
  const ends = text.replace(/^no\s+/, '').split(/[-–—]|\b(?:to|lidz)\b/);
  const [from = null, to = null, ...more] = ends.map(parseTimeOfDay);
  if (from === null || to === null || more.length > 0)
    throw new Refusal(words.setup.badQuiet(literal(clip(typed, 40))));
  const minutes = (to - from + 24 * 60) % (24 * 60);
  if (minutes === 0 || minutes > MOST_QUIET_HOURS * 60) throw new Refusal(words.setup.quietTooLong(MOST_QUIET_HOURS));
  return { from, to };
}

function readZone({ interaction, words }: CommandCall): string {
  const typed = interaction.options.getString('zone', true);
  const zone = parseZone(typed);
  if (zone === null) throw new Refusal(words.setup.badZone(literal(clip(typed, 40))));
  return zone;
}

const changes: Record<string, (call: CommandCall) => Partial<ServerSettings>> = {
  language: ({ interaction }) => ({ language: asLanguage(interaction.options.getString('language', true)) }),
  timezone: (call) => ({ zone: readZone(call) }),
  quiet: (call) => ({ quiet: readQuiet(call) }),
  hosts: ({ interaction }) => ({ hostRoleId: interaction.options.getRole('role')?.id ?? null }),
  relay: ({ interaction }) => ({ relay: interaction.options.getBoolean('on', true) }),
  history: ({ interaction }) => ({ keepDays: interaction.options.getInteger('days', true) }),
};

const required = true;
const languageChoices = languages.map((value) => ({ name: languageNames[value], value }));
const whichLanguage = option.string('language', about.whichLanguage, { required, choices: languageChoices });
const dayChoices = keepDayChoices.map((value) => ({ name: String(value), value }));

const subcommands = [
  subcommand('check', about.check),
  subcommand('language', about.language, whichLanguage),
  subcommand('timezone', about.timezone, option.string('zone', about.zone, { required, autocomplete: true })),
  subcommand('quiet', about.quiet, option.string('hours', about.hours, { required })),
  subcommand('hosts', about.hosts, option.role('role', about.role)),
  ...uploads.map(({ name, describe: { command, file, standard } }) =>
    subcommand(name, command, option.attachment('file', file), option.boolean('standard', standard)),
  ),
  subcommand('relay', about.relay, option.boolean('on', about.relayOn, { required })),
  subcommand('history', about.history, option.integer('days', about.days, { required, choices: dayChoices })),
];

export const setup: Command = {
  data: needing(PermissionFlagsBits.ManageGuild, slash('setup', about.command, subcommands)),

  async execute(call) {
    const { runtime, interaction, actor, words } = call;
    // A server can open the command to anyone, so Discord's own check is not enough.
    if (!actor.moderates) throw new Refusal(words.setup.moderatorsOnly);
    const upload = uploads.find(({ name }) => name === interaction.options.getSubcommand());
    if (upload) return setUpUpload(call, actor.moderates, upload);
    const change = changes[interaction.options.getSubcommand()];
    if (!change) return { card: checkCard(call) };
    return { card: settingsCard(await changeServer(runtime.store, actor.moderates, change(call))) };
  },

  async suggest({ interaction }) {
    return suggestZones(interaction.options.getFocused()).map((zone) => ({ name: zone, value: zone }));
  },
};
