import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType as Context,
  type Interaction,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import type { Call } from '../controls/control.js';
import type { Cost } from '../controls/costs.js';
import type { Words } from '../controls/words/index.js';
import type { Reply } from '../discord/responder.js';
import type { Setting } from '../games/settings.js';
import type { Suggestion } from '../lib/suggestions.js';
import type { ServerSettings } from '../match/state/server.js';

export interface CommandCall<I extends Interaction = ChatInputCommandInteraction> extends Call<I> {
  /** In a DM, the defaults in the person's language. */
  server: ServerSettings;
  words: Words;
}

export interface Command {
  data: Definition;
  /** What using it takes from a person's allowance, by subcommand. A click by default. */
  costs?: Record<string, Cost>;
  /** Likewise for each list that it suggests. */
  suggestCost?: Cost;
  execute(call: CommandCall): Promise<Reply>;
  suggest?(call: CommandCall<AutocompleteInteraction>): Promise<Suggestion[]>;
}

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;
export type Option = APIApplicationCommandBasicOption;
type Subcommand = APIApplicationCommandSubcommandOption;

function maker<T extends Option['type']>(type: T) {
  return (name: string, description: string, more: Partial<Extract<Option, { type: T }>> = {}) =>
    ({ type, name, description, required: false, ...more }) as Option;
}

export const option = {
  string: maker(Type.String),
  integer: maker(Type.Integer),
  boolean: maker(Type.Boolean),
  user: maker(Type.User),
  role: maker(Type.Role),
  attachment: maker(Type.Attachment),
};

export const suggested = { autocomplete: true, max_length: 100 } as const;

export function subcommand(name: string, description: string, ...options: Option[]): Subcommand {
  return { type: Type.Subcommand, name, description, options };
}

export function slash(name: string, description: string, options: (Option | Subcommand)[] = []): Definition {
  // Left out, it follows the portal, and could offer the command in servers that the bot is not in.
  const integration_types = [ApplicationIntegrationType.GuildInstall];
  return { type: 1, name, description, options, contexts: [Context.Guild], integration_types };
}

export function alsoInDms(command: Definition): Definition {
  return { ...command, contexts: [Context.Guild, Context.BotDM] };
}

export function needing(permission: bigint, command: Definition): Definition {
  return { ...command, default_member_permissions: String(permission) };
}

export function settingOption(setting: Setting): Option {
  const { key, hint } = setting;
  if (setting.kind === 'flag') return option.boolean(key, hint);
  if (setting.kind === 'number') return option.integer(key, hint, { min_value: setting.min, max_value: setting.max });
  if (setting.kind !== 'choice') return option.string(key, hint, suggested);
  return option.string(key, hint, { choices: setting.choices.map(({ value, label }) => ({ name: label, value })) });
}
