import { hasDebrief } from '../../../games/registry.js';
import { at } from '../../../lib/lists.js';
import { renderContext } from '../../cards/render-context.js';
import { summaryCard } from '../../cards/tables.js';
import { patience } from '../../state/limits.js';
import { type Player, paceOf } from '../../state/match.js';
import { isPublic } from '../../state/messages/outgoing.js';
import { newPlayer } from '../../state/seats.js';
import { phaseName, type Snapshot, stateOf, viewFor } from '../../state/snapshot.js';
import { divided, firstSeatAt } from '../../state/tables/division.js';
import { isDone, isUnopened, type Progress } from '../../state/tables/progress.js';
import { type Draft, onlyMoved } from '../draft.js';
import { announce } from '../post.js';

/** What a table tells its overview. One that has not opened has no players to tell of. */
export interface TableNews {
  progress: Progress;
  players?: Pick<Player, 'userId' | 'name' | 'computer'>[];
}

export function askForUpdate(draft: Draft, overviewId: string): void {
  draft.outgoing.push({ task: 'tables', gameId: overviewId });
}

function progressOf(snapshot: Snapshot): Progress {
  const { match, game } = snapshot;
  const { channelId } = match;
  if (match.status !== 'running') {
    const state = stateOf(snapshot);
    const ending = game.rules.phase(state)
      ? null
      : game.wording.ending(viewFor(snapshot, 'public'), renderContext(snapshot));
    const result = ending && { title: ending.title ?? '', winners: game.rules.winners(state) };
    return { is: 'over', channelId, result, debrief: hasDebrief(game, state) };
  }
  const pause = match.pause?.why ?? null;
  const remaining = pause === 'fault' ? null : game.rules.playing(match.state).length;
  const [phase, { clock }] = [phaseName(snapshot, match.phase), renderContext(snapshot)];
  return { is: 'playing', channelId, phase, clock, remaining, pause };
}

export function newsOf(snapshot: Snapshot): TableNews {
  const players = snapshot.match.seats.map(({ userId, name, computer }) => ({ userId, name, computer }));
  return { progress: progressOf(snapshot), players };
}

/** A table asks for its overview to be updated only when something public has changed, so no secret move shows there. */
export function reportToOverview(draft: Draft): void {
  const { parent } = draft.match;
  if (parent && !onlyMoved(draft) && draft.outgoing.some(isPublic)) askForUpdate(draft, parent.id);
}

function sumUpIfDone(draft: Draft): void {
  const [match, { now }] = [divided(draft), draft];
  if (!match.tables.every(isDone)) return;
  announce(draft, summaryCard(draft), match.host ? [match.host.id] : []);
  const { tables: _, retryAt: __, ...rest } = match;
  draft.match = { ...rest, status: 'tables-over', endedAt: now };
}

/** `news` is by table. A table that was given up stays so, unless it turns out to have opened after all. */
export function updateOverview(draft: Draft, news: Map<number, TableNews>): void {
  const { match, now } = draft;
  if (match.status !== 'tables') return;
  for (const [index, { progress, players }] of news) {
    const table = at(match.tables, index);
    if (isDone(table) && !players) continue;
    table.progress = progress;
    if (!players) continue;
    const seats = players.map(({ userId, name, computer }) => newPlayer(userId, name, computer));
    match.seats.splice(firstSeatAt(match, index), table.size, ...seats);
    table.size = seats.length;
  }
  const blocked = match.tables.some(({ progress }) => progress.is === 'blocked');
  match.retryAt = blocked ? (match.retryAt ?? now + patience.thread[paceOf(match)]) : null;
  sumUpIfDone(draft);
}

export function retryTables(draft: Draft): void {
  divided(draft).retryAt = null;
  askForUpdate(draft, draft.match.id);
}

export function dropUnopened(draft: Draft): void {
  const match = divided(draft);
  for (const table of match.tables.filter(isUnopened)) table.progress = { is: 'dropped' };
  retryTables(draft);
  sumUpIfDone(draft);
}
