import { gameOf } from '../games/registry.js';
import type { Random } from '../lib/random.js';
import { syncDesk } from './host/desk.js';
import { recount } from './host/petitions.js';
import { syncBoards } from './play/boards.js';
import { syncNotes } from './play/dms/notes.js';
import { syncPanels } from './play/dms/panels.js';
import type { Draft } from './play/draft.js';
import { syncStandings } from './play/standings.js';
import { reportToOverview } from './play/tables/follow.js';
import { runPrompt } from './play/timers.js';
import type { Match } from './state/match.js';
import { words } from './words/index.js';

/** Every input is one call of this, some changes to the draft, and then `conclude`. */
export function openDraft(match: Match, now: number, random: Random, unread = false): Draft {
  return {
    match,
    game: gameOf(match.kind),
    words: words[match.language],
    now,
    random,
    unread,
    stateBefore: 'state' in match ? match.state : null,
    callsNarrator: false,
    acted: [],
    closed: new Map(),
    answered: null,
    events: [],
    outgoing: [],
    reads: [],
    retry: false,
  };
}

/** What follows from any input, whatever it was, so that no path has to remember it. */
export function conclude(draft: Draft): void {
  recount(draft);
  runPrompt(draft);
  syncDesk(draft);
  syncBoards(draft);
  syncStandings(draft);
  syncPanels(draft);
  syncNotes(draft);
  reportToOverview(draft);
}
