import { notice, withButtons } from '../lib/card.js';
import type { Random } from '../lib/random.js';
import { panelButton } from './cards/buttons.js';
import { desk } from './host/desk.js';
import { recount } from './host/petitions.js';
import { countBallots, referendumBoards } from './host/referendums.js';
import { type Draft, onlyMoved } from './play/draft.js';
import { lobbyBoard, overviewBoard, phaseBoard, questionBoards, standingsBoard } from './play/live/boards.js';
import { ownerOf, shownOfKind } from './play/live/feature.js';
import { noteFeatures } from './play/live/notes.js';
import { panels } from './play/live/panels.js';
import { pendingLines } from './play/live/pending-lines.js';
import { reconcile, show } from './play/live/reconcile.js';
import { dmPost } from './play/post.js';
import { reportToOverview } from './play/tables/follow.js';
import { runPrompt } from './play/timers.js';
import { isFaulty, type Match } from './state/match.js';
import { running, snapshotOf } from './state/snapshot.js';

/** Every input is one call of this, some changes to the draft, and then `conclude`. */
export function openDraft(match: Match, now: number, random: Random, unread = false): Draft {
  return {
    ...snapshotOf(match, now),
    random,
    unread,
    stateBefore: 'state' in match ? match.state : null,
    callsNarrator: false,
    broken: false,
    movedFrom: null,
    acted: [],
    closed: new Map(),
    answered: null,
    events: [],
    outgoing: [],
    reads: [],
    retry: false,
  };
}

const features = [
  desk,
  lobbyBoard,
  overviewBoard,
  phaseBoard,
  ...questionBoards,
  referendumBoards,
  standingsBoard,
  panels,
  pendingLines,
  ...noteFeatures,
];

/** Drawing a faulty game could be the very thing that fails, so what it has open only says that it has stopped. */
function showStopped(draft: Draft): void {
  const card = withButtons(notice(draft.words.play.clock.stopped), panelButton(draft));
  for (const kept of [phaseBoard, panels]) {
    for (const [name, { to }] of shownOfKind(draft, kept.kind))
      show(ownerOf(draft), kept, { name, to, draw: () => ('userId' in to ? dmPost(draft, card) : { card }) });
  }
  running(draft).phase.drawnFrom = undefined;
}

function showAll(draft: Draft): void {
  const [owner, moved] = [ownerOf(draft), onlyMoved(draft)];
  for (const kept of features) {
    if (!moved || kept.everyInput) reconcile(owner, kept);
    else for (const live of kept.afterMove?.(draft) ?? []) show(owner, kept, live);
  }
}

/** What follows from any input, whatever it was, so that no path has to remember it. */
export function conclude(draft: Draft): void {
  recount(draft);
  runPrompt(draft);
  countBallots(draft);
  if (isFaulty(draft.match)) showStopped(draft);
  else showAll(draft);
  reportToOverview(draft);
}
