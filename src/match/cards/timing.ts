import type { PhaseName } from '../../games/contract.js';
import { timestamp } from '../../lib/card.js';
import { at, sum } from '../../lib/lists.js';
import { literal } from '../../lib/text.js';
import { formatTimeOfDay } from '../../lib/time/calendar.js';
import { formatLength } from '../../lib/time/length.js';
import { DAY, MINUTE } from '../../lib/time/units.js';
import { arrangementOf, paceOf } from '../state/match.js';
import type { Snapshot } from '../state/snapshot.js';
import { type Daily, dailyDeadline, SHORTEST_DAILY } from '../state/time/daily.js';
import { hasClock, lengthOf, policyOf, schedule } from '../state/time/schedule.js';

const PHASES_PREVIEWED = 4;

function lengthsOf({ match, game }: Snapshot, kinds: string[]): string {
  const { lengths } = game.wording.about(match.language);
  return kinds
    .map((kind) => `${lengths[kind]?.label}: ${formatLength(lengthOf(match, game, kind), match.language)}.`)
    .join(' ');
}

function dailyLine({ match, words: { times } }: Snapshot, daily: Daily, start: number): string {
  const yours = match.status === 'lobby' ? [times.yourTime(timestamp(dailyDeadline(daily, start, 0), 't'))] : [];
  return [
    times.daily(formatTimeOfDay(daily.minutes), literal(match.zone)),
    ...yours,
    times.shortestDaily(formatLength(SHORTEST_DAILY.inAll, match.language)),
  ].join(' ');
}

/** Phases that most games never reach are named too, as they now take whole days. */
function dailyLengths(snapshot: Snapshot): string {
  const { match, game, words } = snapshot;
  const kinds = Object.keys(game.lengths);
  const alike = kinds.length > 1 && kinds.every((kind) => lengthOf(match, game, kind) === DAY);
  return alike ? words.times.dayEach : lengthsOf(snapshot, kinds);
}

function quietLines({ match, game, words: { lobby } }: Snapshot, phases: PhaseName[], start: number): string[] {
  const { language, quiet } = match;
  if (!quiet || paceOf(match) === 'live') return [];
  const hours = lobby.quiet(formatTimeOfDay(quiet.from), formatTimeOfDay(quiet.to), literal(match.zone));
  if (match.status !== 'lobby') return [hours];
  const preview = schedule(match, game, phases.slice(0, PHASES_PREVIEWED), start).map(
    (time, index) => `- ${game.wording.phaseName(at(phases, index), language)}: ${timestamp(time, 'f')}`,
  );
  return [hours, lobby.preview(timestamp(start, 'f')), ...preview];
}

/** What a lobby says of its clock. */
export function timing(snapshot: Snapshot): string[] {
  const { match, game, words, now } = snapshot;
  const { lobby } = words;
  if (!hasClock(match)) return [lobby.noClock];
  const policy = policyOf(match);
  if (policy.is === 'calendar') return [lobby.weekly];
  const phases = game.outline(arrangementOf(match, Math.max(game.minPlayers, match.seats.length)));
  const usual = [...new Set(phases.map(({ kind }) => kind))];
  const exact = sum(phases.map(({ kind }) => lengthOf(match, game, kind)));
  const total = formatLength(Math.ceil(exact / MINUTE) * MINUTE, match.language);
  const start = typeof match.values.start === 'number' ? match.values.start : now;
  const summary = (lengths: string): string => `${lobby.paces[paceOf(match)]}. ${lengths} ${lobby.estimate(total)}`;
  if (policy.is === 'daily') return [summary(dailyLengths(snapshot)), dailyLine(snapshot, policy, start)];
  return [summary(lengthsOf(snapshot, usual)), ...quietLines(snapshot, phases, start)];
}
