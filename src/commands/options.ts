import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  type SlashCommandBuilder,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import type { Setting } from '../games/settings.js';
import type { Command } from './command.js';

export type Option = APIApplicationCommandBasicOption;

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

export function subcommand(
  name: string,
  description: string,
  ...options: Option[]
): APIApplicationCommandSubcommandOption {
  return { type: Type.Subcommand, name, description, options };
}

export function withOptions(
  command: SlashCommandBuilder,
  options: (Option | APIApplicationCommandSubcommandOption)[],
): Command['data'] {
  return { name: command.name, toJSON: () => ({ ...command.toJSON(), options }) };
}

export function settingOption(setting: Setting): Option {
  const { key, hint } = setting;
  if (setting.kind === 'flag') return option.boolean(key, hint);
  if (setting.kind === 'number') return option.integer(key, hint, { min_value: setting.min, max_value: setting.max });
  if (setting.kind !== 'choice') return option.string(key, hint, { max_length: 100 });
  return option.string(key, hint, { choices: setting.choices.map(({ value, label }) => ({ name: label, value })) });
}
