import { type OptionValue, type OptionValues, whyNotOffered } from '../../fake-discord/client/command-input.js';
import { type CommandOption, isBranch, OptionType } from '../../fake-discord/limits/command.js';
import { LABEL, type Modal, TEXT_INPUT } from '../../fake-discord/limits/modal.js';
import { asChoices, channelsOf, selectChoices } from './message-view.js';
import type { ChoiceView, CommandView, Entries, Entry, FieldView, ModalView, Named } from './protocol.js';
import type { PageHost, Visit } from './visit.js';

interface Leaf {
  path: string;
  description: string;
  options: CommandOption[];
}

const KINDS: Partial<Record<number, FieldView['kind']>> = {
  [OptionType.string]: 'line',
  [OptionType.integer]: 'integer',
  [OptionType.number]: 'number',
  [OptionType.attachment]: 'file',
};

const ROLE_NAMES = { ManageGuild: 'Manage Server', ManageEvents: 'Manage Events', Administrator: 'Administrator' };

export function rolesOf({ guild }: PageHost): Named[] {
  return guild.roles.map(({ id, permission }) => ({ id, name: ROLE_NAMES[permission] }));
}

function leavesOf(branch: Pick<CommandOption, 'name' | 'description' | 'options'>, above = ''): Leaf[] {
  const path = above + branch.name;
  const options = branch.options ?? [];
  if (options.some(isBranch)) return options.flatMap((option) => leavesOf(option, `${path} `));
  return [{ path, description: branch.description, options }];
}

function offered({ shared, person, place }: Visit): Leaf[] {
  const commands = shared.host.discord.commands.filter((command) => !whyNotOffered(command, person, place));
  return commands.flatMap((command) => leavesOf(command));
}

function choicesOf({ type, choices }: CommandOption, host: PageHost): ChoiceView[] {
  if (type === OptionType.boolean) return ['True', 'False'].map((label) => ({ label, value: label.toLowerCase() }));
  if (type === OptionType.user) return asChoices(host.discord.people);
  if (type === OptionType.role) return asChoices(rolesOf(host));
  if (type === OptionType.channel) return asChoices(channelsOf(host.guild));
  return (choices ?? []).map(({ name, value }) => ({ label: name, value: String(value) }));
}

function optionField(option: CommandOption, host: PageHost): FieldView {
  const plain = option.choices?.length ? undefined : KINDS[option.type];
  return {
    name: option.name,
    label: option.name,
    hint: option.description,
    kind: option.autocomplete ? 'suggested' : (plain ?? 'choice'),
    required: Boolean(option.required),
    choices: choicesOf(option, host),
    least: option.min_value ?? option.min_length ?? undefined,
    most: plain ? (option.max_value ?? option.max_length ?? undefined) : undefined,
  };
}

export function commandViews(visit: Visit): CommandView[] {
  return offered(visit).map(({ path, description, options }) => ({
    path,
    description,
    fields: options.map((option) => optionField(option, visit.shared.host)),
  }));
}

function optionValue(type: number, entry: Entry, { discord, guild }: PageHost): OptionValue | undefined {
  if (Array.isArray(entry)) return undefined;
  if (typeof entry === 'object') return { filename: entry.filename, data: Buffer.from(entry.base64, 'base64') };
  if (type === OptionType.boolean) return entry === 'true';
  if (type === OptionType.integer || type === OptionType.number) return Number(entry);
  if (type === OptionType.user) return discord.people.find(({ id }) => id === entry);
  if (type === OptionType.role) return guild.roles.find(({ id }) => id === entry);
  return type === OptionType.channel ? discord.channel(entry) : entry;
}

export function optionValues(visit: Visit, path: string, entries: Entries): OptionValues {
  const leaf = offered(visit).find((each) => each.path === path);
  if (!leaf) throw new Error(`/${path} is not offered here.`);
  return Object.fromEntries(
    leaf.options.map(({ name, type }) => {
      const entry = entries[name];
      return [name, entry ? optionValue(type, entry, visit.shared.host) : undefined];
    }),
  );
}

export function modalView({ title, components }: Modal, { discord, guild }: PageHost): ModalView {
  const parts = components.map((part): FieldView | string => {
    if (part.type !== LABEL) return part.content;
    const { component: it, label, description } = part;
    const common = {
      name: it.custom_id,
      label,
      hint: description ?? '',
      required: it.required !== false,
      placeholder: it.placeholder ?? undefined,
    };
    if (it.type !== TEXT_INPUT) {
      return { ...common, kind: 'choice', choices: selectChoices(it, discord, guild), most: it.max_values ?? 1 };
    }
    return {
      ...common,
      kind: it.style === 1 ? 'line' : 'paragraph',
      choices: [],
      value: it.value ?? undefined,
      least: it.min_length ?? undefined,
      most: it.max_length ?? undefined,
    };
  });
  return { title, parts };
}
