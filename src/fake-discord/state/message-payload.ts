import { type Component, everyComponent, FILE, GALLERY, type Part, UPLOAD } from '../limits/layout.js';
import type { Embed } from '../limits/message.js';
import { type Attachment, type Guild, type Message, noContents } from './model.js';
import { CHANNEL_TYPES, isoTime, memberOf, memberPayload, userPayload } from './payloads.js';
import type { World } from './world.js';

const PIN_NOTICE = 6;
const REPLY = 19;
const COMMAND_REPLY = 20;

export function attachmentPayload({ id, filename, description, contentType, url, data }: Attachment): object {
  return { id, filename, description, content_type: contentType, url, proxy_url: url, size: data.length };
}

function isReadable({ botId, application }: World, message: Message, withContent: boolean): boolean {
  const { authorId, channel, pings, replyTo, content } = message;
  if (authorId === botId || !channel.guild || (withContent && application.messageContent)) return true;
  // The ping of a reply does not open it if the reply is to an interaction response.
  return pings.includes(botId) && (!replyTo?.interaction || new RegExp(`<@!?${botId}>`).test(content));
}

/** Over REST, the portal's switch alone opens the content. A gateway session must also have asked for the intent. */
export function messagePayload(world: World, message: Message, withContent = true): object {
  const { replyTo } = message;
  const referenced_message = replyTo && (replyTo.deleted ? null : ownFields(world, replyTo, withContent));
  return { ...ownFields(world, message, withContent), referenced_message };
}

function ownFields(world: World, message: Message, withContent: boolean): object {
  const { channel, interaction, replyTo, pings } = message;
  const { content, embeds, components, attachments } = isReadable(world, message, withContent) ? message : noContents();
  const about = replyTo ?? message.pinOf;
  const isUser = (id: string): boolean => id === world.botId || world.people.has(id);
  return {
    id: message.id,
    type: typeOf(message),
    channel_id: channel.id,
    author: userPayload(world, message.authorId),
    content,
    embeds: embeds.map((embed) => embedPayload(embed, attachments)),
    components: componentsPayload(components, attachments),
    attachments: attachments.map(attachmentPayload),
    timestamp: isoTime(message.createdAt),
    edited_timestamp: message.editedAt === undefined ? null : isoTime(message.editedAt),
    flags: message.flags,
    tts: false,
    pinned: message.pinned,
    mention_everyone: pings.includes('everyone'),
    mentions: pings.filter(isUser).map((id) => userPayload(world, id)),
    mention_roles: pings.filter((id) => id !== 'everyone' && !isUser(id)),
    message_reference: about && { type: 0, message_id: about.id, channel_id: channel.id },
    webhook_id: interaction && world.botId,
    application_id: interaction && world.botId,
    interaction_metadata: interaction && {
      id: interaction.id,
      type: interaction.type,
      user: userPayload(world, interaction.person.id),
      authorizing_integration_owners: { 0: channel.guild?.id ?? '0' },
    },
  };
}

export function messageEventPayload(
  world: World,
  message: Message,
  guild: Guild | undefined,
  withContent: boolean,
): object {
  const member = guild && memberOf(world, guild, message.authorId);
  return {
    ...messagePayload(world, message, withContent),
    channel_type: CHANNEL_TYPES[message.channel.kind],
    guild_id: guild?.id,
    member: member && memberPayload(member),
  };
}

function typeOf({ replyTo, pinOf, interaction }: Message): number {
  if (pinOf) return PIN_NOTICE;
  if (replyTo) return REPLY;
  return interaction && !interaction.source ? COMMAND_REPLY : 0;
}

function served({ url }: { url: string }, attachments: readonly Attachment[]): object {
  const upload = attachments.find(({ filename }) => url === UPLOAD + filename);
  return { url: upload?.url ?? url, proxy_url: upload?.url ?? url, attachment_id: upload?.id };
}

function embedPayload(embed: Embed, attachments: readonly Attachment[]): object {
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((it) => (it ? served(it, attachments) : undefined));
  return { ...embed, type: 'rich', image, thumbnail };
}

/** A component that was given no id gets the lowest that is free. */
function componentsPayload(parts: readonly Part[], attachments: readonly Attachment[]): object[] {
  const taken = new Set(everyComponent(parts).map(({ id }) => id));
  let last = 0;
  const freeId = (): number => (taken.has(++last) ? freeId() : last);
  const payload = (it: Component): object => ({
    ...it,
    id: it.id || freeId(),
    ...('components' in it && { components: it.components.map(payload) }),
    ...(it.type === FILE && { file: served(it.file, attachments) }),
    ...(it.type === GALLERY && {
      items: it.items.map((item) => ({ ...item, media: served(item.media, attachments) })),
    }),
  });
  return parts.map(payload);
}
