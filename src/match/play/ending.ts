import { notice, paragraphs } from '../../lib/card.js';
import { lastDesk } from '../cards/desk.js';
import { endingCard } from '../cards/ending.js';
import { MOST_PINGED } from '../state/limits.js';
import { finishedSchema, isFaulty } from '../state/match.js';
import { boardKey } from '../state/phase.js';
import { usersAt } from '../state/seats.js';
import { running } from '../state/snapshot.js';
import { retire, retirePhaseBoard } from './boards.js';
import type { Draft } from './draft.js';
import { announce, sendDm } from './post.js';
import { retireStandings } from './standings.js';

/** Ends the game: by its rules, or early for the reason given. */
export function finish(draft: Draft, reason: string | null): void {
  const match = running(draft);
  const faulty = isFaulty(match);
  if (faulty) retire(draft, boardKey(match.phase), notice(draft.words.play.over));
  else if (reason !== null) retirePhaseBoard(draft);
  retireStandings(draft, draft.words.host.standingsOver);
  // The schema drops what only a running game keeps, its chat included.
  draft.match = finishedSchema.parse({ ...match, status: 'over', endedAt: draft.now, waiting: [] });
  const { narrator } = match;
  if (narrator)
    sendDm(draft, narrator.id, lastDesk(draft, faulty ? [] : undefined), 'edit', { board: `@${narrator.id}` });
  const everyone = usersAt(match);
  const ping = everyone.length <= MOST_PINGED ? everyone : [];
  // Whatever broke a game must not also keep it from ending.
  const card = faulty ? notice() : endingCard(draft);
  announce(draft, { ...card, lines: paragraphs(reason === null ? [] : [reason], card.lines) }, ping);
  const { debrief, debriefWaits } = draft.game.reports;
  if (reason === null && debrief && !debriefWaits) postDebrief(draft);
}

/** Once, however often it is asked for. */
export function postDebrief(draft: Draft): void {
  const { match } = draft;
  if (match.status !== 'over' || match.debriefPosted) return;
  match.debriefPosted = true;
  draft.outgoing.push({ how: 'send', to: { channelId: match.channelId }, post: { card: notice() }, debrief: true });
}

export function abandon(draft: Draft): void {
  finish(draft, draft.words.play.abandoned);
}
