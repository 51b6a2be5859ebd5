import { Intent } from '../gateway/intents.js';
import { deleteMessage } from './message.js';
import type { Channel } from './model.js';
import { gatewayChannelPayload } from './payloads.js';
import { bitsOf, botSees } from './permissions.js';
import type { World } from './world.js';

type Placement = Pick<
  Channel,
  'kind' | 'variant' | 'name' | 'audienceId' | 'guild' | 'parent' | 'recipient' | 'ownerId'
>;

export function newChannel(world: World, place: Placement, id = world.ids.next()): Channel {
  const { kind, guild, parent, audienceId } = place;
  const bits = { allow: 0n, deny: 0n };
  const overwrite = (allow: bigint, deny: bigint): void => {
    if (kind !== 'text') throw new Error('Only a text channel has permissions; a thread inherits them');
    Object.assign(bits, { allow, deny });
    channel.announce('UPDATE');
  };
  const channel: Channel = {
    id,
    ...place,
    createdAt: world.now(),
    threads: [],
    messages: [],
    ephemerals: new Map(),
    threadMembers: new Set(),
    botJoined: false,
    botOverwrite: bits,
    archived: false,
    deleted: false,
    addThread(name, { ownerId = guild?.ownerId, id, variant } = {}) {
      if (kind !== 'text' || place.variant) throw new Error('Only a text channel can hold threads');
      const thread = newChannel(
        world,
        { kind: 'thread', variant, name, guild, parent: channel, ownerId, audienceId },
        id,
      );
      channel.threads.push(thread);
      thread.announce('CREATE');
      return thread;
    },
    denyBot: (...names) => overwrite(bits.allow & ~bitsOf(names), bits.deny | bitsOf(names)),
    allowBot: (...names) => overwrite(bits.allow | bitsOf(names), bits.deny & ~bitsOf(names)),
    archive(archived = true) {
      if (kind !== 'thread') throw new Error('Only a thread can be archived');
      if (channel.archived === archived) return;
      channel.archived = archived;
      channel.announce('UPDATE');
    },
    delete() {
      if (kind === 'dm') throw new Error('A DM cannot be deleted');
      if (channel.deleted) return;
      for (const thread of [...channel.threads]) thread.delete();
      channel.deleted = true;
      world.channels.delete(id);
      const siblings = parent?.threads ?? guild?.channels ?? [];
      siblings.splice(siblings.indexOf(channel), 1);
      channel.announce('DELETE');
    },
    deleteMessage(message) {
      if (message.channel !== channel) throw new Error(`That message is not in ${channel.name}`);
      deleteMessage(world, message);
    },
    announce(what) {
      const isThread = kind === 'thread';
      if (!isThread || botSees(channel)) {
        world.gateway.emit(`${isThread ? 'THREAD' : 'CHANNEL'}_${what}`, Intent.guilds, guild, () => ({
          ...gatewayChannelPayload(world, channel),
          newly_created: isThread && what === 'CREATE' ? true : undefined,
        }));
      }
      world.changed({ kind: 'channel', channel });
    },
  };
  world.channels.set(id, channel);
  return channel;
}
