import { FLOOR, type RenderContext } from '../../games/contract.js';
import { type Card, timestamp } from '../../lib/card.js';
import { at, range } from '../../lib/lists.js';
import { tagged } from '../../lib/tags.js';
import { COMPUTER_MARK, literal } from '../../lib/text.js';
import { HOUR } from '../../lib/time/units.js';
import { personIn } from '../state/holders.js';
import { paceOf } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { handoversOf, labelsOf } from '../state/seats.js';
import type { Snapshot } from '../state/snapshot.js';
import { phaseKey, timerOf } from '../state/time/phase.js';

/** How far off it is, and when that is by the reader's own clock. */
function when(time: number, now: number): string {
  return `${timestamp(time, 'R')} (${timestamp(time, time - now < HOUR ? 't' : 'f')})`;
}

function clockLine({ match, game, words }: Snapshot): string {
  if (match.status !== 'running') return '';
  const [{ pause }, { clock, openedAt }] = [match, match.phase];
  const text = words.play.clock;
  if (pause) return pause.why === 'host' ? text.paused(when(pause.until, pause.since)) : text.stopped;
  if (clock.is !== 'held' && clock.timer) return text.closes(when(clock.timer.deadline, openedAt));
  const { narrator } = game.wording.about(match.language);
  return clock.is === 'held' ? text.held(narrator, timestamp(clock.until, 'R')) : text.byHand(narrator);
}

function speakingTurns({ match, game }: Snapshot): number[] {
  if (match.status !== 'running' || match.pause || paceOf(match) !== 'live') return [];
  const deadline = timerOf(match.phase)?.deadline;
  if (!deadline) return [];
  const count = game.rules.phase(match.state)?.turns ?? 1;
  return range(count).map((index) => deadline - ((count - index) * match.phase.length) / count);
}

export function renderContext(snapshot: Snapshot): RenderContext {
  const { match } = snapshot;
  const { id, language } = match;
  const phase = match.status === 'running' ? phaseKey(match.phase) : '';
  let labels: string[] | undefined;
  const label = (seat: number, show: (text: string) => string = String): string => {
    labels ??= labelsOf(snapshot.match);
    return tagged(personIn(at(match.seats, seat)), show(at(labels, seat)));
  };
  return {
    language,
    name: (seat) => label(seat, literal),
    label: (seat) => label(seat),
    handovers: () => handoversOf(match),
    clock: clockLine(snapshot),
    turns: speakingTurns(snapshot),
    closed: match.status !== 'running' || match.phase.clock.is === 'held',
    moveId: (move) => controlId('move', id, phase, move.do, move.target ?? ''),
    aimId: (verb) => controlId('aim', id, phase, verb),
    backId: controlId('aim', id, phase, ''),
    speakId: match.relay ? controlId('speak', id, FLOOR.id, language) : null,
    sumsId: (round, group) => controlId('sums', id, round, group),
  };
}

/** Names the server and the game, and nothing that differs between seats. */
export function headingOf({ match, game, words }: Snapshot): string {
  const { title } = game.wording.about(match.language);
  return words.play.heading(title, literal(match.guildName), `<#${match.channelId}>`);
}

/** Takes the robots off computers' names, unless that would leave one of them looking like a person at the table. */
export function unmarked({ match: { seats } }: Snapshot, text: string): string {
  if (!text.includes(COMPUTER_MARK)) return text;
  const people = new Set(seats.flatMap(({ computer, name }) => (computer === null ? name.toLowerCase() : [])));
  const shared = seats.some(({ computer, name }) => computer !== null && people.has(name.toLowerCase()));
  return shared ? text : text.replaceAll(` ${COMPUTER_MARK}`, '');
}

/** For a card that shows how things stand, and may be given as a private reply. */
export function dated({ words, now }: Pick<Snapshot, 'words' | 'now'>, card: Card): Card {
  return { ...card, asOf: words.play.asOf(timestamp(now, 'f')) };
}
