import { notice, withButtons } from '../lib/card.js';
import { panelButton } from '../match/cards/render-context.js';
import { forgetBoard } from '../match/play/boards.js';
import { type Draft, livingPeople } from '../match/play/draft.js';
import { restartClocks, stopClocks } from '../match/play/pauses.js';
import { announce, sendDm } from '../match/play/post.js';
import { isOpen, usersAt } from '../match/state/match.js';
import { boardsShownIn, gameIn, openGamesIn, placesIn } from '../store/games.js';
import { setRemoved } from '../store/servers.js';
import type { Runtime } from './runtime.js';

type Loss = 'no-channel' | 'no-permission' | 'removed';

function tellHost(draft: Draft, line: string, others: string[] = []): void {
  const { host, narrator } = draft.match;
  for (const userId of new Set([host?.id, narrator?.id, ...others])) {
    if (userId) sendDm(draft, userId, notice(line), 'send');
  }
}

/** Returns whether the game's messages are still worth keeping for when it can be reached again. */
export function channelLost(draft: Draft, channelId: string, loss: Loss): boolean {
  const { match, words } = draft;
  if (match.channelId === channelId && match.status === 'running' && match.pause?.why !== 'channel') {
    stopClocks(draft, 'channel');
    // A deleted channel never comes back, and the host may have gone with it, so any player is asked to move the game.
    const alsoPlayers = loss === 'no-channel' || !match.host;
    tellHost(draft, words.host.lost[loss], alsoPlayers ? usersAt(match, livingPeople(draft)) : []);
    const card = withButtons(notice(words.host.cutOff), panelButton(draft));
    draft.outgoing.push({ how: 'send', to: { channelId }, post: { card }, probe: true });
  }
  return isOpen(match);
}

export function channelRegained(draft: Draft): void {
  const { match, words, now } = draft;
  if (match.pause?.why !== 'channel') return;
  const { hostUntil = 0, ...pause } = match.pause;
  if (hostUntil > now) match.pause = { ...pause, why: 'host', until: hostUntil };
  else restartClocks(draft, words.host.regained);
}

/** Discord would not take a public message, as when AutoMod dislikes a name. Once a phase, say how to catch up. */
export function messageRejected(draft: Draft): void {
  const { turn } = draft.match;
  if (!turn || turn.spent.includes('rejected')) return;
  turn.spent.push('rejected');
  announce(draft, notice(draft.words.host.rejected));
}

export async function permissionsChanged(
  runtime: Runtime,
  guildId: string,
  mayPlayIn: (channelId: string) => boolean,
): Promise<void> {
  for (const { id, place } of await placesIn(runtime.store, guildId)) {
    if (place && !mayPlayIn(place))
      await runtime.queue.change(id, (draft) => channelLost(draft, place, 'no-permission'));
  }
}

/** One game's fault stops that game alone. Returns whether it could be paused. */
export async function pauseForFault({ queue, log }: Runtime, gameId: string, err: unknown): Promise<boolean> {
  log.error({ err, game: gameId }, 'a game hit a fault');
  const pause = (draft: Draft): boolean => {
    if (draft.match.status !== 'running' || draft.match.pause?.why === 'fault') return false;
    stopClocks(draft, 'fault');
    announce(draft, notice(draft.words.host.fault));
    tellHost(draft, draft.words.host.fault);
    return true;
  };
  return queue.change(gameId, pause).catch(() => false);
}

export async function messagesDeleted({ store, queue }: Runtime, messageIds: string[]): Promise<void> {
  for (const { gameId, key } of await boardsShownIn(store, messageIds)) {
    await queue.change(gameId, (draft) => forgetBoard(draft, key));
  }
}

export async function channelDeleted({ store, queue }: Runtime, channelId: string): Promise<void> {
  const gameId = await gameIn(store, [channelId]);
  if (gameId) await queue.change(gameId, (draft) => channelLost(draft, channelId, 'no-channel'));
}

export async function botRemoved({ store, queue, now }: Runtime, guildId: string): Promise<void> {
  await setRemoved(store, guildId, now());
  for (const gameId of await openGamesIn(store, guildId)) {
    await queue.change(gameId, (draft) => channelLost(draft, draft.match.channelId, 'removed'));
  }
}

export async function botReturned({ store, queue }: Runtime, guildId: string): Promise<void> {
  await setRemoved(store, guildId, null);
  for (const gameId of await openGamesIn(store, guildId)) await queue.change(gameId, channelRegained);
}
