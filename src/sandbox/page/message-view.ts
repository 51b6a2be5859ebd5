import {
  ACTION_ROW,
  BUTTON,
  type Button,
  type Select,
  STRING_SELECT,
  USER_SELECT,
} from '../../fake-discord/limits/components.js';
import {
  CONTAINER,
  FILE,
  GALLERY,
  type Part,
  SEPARATOR,
  TEXT_DISPLAY,
  UPLOAD,
} from '../../fake-discord/limits/layout.js';
import { COMPONENTS_V2, LOADING } from '../../fake-discord/limits/message.js';
import { textOf, titleOf } from '../../fake-discord/reading.js';
import type { StandIn } from '../../fake-discord/stand-in.js';
import type { Attachment, Channel, Guild, Message } from '../../fake-discord/state/model.js';
import { BOT_NAME } from '../../fake-discord/state/payloads.js';
import type { ButtonControl, ChoiceView, FileView, MessageView, Named, PartView, SelectControl } from './protocol.js';
import type { PageHost, Visit } from './visit.js';

const STYLES = ['primary', 'plain', 'success', 'danger', 'plain'];

export function asChoices(items: readonly Named[]): ChoiceView[] {
  return items.map(({ id, name }) => ({ label: name, value: id }));
}

export function channelsOf(guild: Guild): Channel[] {
  return guild.channels.flatMap((channel) => [channel, ...channel.threads]);
}

function withEmoji({ label, emoji }: Pick<Button, 'label' | 'emoji'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function buttonControl(button: Button): ButtonControl {
  return {
    kind: 'button',
    id: button.custom_id ?? '',
    label: withEmoji(button),
    style: STYLES[button.style - 1] ?? 'plain',
    url: button.url ?? undefined,
    disabled: Boolean(button.disabled),
  };
}

export function selectChoices(select: Select, discord: StandIn, guild: Guild): ChoiceView[] {
  if (select.type !== STRING_SELECT) return asChoices(select.type === USER_SELECT ? discord.people : channelsOf(guild));
  return select.options.map((option) => ({
    label: withEmoji(option),
    value: option.value,
    description: option.description ?? undefined,
    chosen: Boolean(option.default),
  }));
}

function selectControl(select: Select, discord: StandIn, guild: Guild): SelectControl {
  return {
    kind: 'select',
    id: select.custom_id,
    label: select.placeholder || 'Make a selection',
    choices: selectChoices(select, discord, guild),
    least: select.min_values ?? 1,
    most: select.max_values ?? 1,
    disabled: Boolean(select.disabled),
  };
}

function fileView({ id, filename, description, contentType, data }: Attachment, folder: string): FileView {
  return {
    name: filename,
    url: `${folder}/${id}`,
    description: description ?? filename,
    bytes: data.length,
    // Discord offers an SVG as a file, and does not draw it.
    isPicture: /^image\/(png|jpeg|gif)$/.test(contentType),
    spoiler: filename.startsWith('SPOILER_'),
  };
}

/** A picture at any other address is left out, since the page loads nothing from the network. */
function uploadAt(url: string, files: FileView[]): FileView[] {
  return files.filter(({ name }) => url === UPLOAD + name).slice(0, 1);
}

function partView(part: Part, files: FileView[], host: PageHost): PartView {
  switch (part.type) {
    case TEXT_DISPLAY:
      return { kind: 'text', text: part.content };
    case SEPARATOR:
      return { kind: 'separator', line: part.divider !== false };
    case FILE:
      return { kind: 'files', files: uploadAt(part.file.url, files).map((file) => ({ ...file, isPicture: false })) };
    case GALLERY: {
      const pictures = part.items.flatMap(({ media, description, spoiler }) =>
        uploadAt(media.url, files).map((file) => ({
          ...file,
          description: description ?? file.name,
          spoiler: spoiler === true,
        })),
      );
      return { kind: 'files', files: pictures };
    }
    case ACTION_ROW: {
      const controls = part.components.map((it) =>
        it.type === BUTTON ? buttonControl(it) : selectControl(it, host.discord, host.guild),
      );
      return { kind: 'row', controls };
    }
    case CONTAINER: {
      const colour =
        typeof part.accent_color === 'number' ? `#${part.accent_color.toString(16).padStart(6, '0')}` : undefined;
      return { kind: 'card', colour, parts: part.components.map((each) => partView(each, files, host)) };
    }
  }
}

/** Embeds are not drawn, since the bot sends none. */
function partsOf({ content, flags, components }: Message, files: FileView[], host: PageHost): PartView[] {
  const parts = components.map((part) => partView(part, files, host));
  if (files.length > 0 && !(flags & COMPONENTS_V2)) parts.unshift({ kind: 'files', files });
  return content ? [{ kind: 'text', text: content }, ...parts] : parts;
}

export function messageView(message: Message, { person, shared }: Visit): MessageView {
  const { discord } = shared.host;
  const { id, authorId, interaction, replyTo } = message;
  const nameOf = (userId: string): string => discord.people.find((each) => each.id === userId)?.name ?? BOT_NAME;
  const files = message.attachments.map((file) => fileView(file, `/files/${person.id}/${id}`));
  return {
    id,
    author: { id: authorId, name: nameOf(authorId) },
    at: message.createdAt,
    cause: interaction?.label.startsWith('/') ? `${interaction.person.name} used ${interaction.label}` : undefined,
    sourceId: interaction?.source?.id,
    replyTo: replyTo && {
      author: nameOf(replyTo.authorId),
      excerpt: titleOf(replyTo) || (textOf(replyTo).replace(/^-# /, '').split('\n')[0] ?? ''),
    },
    isPrivate: message.ephemeralFor !== undefined,
    thinking: (message.flags & LOADING) !== 0,
    edited: message.edits > 0,
    pingsMe: message.pings.includes(person.id) || message.pings.includes('everyone'),
    parts: partsOf(message, files, shared.host),
    threadId: message.channel.threads.find((thread) => thread.id === id)?.id,
  };
}
