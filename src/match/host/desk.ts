import { clearedDesk } from '../cards/buttons.js';
import { fingerprint } from '../play/dms/fingerprint.js';
import type { Draft } from '../play/draft.js';
import { sendDm } from '../play/post.js';
import { isFaulty } from '../state/match.js';
import { hostPanel } from './panel.js';

/**
 * The narrator's desk is desired state. It is a DM, so it outlives any interaction's token. When something needs the
 * narrator it is sent afresh, and only the newest keeps its buttons.
 */
export function syncDesk(draft: Draft): void {
  const { match, callsNarrator, words } = draft;
  const { narrator } = match;
  if (!narrator || match.status !== 'running' || isFaulty(match)) return;
  const card = hostPanel(draft, { ...narrator, moderates: null });
  const [hash, board] = [fingerprint(draft, card), `@${narrator.id}`];
  if (callsNarrator) {
    sendDm(draft, narrator.id, clearedDesk(draft, words.host.newerPanel), 'edit', { board });
    sendDm(draft, narrator.id, card, 'send', { board });
  } else if (hash !== match.desk) sendDm(draft, narrator.id, card, 'edit', { board });
  match.desk = hash;
}
