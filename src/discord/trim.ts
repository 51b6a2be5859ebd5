import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type Interaction,
  type Message,
} from 'discord.js';
import { LRUCache } from 'lru-cache';

/** discord.js passes on an edit of a DM only if it knows the channel, so those in recent use stay. */
const DM_CHANNELS_KEPT = 2000;

function isOwnEcho(client: Client, packet: GatewayDispatchPayload): boolean {
  if (packet.t !== GatewayDispatchEvents.MessageCreate && packet.t !== GatewayDispatchEvents.MessageUpdate)
    return false;
  // Its new messages in a server do matter, since they bury a board as anybody's do.
  const buries = packet.t === GatewayDispatchEvents.MessageCreate && packet.d.guild_id !== undefined;
  return packet.d.author?.id === client.user?.id && !buries;
}

/** Spares the client two things that grow with play: rebuilding the bot's own messages, and keeping every DM channel. */
export function trim(client: Client): void {
  const dms = new LRUCache<string, true>({
    max: DM_CHANNELS_KEPT,
    noDisposeOnSet: true,
    dispose: (_, id) => void client.channels.cache.delete(id),
  });
  client.on(Events.Raw, (packet: GatewayDispatchPayload) => {
    // discord.js shows a packet here before it handles it, and ignores one whose name it does not know.
    if (isOwnEcho(client, packet)) Object.assign(packet, { t: 'OWN_MESSAGE' });
  });
  for (const event of [Events.InteractionCreate, Events.MessageCreate] as const) {
    client.on(event, ({ guildId, channelId }: Interaction | Message) => {
      if (guildId === null && channelId !== null) dms.set(channelId, true);
    });
  }
}
