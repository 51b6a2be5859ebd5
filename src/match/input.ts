import { gameOf } from '../games/registry.js';
import type { Random } from '../lib/random.js';
import { clearedDesk } from './cards/buttons.js';
import { deskCard } from './host/panel.js';
import { recount } from './host/petitions.js';
import { syncBoards } from './play/boards.js';
import { syncNotes } from './play/dms/notes.js';
import { syncPanels } from './play/dms/panels.js';
import type { Draft } from './play/draft.js';
import { sendDm } from './play/post.js';
import { reportToOverview } from './play/tables/follow.js';
import type { Match } from './state/match.js';
import { words } from './words/index.js';

/** Every input is one call of this, some changes to the draft, and then `conclude`. */
export function openDraft(match: Match, now: number, random: Random, unread = false): Draft {
  const snapshot = { match, game: gameOf(match.kind), words: words[match.language], now };
  const stateBefore = 'state' in match ? match.state : null;
  const toRedraw = { stateBefore, desk: null, acted: [], closed: new Map(), answered: null };
  return { ...snapshot, ...toRedraw, random, events: [], outgoing: [], reads: [], unread, retry: false };
}

/** What follows from any input, whatever it was, so that no path has to remember it. */
export function conclude(draft: Draft): void {
  recount(draft);
  postDesk(draft);
  syncBoards(draft);
  syncPanels(draft);
  syncNotes(draft);
  reportToOverview(draft);
}

/** The narrator's desk is a DM, so it outlives any interaction's token. Only the newest keeps its buttons. */
function postDesk(draft: Draft): void {
  const { match, desk, words } = draft;
  const { narrator } = match;
  if (!narrator || !desk) return;
  const board = `@${narrator.id}`;
  if (desk === 'send') sendDm(draft, narrator.id, clearedDesk(draft, words.host.newerPanel), 'edit', { board });
  sendDm(draft, narrator.id, deskCard(draft, { ...narrator, moderates: null }), desk, { board });
}
