import { BUTTON, type Button, type Select, STRING_SELECT, USER_SELECT } from '../../fake-discord/limits/components.js';
import { type Embed, LOADING } from '../../fake-discord/limits/message.js';
import { textOf } from '../../fake-discord/reading.js';
import type { StandIn } from '../../fake-discord/stand-in.js';
import type { Attachment, Channel, Guild, Message } from '../../fake-discord/state/model.js';
import { BOT_NAME } from '../../fake-discord/state/payloads.js';
import type { ButtonControl, ChoiceView, EmbedView, FileView, MessageView, Named, SelectControl } from './protocol.js';
import type { Visit } from './visit.js';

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
function embedView(embed: Embed, files: FileView[]): EmbedView {
  const wanted = [embed.thumbnail?.url, embed.image?.url];
  return {
    colour: typeof embed.color === 'number' ? `#${embed.color.toString(16).padStart(6, '0')}` : undefined,
    author: embed.author?.name,
    title: embed.title ?? undefined,
    description: embed.description ?? undefined,
    fields: embed.fields ?? [],
    pictures: files.filter(({ name, isPicture }) => isPicture && wanted.includes(`attachment://${name}`)),
    footer: embed.footer?.text,
    at: embed.timestamp ? Date.parse(embed.timestamp) : undefined,
  };
}

export function messageView(message: Message, { person, shared }: Visit): MessageView {
  const { discord, guild } = shared.host;
  const { id, authorId, interaction, replyTo } = message;
  const nameOf = (userId: string): string => discord.people.find((each) => each.id === userId)?.name ?? BOT_NAME;
  const files = message.attachments.map((file) => fileView(file, `/files/${person.id}/${id}`));
  const embeds = message.embeds.map((embed) => embedView(embed, files));
  return {
    id,
    author: { id: authorId, name: nameOf(authorId) },
    at: message.createdAt,
    cause: interaction?.label.startsWith('/') ? `${interaction.person.name} used ${interaction.label}` : undefined,
    sourceId: interaction?.source?.id,
    replyTo: replyTo && { author: nameOf(replyTo.authorId), excerpt: textOf(replyTo).split('\n')[0] ?? '' },
    isPrivate: message.ephemeralFor !== undefined,
    thinking: (message.flags & LOADING) !== 0,
    edited: message.edits > 0,
    pingsMe: message.pings.includes(person.id) || message.pings.includes('everyone'),
    content: message.content,
    embeds,
    files: files.filter((file) => !embeds.some(({ pictures }) => pictures.includes(file))),
    rows: message.components.map((row) =>
      row.components.map((it) => (it.type === BUTTON ? buttonControl(it) : selectControl(it, discord, guild))),
    ),
    threadId: message.channel.threads.find((thread) => thread.id === id)?.id,
  };
}
