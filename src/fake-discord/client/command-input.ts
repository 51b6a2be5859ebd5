import { type Command, type CommandOption, isBranch, OptionType, suitsType } from '../limits/command.js';
import { MAX_FILE_BYTES, newAttachment } from '../state/attachments.js';
import { type Channel, type Gesture, InteractionType, type Role, type User } from '../state/model.js';
import { CHANNEL_TYPES } from '../state/payloads.js';
import { ALL_PERMISSIONS } from '../state/permissions.js';
import type { World } from '../state/world.js';
import { Resolved } from './resolved.js';

interface Upload {
  filename: string;
  data: Buffer;
}

export type OptionValue = string | number | boolean | User | Channel | Role | Upload;
export type OptionValues = Record<string, OptionValue | undefined>;

export interface Typed {
  path: string;
  values: OptionValues;
  /** The option being typed, which makes this an autocomplete request. */
  focused?: string;
}

/** Throws wherever Discord's own client would not let the person send the command. */
export function commandGesture(world: World, person: User, channel: Channel, typed: Typed): Gesture {
  const { path, values, focused } = typed;
  const [name = '', ...words] = path.replace(/^\//, '').split(' ');
  const command = world.commands.get(name);
  if (!command) throw new Error(`/${name} is not a registered command`);
  const obstacle = whyNotOffered(command, person, channel);
  if (obstacle) throw new Error(obstacle);
  const { branches, leaves } = descend(command, words);

  const unknown = Object.keys(values).find((key) => !leaves.some((option) => option.name === key));
  if (unknown) throw new Error(`/${path} has no option "${unknown}"`);
  const completing = leaves.find((option) => option.name === focused && option.autocomplete);
  if (focused !== undefined && !completing) throw new Error(`/${path} does not autocomplete "${focused}"`);

  const resolved = new Resolved(world, channel);
  const given = leaves.flatMap((option): object[] => {
    const { name, type } = option;
    const value = values[name];
    if (option === completing) return [{ name, type, value: String(value ?? ''), focused: true }];
    if (value !== undefined) return [{ name, type, value: wireValue(world, option, value, resolved) }];
    if (option.required && !completing) throw new Error(`/${path} requires "${name}"`);
    return [];
  });
  const options = branches.reduceRight((inner, it) => [{ name: it.name, type: it.type, options: inner }], given);
  return {
    type: completing ? InteractionType.autocomplete : InteractionType.command,
    label: completing ? `autocomplete of /${path}` : `/${path}`,
    channel,
    data: { id: command.id, name, type: 1, options, resolved },
    choiceType: completing?.type,
  };
}

/** Why Discord's client would leave the command out of this person's list, if it would. */
export function whyNotOffered(command: Command, person: User, { guild, archived }: Channel): string | undefined {
  const contexts: number[] = command.contexts ?? (command.dm_permission === false ? [0] : [0, 1]);
  if (!contexts.includes(guild ? 0 : 1)) return `/${command.name} is not offered in this context`;
  if (!(guild ? guild.hasBot : person.sharesGuildWithBot)) return 'The bot is not there to take commands';
  if (archived) return 'An archived thread takes no commands';
  const held = guild?.members.get(person.id)?.permissions;
  if (held === undefined || held === ALL_PERMISSIONS || !command.default_member_permissions) return undefined;
  const needed = BigInt(command.default_member_permissions);
  const permitted = needed !== 0n && (held & needed) === needed;
  return permitted ? undefined : `${person.name} lacks the permissions for /${command.name}`;
}

function descend(command: Command, words: string[]): { branches: CommandOption[]; leaves: CommandOption[] } {
  const branches: CommandOption[] = [];
  let level = command.options ?? [];
  for (const word of words) {
    const branch = level.find((option) => option.name === word && isBranch(option));
    if (!branch) throw new Error(`/${command.name} has no subcommand "${word}"`);
    branches.push(branch);
    level = branch.options ?? [];
  }
  if (level.some(isBranch)) throw new Error(`/${command.name} needs a subcommand`);
  return { branches, leaves: level };
}

function wireValue(world: World, option: CommandOption, value: OptionValue, resolved: Resolved): unknown {
  const { type, name } = option;
  if (typeof value === 'boolean') {
    if (type === OptionType.boolean) return value;
  } else if (typeof value !== 'object') {
    if (suitsType(value, type)) return withinBounds(option, value);
  } else if ('filename' in value) {
    if (value.data.length > MAX_FILE_BYTES) throw new Error(`"${name}" is too large to upload`);
    if (type === OptionType.attachment) return resolved.attachment(newAttachment(world, value.filename, value.data));
  } else if ('permission' in value) {
    if (type === OptionType.role) return resolved.role(value);
  } else if ('kind' in value) {
    const offered = !option.channel_types?.length || option.channel_types.includes(CHANNEL_TYPES[value.kind]);
    if (type === OptionType.channel && offered) return resolved.channel(value.id);
  } else if (type === OptionType.user) {
    return resolved.user(value.id);
  }
  throw new Error(`"${name}" does not take a value of that type`);
}

function withinBounds(option: CommandOption, value: string | number): string | number {
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    throw new Error(`${value} is not a choice of "${option.name}"`);
  }
  const inRange =
    typeof value === 'string'
      ? value.length >= (option.min_length ?? 1) && value.length <= (option.max_length ?? 6000)
      : value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
  if (!inRange) throw new Error(`"${option.name}" is out of range`);
  return value;
}
