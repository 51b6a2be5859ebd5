import type { Choice } from '../limits/command.js';
import type { Part } from '../limits/layout.js';
import type { Embed } from '../limits/message.js';
import type { Modal } from '../limits/modal.js';
import type { PermissionName } from './permissions.js';

// These refer to one another, so they are declared together, below the code that makes and changes them.

export type MemberPermission = 'ManageGuild' | 'ManageEvents' | 'Administrator';

export interface Member {
  roleIds: string[];
  permissions: bigint;
  joinedAt: number;
  timedOutUntil?: number;
}

export interface Role {
  id: string;
  permission: MemberPermission;
}

export interface User {
  readonly id: string;
  readonly name: string;
  readonly dm: Channel;
  readonly guilds: Set<Guild>;
  /** By audience. A newcomer can scroll back, so only leaving sets a bound. */
  readonly readsUntil: Map<string, number>;
  readonly sharesGuildWithBot: boolean;
  dmRefusal: 50007 | 50278 | undefined;
}

/** What the developer portal holds. */
export interface Application {
  ownerId?: string;
  team?: boolean;
  privacyPolicyUrl?: string;
  /** The portal's switch for the Message Content intent. */
  messageContent?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Nobody in the world, so that no person gains an owner's powers by accident. */
  readonly ownerId: string;
  readonly roles: readonly Role[];
  /** The managed role that bears the bot's name, which people pick by mistake for the bot. */
  readonly botRoleId: string;
  readonly botMember: Member;
  /** Text channels that still exist; threads are listed under them. */
  readonly channels: Channel[];
  readonly members: Map<string, Member>;
  hasBot: boolean;
  /** False during an outage of this one server, in which none of its events are sent. */
  available: boolean;
  setAvailable(available: boolean): void;
  addChannel(name: string, variant?: 'voice'): Channel;
  /** Calling it again for a member replaces their permissions. */
  addMember(person: User, options?: { permissions?: readonly MemberPermission[] }): void;
  timeOut(person: User, until: number): void;
  removeMember(person: User): void;
  addBot(): void;
  removeBot(): void;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'thread' | 'dm';
  /** A voice channel's chat, or a private thread. */
  readonly variant?: 'voice' | 'private';
  readonly guild?: Guild;
  readonly parent?: Channel;
  readonly recipient?: User;
  readonly ownerId?: string;
  /** The guild or person that can read it. */
  readonly audienceId: string;
  readonly createdAt: number;
  readonly threads: Channel[];
  /** Neither ephemeral nor deleted, oldest first. */
  readonly messages: Message[];
  readonly ephemerals: Map<string, Message[]>;
  readonly threadMembers: Set<string>;
  /** Whether the bot is a member of this private thread. A mention makes it one. */
  botJoined: boolean;
  readonly botOverwrite: { allow: bigint; deny: bigint };
  name: string;
  archived: boolean;
  deleted: boolean;
  /** A thread started from a message takes that message's id. */
  addThread(name: string, options?: { ownerId?: string; id?: string; variant?: 'private' }): Channel;
  denyBot(...names: PermissionName[]): void;
  allowBot(...names: PermissionName[]): void;
  archive(archived?: boolean): void;
  delete(): void;
  deleteMessage(message: Message): void;
  announce(what: 'CREATE' | 'UPDATE' | 'DELETE'): void;
}

export interface Attachment {
  id: string;
  filename: string;
  description: string | undefined;
  contentType: string;
  url: string;
  data: Buffer;
}

export interface Contents {
  content: string;
  embeds: Embed[];
  components: Part[];
  attachments: Attachment[];
}

/** The notification that a new message makes. No edit changes it, or makes another. */
export interface Push {
  /** Those who are pinged, or the reader of a DM. */
  to: string[];
  /** Only the content counts: a Components V2 message previews as empty, and an embed may. */
  preview: string;
}

export interface Message extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly authorId: string;
  readonly ephemeralFor: string | undefined;
  readonly createdAt: number;
  /** The interaction whose token made it. */
  readonly interaction: Interaction | undefined;
  readonly replyTo: Message | undefined;
  /** Set on the notice that Discord posts of a pin. */
  readonly pinOf: Message | undefined;
  /** The bot’s own. */
  readonly reactions: Set<string>;
  pinned: boolean;
  /** Every button that could ever be pressed on it, which a phone that has not refreshed may still show. */
  readonly buttonIds: Set<string>;
  /** User and role ids, or 'everyone', as of the latest version. */
  pings: string[];
  /** Undefined if it was silent or private, or was for nobody in particular. */
  push: Push | undefined;
  flags: number;
  edits: number;
  editedAt: number | undefined;
  deleted: boolean;
}

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

export interface Answer {
  acknowledged: boolean;
  /** Real milliseconds until the acknowledgement, or until the person gave up. */
  ackMs: number;
  deferred: boolean;
  /** The reply, or the updated message. */
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  text: string;
  /** Ephemeral, a modal, or in a DM. */
  private: boolean;
  channel: Channel;
  /** The message whose component was used. */
  source?: Message;
}

export interface Gesture {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  /** Names it in a violation. */
  label: string;
  channel: Channel;
  data: object;
  source?: Message | undefined;
  /** The option type that autocomplete choices must have. */
  choiceType?: number | undefined;
}

export interface Interaction extends Readonly<Gesture> {
  readonly id: string;
  readonly token: string;
  readonly person: User;
  readonly acknowledged: boolean;
  readonly tokenExpired: boolean;
  /** What `@original` names. */
  original?: Message;
  /** Set once something outside the bot's control may explain a late, missing or second acknowledgement. */
  excused: boolean;
  /** Whether the 3 s passed unacknowledged. The first call to find so records the violation. */
  missedDeadline(): boolean;
  acknowledge(): void;
  defer(): void;
  settle(shown?: Pick<Answer, 'message' | 'modal' | 'choices'>): void;
}

export function noContents(): Contents {
  return { content: '', embeds: [], components: [], attachments: [] };
}
