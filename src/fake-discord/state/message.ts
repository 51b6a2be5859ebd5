import { Intent } from '../gateway/intents.js';
import { type AllowedMentions, type Embed, LOADING, SILENT } from '../limits/message.js';
import { buttonsOf } from '../reading.js';
import { pingsOf } from './mentions.js';
import { messageEventPayload } from './message-payload.js';
import type { Channel, Contents, Message, Push } from './model.js';
import { botSees } from './permissions.js';
import { countBefore } from './snowflakes.js';
import type { World } from './world.js';

type Allowed = AllowedMentions | null | undefined;

export interface Draft extends Partial<Pick<Message, 'ephemeralFor' | 'interaction' | 'replyTo' | 'pinOf' | 'flags'>> {
  channel: Channel;
  authorId: string;
  contents: Contents;
  allowedMentions?: Allowed;
}

export function postMessage(world: World, draft: Draft): Message {
  const { channel, authorId, ephemeralFor, interaction, replyTo } = draft;
  const message: Message = {
    id: world.ids.next(),
    channel,
    authorId,
    ...draft.contents,
    ephemeralFor,
    createdAt: world.now(),
    interaction,
    replyTo,
    pinOf: draft.pinOf,
    reactions: new Set(),
    pinned: false,
    buttonIds: new Set(),
    pings: [],
    push: undefined,
    flags: draft.flags ?? 0,
    edits: 0,
    editedAt: undefined,
    deleted: false,
  };
  if (channel.archived && !ephemeralFor) channel.archive(false);
  world.messages.set(message.id, message);
  listFor(message).push(message);
  absorb(world, message, draft.allowedMentions);
  message.push = pushOf(message);
  publish(world, 'create', message);
  return message;
}

function pushOf({ channel, authorId, ephemeralFor, flags, pings, content }: Message): Push | undefined {
  const to = (channel.recipient ? [channel.recipient.id] : pings).filter((id) => id !== authorId);
  return flags & SILENT || ephemeralFor || to.length === 0 ? undefined : { to, preview: content };
}

export function editMessage(world: World, message: Message, contents: Contents, allowedMentions: Allowed): void {
  Object.assign(message, contents);
  message.flags &= ~LOADING;
  message.edits++;
  message.editedAt = world.now();
  absorb(world, message, allowedMentions);
  publish(world, 'edit', message);
}

/** An update that is no edit: the time of the last edit stays. */
export function addPreview(world: World, message: Message, preview: Embed): void {
  message.embeds = [preview];
  publish(world, 'edit', message);
}

export function deleteMessage(world: World, message: Message): void {
  if (message.deleted) return;
  message.deleted = true;
  world.messages.delete(message.id);
  const list = listFor(message);
  list.splice(countBefore(list, message.id), 1);
  publish(world, 'delete', message);
}

function listFor({ channel, ephemeralFor }: Message): Message[] {
  if (!ephemeralFor) return channel.messages;
  const list = channel.ephemerals.get(ephemeralFor) ?? [];
  channel.ephemerals.set(ephemeralFor, list);
  return list;
}

function absorb(world: World, message: Message, allowedMentions: Allowed): void {
  message.pings = pingsOf(world, message, allowedMentions);
  for (const file of message.attachments) world.files.set(file.id, file);
  for (const { customId, disabled } of buttonsOf(message)) {
    if (customId && !disabled) message.buttonIds.add(customId);
  }
  const { channel } = message;
  if (channel.kind !== 'thread') return;
  if (channel.variant === 'private' && !channel.botJoined && message.pings.includes(world.botId)) {
    channel.botJoined = true;
    channel.announce('CREATE');
  }
  for (const id of message.pings) if (world.people.has(id)) channel.threadMembers.add(id);
}

const EVENTS = { create: 'MESSAGE_CREATE', edit: 'MESSAGE_UPDATE', delete: 'MESSAGE_DELETE' } as const;

function publish(world: World, kind: keyof typeof EVENTS, message: Message): void {
  const { channel } = message;
  if (message.authorId === world.botId) world.sightings.addMessage(kind, message);
  // Discord reports an ephemeral message as though it were a DM.
  const guild = message.ephemeralFor ? undefined : channel.guild;
  if (!guild || botSees(channel)) {
    world.gateway.emit(EVENTS[kind], guild ? Intent.guildMessages : Intent.directMessages, guild, (withContent) =>
      kind === 'delete'
        ? { id: message.id, channel_id: channel.id, guild_id: guild?.id }
        : messageEventPayload(world, message, guild, withContent),
    );
  }
  world.changed({ kind, channel, message });
}
