import { notice, paragraphs } from '../../lib/card.js';
import { debriefWaits, endingCard } from '../cards/ending.js';
import { MOST_PINGED } from '../state/limits.js';
import { finishedSchema, isFaulty } from '../state/match.js';
import { usersAt } from '../state/seats.js';
import { running } from '../state/snapshot.js';
import { phaseKey } from '../state/time/phase.js';
import type { Draft } from './draft.js';
import { phaseBoard } from './live/boards.js';
import { ownerOf } from './live/feature.js';
import { sendLastWords } from './live/panels.js';
import { reconcile } from './live/reconcile.js';
import { announce, placesOfPlay } from './post.js';
import { bestGuessIn, followersOf, pingFollowers } from './watching.js';

/** Ends the game: by its rules, or early for the reason given. */
export function finish(draft: Draft, reason: string | null): void {
  const match = running(draft);
  const faulty = isFaulty(match);
  draft.broken = faulty;
  const [followers, bestGuess] = [followersOf(draft), faulty ? undefined : bestGuessIn(draft)];
  // The schema drops what only a running game keeps, its chat included.
  draft.match = finishedSchema.parse({ ...match, status: 'over', endedAt: draft.now, waiting: [], bestGuess });
  const last = draft.closed.get(phaseKey(match.phase));
  if (last) sendLastWords(draft, last);
  // The board closes first, so that nobody reads the ending beside an open vote.
  reconcile(ownerOf(draft), phaseBoard);
  const everyone = usersAt(match);
  const players = everyone.length <= MOST_PINGED ? everyone : [];
  const ping = [...players, ...followers.splice(0, MOST_PINGED - players.length)];
  // Whatever broke a game must not also keep it from ending.
  const card = faulty ? notice() : endingCard(draft);
  announce(draft, { ...card, lines: paragraphs(reason === null ? [] : [reason], card.lines) }, ping);
  pingFollowers(draft, followers, notice(draft.words.watching.ended));
  const signpost = { card: notice(draft.words.play.overIn(`<#${match.channelId}>`)) };
  for (const to of placesOfPlay(draft).slice(1)) draft.outgoing.push({ how: 'send', to, post: signpost, echo: true });
  if (reason === null && draft.game.reports.debrief && !debriefWaits(match)) postDebrief(draft);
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
