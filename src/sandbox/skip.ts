import { readClub } from '../clubs/club.js';
import { nextStepAt } from '../clubs/draft.js';
import type { Channel, Guild } from '../fake-discord/index.js';
import type { Frozen } from '../lib/frozen.js';
import { formatLength } from '../lib/time/length.js';
import { dueAt } from '../match/play/timers.js';
import type { Match } from '../match/state/match.js';
import { closesAt } from '../match/state/time/phase.js';
import { clubsOf } from '../store/clubs.js';
import { openGamesIn } from '../store/games.js';
import type { Skipped } from './page/visit.js';
import type { Sandbox } from './sandbox.js';

interface Deadline {
  at: number;
  channelId: string;
  /** What is lost by reaching it, when it ends the game instead of moving it on. */
  loss: string | undefined;
}

function lossAt(match: Frozen<Match>): string | undefined {
  if (match.status === 'tables') return undefined;
  if (match.status !== 'running')
    return typeof match.values.start === 'number' ? undefined : 'its lobby expires, unstarted';
  const waitsForPeople = match.pause ? match.pause.why !== 'host' : closesAt(match.phase) === null;
  return waitsForPeople ? 'its game, which has no clock running, ends as abandoned' : undefined;
}

function deadlinesOf(match: Frozen<Match>): Deadline[] {
  // Whatever falls due within a phase is left out.
  const at = (match.status === 'running' && !match.pause ? closesAt(match.phase) : null) ?? dueAt(match);
  return at === null ? [] : [{ at, channelId: match.channelId, loss: lossAt(match) }];
}

function meetingsOf({ data }: { data: string }): Deadline[] {
  const club = readClub(data);
  const at = club.gameId === null ? nextStepAt(club) : null;
  return at === null ? [] : [{ at, channelId: club.venue.channelId, loss: undefined }];
}

export async function skipToDeadline(sandbox: Sandbox, guild: Guild, viewed: Channel, sure: boolean): Promise<Skipped> {
  const { bot, discord, now } = sandbox;
  await bot.settle();
  const ids = await openGamesIn(bot.runtime.store, guild.id);
  const all = await Promise.all(ids.map((id) => bot.runtime.queue.read(id, ({ match }) => deadlinesOf(match))));
  const meetings = (await clubsOf(bot.runtime.store, guild.id)).flatMap(meetingsOf);
  const soonestFirst = [...all.flat(), ...meetings].sort((a, b) => a.at - b.at);
  const within = (channel: Channel | undefined): Deadline | undefined => {
    const ids = [channel?.id, ...(channel?.threads ?? []).map(({ id }) => id)];
    return soonestFirst.find(({ channelId }) => ids.includes(channelId));
  };
  const next = within(viewed) ?? within(viewed.parent) ?? soonestFirst.find(({ loss }) => !loss) ?? soonestFirst[0];
  if (!next) return { note: 'No game is waiting for a deadline.' };

  const place = `#${discord.channel(next.channelId)?.name}`;
  if (next.loss && !sure) return { warning: `At the next deadline in ${place} ${next.loss}.` };
  const seconds = Math.max(1, Math.round((next.at - now()) / 1000));
  await sandbox.skipTo(next.at);
  return { note: `Skipped ${formatLength(seconds * 1000, 'en')}, to the deadline in ${place}.` };
}
