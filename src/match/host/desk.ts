import { clearedDesk } from '../cards/buttons.js';
import type { Draft } from '../play/draft.js';
import { sendDm } from '../play/post.js';
import { deskCard } from './panel.js';

/** The narrator's desk is a DM, so it outlives any interaction's token. Only the newest keeps its buttons. */
export function postDesk(draft: Draft): void {
  const { match, desk, words } = draft;
  const { narrator } = match;
  if (!narrator || !desk) return;
  if (desk === 'send') sendDm(draft, narrator.id, clearedDesk(draft, words.host.newerPanel), 'edit', true);
  sendDm(draft, narrator.id, deskCard(draft, { ...narrator, moderates: null }), desk, true);
}
