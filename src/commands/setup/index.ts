import { PermissionFlagsBits } from 'discord.js';
import { asLanguage, languageNames, languages } from '../../lib/language.js';
import { clip, literal } from '../../lib/text.js';
import { parseTimeOfDay } from '../../lib/time/calendar.js';
import { plain } from '../../lib/time/plain.js';
import type { Quiet } from '../../lib/time/quiet.js';
import { parseZone, suggestZones } from '../../lib/time/zones.js';
import { keepDayChoices } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import { changeServer, type ServerSettings } from '../../runtime/servers.js';
import { type Command, type CommandCall, slash } from '../command.js';
import { describe } from '../describe.js';
import { checkCard, settingsCard } from './cards.js';
import { addUploadOptions, setUpUpload, uploads } from './upload.js';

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
  history: ({ interaction }) => ({ keepDays: interaction.options.getInteger('days', true) }),
};

const data = slash('setup', about.command)
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand((sub) => sub.setName('check').setDescription(about.check))
  .addSubcommand((sub) =>
    sub
      .setName('language')
      .setDescription(about.language)
      .addStringOption((option) =>
        option
          .setName('language')
          .setDescription(about.whichLanguage)
          .setRequired(true)
          .addChoices(languages.map((value) => ({ name: languageNames[value], value }))),
      ),
  )
  .addSubcommand((sub) =>
    sub
      .setName('timezone')
      .setDescription(about.timezone)
      .addStringOption((option) =>
        option.setName('zone').setDescription(about.zone).setRequired(true).setAutocomplete(true),
      ),
  )
  .addSubcommand((sub) =>
    sub
      .setName('quiet')
      .setDescription(about.quiet)
      .addStringOption((option) => option.setName('hours').setDescription(about.hours).setRequired(true)),
  )
  .addSubcommand((sub) =>
    sub
      .setName('hosts')
      .setDescription(about.hosts)
      .addRoleOption((option) => option.setName('role').setDescription(about.role)),
  );
for (const upload of uploads) data.addSubcommand((sub) => addUploadOptions(sub, upload));
data.addSubcommand((sub) =>
  sub
    .setName('history')
    .setDescription(about.history)
    .addIntegerOption((option) =>
      option
        .setName('days')
        .setDescription(about.days)
        .setRequired(true)
        .addChoices(keepDayChoices.map((value) => ({ name: String(value), value }))),
    ),
);

export const setup: Command = {
  data,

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
