import { createLog } from '../../src/bot/log.js';
import type { Channel, Person, StandIn } from '../../src/fake-discord/index.js';
import type { Values } from '../../src/games/settings.js';
import { range } from '../../src/lib/lists.js';
import { secureRandom } from '../../src/lib/random.js';
import { startClock } from '../../src/match/play/downtime.js';
import type { Draft } from '../../src/match/play/draft.js';
import { start } from '../../src/match/play/lobby.js';
import { limits } from '../../src/match/state/limits.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { defaultServer } from '../../src/match/state/server.js';
import { Queue } from '../../src/runtime/queue.js';
import { toStored } from '../../src/runtime/servers.js';
import { ensureServer } from '../../src/store/servers.js';
import type { Store } from '../../src/store/store.js';

export const PLAYERS = 10;

export interface Venue {
  channel: Channel;
  players: { id: string; name: string }[];
}

export function addChannels(discord: StandIn, count: number): Channel[] {
  const guilds = range(Math.ceil(count / limits.gamesPerServer)).map((index) => discord.addGuild(`Server ${index}`));
  return range(count).flatMap((index) => guilds[index % guilds.length]?.addChannel(`game-${index}`) ?? []);
}

export function addPlayers(
  discord: StandIn,
  channel: Channel,
  count: number = PLAYERS,
): { channel: Channel; players: Person[] } {
  const players = range(count).map((seat) => discord.addPerson(`Player ${seat + 1}`));
  for (const person of players) channel.guild?.addMember(person);
  return { channel, players };
}

/** Deals a ten-player economy at each venue with the bot's own code, straight into its database. */
export async function seedGames(
  store: Store,
  venues: Venue[],
  adjust: (draft: Draft) => void = () => {},
  values: Values = { early: false },
): Promise<void> {
  const services = {
    store,
    log: createLog('warn'),
    now: Date.now,
    gatherMs: 0,
    random: secureRandom,
    shards: { ids: [0], count: 1 },
  };
  const queue = new Queue(services, () => {});
  const server = defaultServer();
  for (const id of new Set(venues.map(({ channel }) => channel.guild?.id ?? '')))
    await ensureServer(store, id, toStored(server));
  await Promise.all(
    venues.map(({ channel, players }) => {
      const venue = { guildId: channel.guild?.id ?? '', guildName: 'Server', channelId: channel.id, threads: true };
      return queue.create(newLobby({ kind: 'economy', venue, server, host: null }, Date.now()), (draft) => {
        Object.assign(draft.match, {
          values: { ...values },
          seats: players.map(({ id, name }) => newPlayer(id, name)),
        });
        start(draft);
        startClock(draft);
        adjust(draft);
      });
    }),
  );
}
