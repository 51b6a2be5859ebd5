import { notice, withButtons } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import { isOpen } from '../state/match.js';
import { usersAt } from '../state/seats.js';
import { livingPeople } from '../state/snapshot.js';
import { stopClocks } from './clock.js';
import type { Draft } from './draft.js';
import { restartClocks } from './pauses.js';
import { announce, sendDm } from './post.js';

type Loss = 'no-channel' | 'no-permission' | 'removed';

function tellHost(draft: Draft, line: string, others: string[] = []): void {
  const { host, narrator } = draft.match;
  for (const userId of new Set([host?.id, narrator?.id, ...others])) {
    if (userId) sendDm(draft, userId, notice(line), { lead: draft.words.host.needsMending });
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
  if (match.status !== 'running' || match.pause?.why !== 'channel') return;
  const { since, hostPause } = match.pause;
  if (hostPause && hostPause.until > now) match.pause = { why: 'host', since, ...hostPause };
  else restartClocks(draft, words.host.regained);
}

/** While the rest of an opening is on its way, the probe behind it resumes the game, so the channel is told once. */
export function messageGotThrough(draft: Draft): void {
  if (draft.match.status === 'running' && draft.match.phase.clock.is !== 'opening') channelRegained(draft);
}

/** Discord would not take a public message, as when AutoMod dislikes a name. Once a phase, say how to catch up. */
export function messageRejected(draft: Draft): void {
  const { match } = draft;
  if (match.status !== 'running' || match.phase.spent.toldOfRejection) return;
  match.phase.spent.toldOfRejection = true;
  announce(draft, notice(draft.words.host.rejected));
}

/** One game's fault stops that game alone. Returns whether it could be paused. */
export function stopForFault(draft: Draft): boolean {
  if (draft.match.status !== 'running' || draft.match.pause?.why === 'fault') return false;
  stopClocks(draft, 'fault');
  announce(draft, notice(draft.words.host.fault));
  tellHost(draft, draft.words.host.fault);
  return true;
}
