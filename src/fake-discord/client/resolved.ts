import { attachmentPayload } from '../state/message-payload.js';
import type { Attachment, Channel, Role } from '../state/model.js';
import { channelPayload, memberPayload, rolePayload, userPayload } from '../state/payloads.js';
import { bitsOf } from '../state/permissions.js';
import type { World } from '../state/world.js';

/** The `resolved` part of an interaction: the people, channels and files that its values name. */
export class Resolved {
  readonly #world: World;
  readonly #where: Channel;
  users?: Record<string, object>;
  members?: Record<string, object>;
  channels?: Record<string, object>;
  roles?: Record<string, object>;
  attachments?: Record<string, object>;

  constructor(world: World, where: Channel) {
    this.#world = world;
    this.#where = where;
  }

  user(id: string): string {
    if (!this.#world.people.has(id)) throw new Error(`${id} is not a person`);
    this.users = { ...this.users, [id]: userPayload(this.#world, id) };
    const member = this.#where.guild?.members.get(id);
    if (member) {
      this.members = { ...this.members, [id]: { ...memberPayload(member), permissions: String(member.permissions) } };
    }
    return id;
  }

  channel(id: string): string {
    const channel = this.#world.channels.get(id);
    if (!channel?.guild || channel.guild !== this.#where.guild) throw new Error(`${id} is not a channel of this guild`);
    this.channels = { ...this.channels, [id]: channelPayload(this.#world, channel) };
    return id;
  }

  role(role: Role): string {
    const position = (this.#where.guild?.roles.indexOf(role) ?? -1) + 1;
    if (position === 0) throw new Error(`${role.id} is not a role of this guild`);
    const payload = rolePayload(role.id, role.permission, bitsOf([role.permission]), position);
    this.roles = { ...this.roles, [role.id]: payload };
    return role.id;
  }

  attachment(file: Attachment): string {
    this.#world.files.set(file.id, file);
    this.attachments = { ...this.attachments, [file.id]: attachmentPayload(file) };
    return file.id;
  }
}
