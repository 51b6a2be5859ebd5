import { PermissionFlagsBits } from 'discord.js';
import { costs } from '../../controls/costs.js';
import { followRelay } from '../../controls/relay.js';
import { asLanguage, languageNames, languages } from '../../lib/language.js';
import { keepDayChoices } from '../../match/state/limits.js';
import { Refusal } from '../../match/state/refusal.js';
import type { ServerSettings } from '../../match/state/server.js';
import { changeServer } from '../../runtime/servers.js';
import { openGamesIn } from '../../store/games.js';
import { type Command, type CommandCall, needing, option, slash, subcommand, suggested } from '../command.js';
import { describe } from '../describe.js';
import { readZone, suggestZone } from '../suggest-times.js';
import { checkCard, settingsCard } from './cards.js';
import { readQuiet, suggestQuiet } from './quiet.js';
import { setUpUpload, uploads } from './upload.js';

const about = describe.setup;
const changes: Record<string, (call: CommandCall) => Partial<ServerSettings>> = {
  language: ({ interaction }) => ({ language: asLanguage(interaction.options.getString('language', true)) }),
  timezone: (call) => ({ zone: readZone(call, call.interaction.options.getString('zone', true)) }),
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
  subcommand('timezone', about.timezone, option.string('zone', about.zone, { required, ...suggested })),
  subcommand('quiet', about.quiet, option.string('hours', about.hours, { required, ...suggested })),
  subcommand('hosts', about.hosts, option.role('role', about.role)),
  ...uploads.map(({ name, describe: { command, file, standard } }) =>
    subcommand(name, command, option.attachment('file', file), option.boolean('standard', standard)),
  ),
  subcommand('relay', about.relay, option.boolean('on', about.relayOn, { required })),
  subcommand('history', about.history, option.integer('days', about.days, { required, choices: dayChoices })),
];

export const setup: Command = {
  data: needing(PermissionFlagsBits.ManageGuild, slash('setup', about.command, subcommands)),
  costs: Object.fromEntries(uploads.map(({ name }) => [name, costs.attachment])),

  async execute(call) {
    const { runtime, interaction, actor, words } = call;
    // A server can open the command to anyone, so Discord's own check is not enough.
    if (!actor.moderates) throw new Refusal(words.setup.moderatorsOnly);
    const upload = uploads.find(({ name }) => name === interaction.options.getSubcommand());
    if (upload) return setUpUpload(call, actor.moderates, upload);
    const change = changes[interaction.options.getSubcommand()];
    if (!change) return { card: checkCard(call) };
    const changed = change(call);
    const server = await changeServer(runtime.store, actor.moderates, changed);
    // Each game's cards are redrawn. One that cannot be changed still has its buttons refused.
    const games = 'relay' in changed ? await openGamesIn(runtime.store, actor.moderates) : [];
    await Promise.allSettled(games.map((id) => followRelay(runtime, id, server.relay)));
    return { card: settingsCard(server, changed) };
  },

  async suggest({ runtime, interaction, server }) {
    const { name, value } = interaction.options.getFocused(true);
    return (name === 'zone' ? suggestZone : suggestQuiet)(server, runtime.now(), value);
  },
};
