import { ChannelType, type Guild, type TextChannel } from 'discord.js';
import { welcomeCard } from '../controls/lobby/welcome.js';
import { lackingToPlay } from '../discord/permissions.js';
import { DAY, SECOND } from '../lib/time/units.js';
import { toRows } from '../runtime/outbox/rows.js';
import type { Runtime } from '../runtime/runtime.js';
import { serverSettings, toStored } from '../runtime/servers.js';
import { claimWelcome, welcomesFrom } from '../store/servers.js';

/** After this long, a welcome would come out of nowhere. */
const FRESH_MS = 3 * DAY;
/** The bot knows Discord's time only to the second. */
const CLOCK_SLACK = 10 * SECOND;

/** Somewhere that the card's buttons can open a game: best where everyone may write, and then Discord's own choice. */
function channelFor(guild: Guild): TextChannel | undefined {
  const { me } = guild.members;
  const worth = (channel: TextChannel): number => {
    const everyone = channel.permissionsFor(guild.roles.everyone);
    const open = everyone.has('ViewChannel') ? 1 + Number(everyone.has('SendMessages')) : 0;
    return 2 * open + Number(channel.id === guild.systemChannelId);
  };
  return [...guild.channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => me && lackingToPlay(channel.permissionsFor(me), channel).length === 0)
    .filter(({ id }) => id !== guild.rulesChannelId && id !== guild.publicUpdatesChannelId)
    .sort((a, b) => worth(b) - worth(a) || a.rawPosition - b.rawPosition)[0];
}

/** For a server that the bot has just been added to. With nowhere to write, it is left for `welcomeIfOwed`. */
export async function welcome(runtime: Runtime, guild: Guild): Promise<void> {
  const { store, now } = runtime;
  const channel = guild.available && now() - guild.joinedTimestamp < FRESH_MS && channelFor(guild);
  if (!channel) return;
  const server = await serverSettings(store, guild.id);
  const message = { how: 'send', to: { channelId: channel.id }, post: { card: welcomeCard(server.language) } } as const;
  const rows = toRows(runtime, [message], { gameId: null, guildId: guild.id });
  if (await claimWelcome(store, guild.id, toStored(server), now(), rows)) runtime.wakeOutbox();
}

/** For servers that added the bot while it was down, or gave it nowhere to write at first. */
export async function welcomeIfOwed(runtime: Runtime, guilds: Iterable<Guild>): Promise<void> {
  const since = (await welcomesFrom(runtime.store, runtime.now())) + CLOCK_SLACK;
  for (const guild of guilds) if (guild.joinedTimestamp > since) await welcome(runtime, guild);
}
