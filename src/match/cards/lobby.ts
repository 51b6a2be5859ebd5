import { type Card, paragraphs, type Row, timestamp } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { literal } from '../../lib/text.js';
import { formatTimeOfDay } from '../../lib/time/calendar.js';
import { formatLength } from '../../lib/time/length.js';
import { controlId } from '../state/ids.js';
import { computersTakeOver, paceOf, setupOf } from '../state/match.js';
import { hasClock, lengthOf, lobbyExpiry, schedule } from '../state/schedule.js';
import { labelsOf } from '../state/seats.js';
import type { Snapshot } from '../state/snapshot.js';
import { rulesButton } from './buttons.js';
import { notifyButton } from './notify.js';
import { recordButtons } from './records.js';
import { startTablesRow, tablesOffer } from './tables.js';

const PHASES_PREVIEWED = 4;
const SETTINGS_AND_NAMES = 2700;

function timing({ match, game, words: { lobby }, now }: Snapshot): string[] {
  const { language, quiet, values } = match;
  if (!hasClock(match)) return [lobby.noClock];
  if (match.club?.calendar) return [lobby.weekly];
  const phases = game.outline(setupOf(match, Math.max(game.minPlayers, match.seats.length)));
  const { lengths } = game.wording.about(language);
  const length = (kind: string): number => lengthOf(match, game, kind);
  const each = [...new Set(phases.map(({ kind }) => kind))].map(
    (kind) => `${lengths[kind]?.label}: ${formatLength(length(kind), language)}.`,
  );
  const total = formatLength(
    phases.reduce((sum, { kind }) => sum + length(kind), 0),
    language,
  );
  const lines = [`${lobby.paces[paceOf(match)]}. ${each.join(' ')} ${lobby.estimate(total)}`];
  if (!quiet || paceOf(match) === 'live') return lines;

  const start = typeof values.start === 'number' ? values.start : now;
  const closes = schedule(match, game, phases.slice(0, PHASES_PREVIEWED), start);
  const preview = closes.map(
    (time, index) => `- ${game.wording.phaseName(at(phases, index), language)}: ${timestamp(time, 'f')}`,
  );
  const hours = lobby.quiet(formatTimeOfDay(quiet.from), formatTimeOfDay(quiet.to), literal(match.zone));
  return match.status === 'lobby'
    ? [...lines, hours, lobby.preview(timestamp(start, 'f')), ...preview]
    : [...lines, hours];
}

function people({ match, game, words: { lobby } }: Snapshot, room: number): string[] {
  const list = (names: string[], length: number): string => shortList(names.map(literal), length, lobby.more);
  const { narrator } = game.wording.about(match.language);
  return [
    lobby.players(match.seats.length, game.minPlayers, game.maxPlayers),
    list(labelsOf(match), room) || lobby.nobodyYet,
    ...(match.waiting.length > 0
      ? [
          lobby.waiting(
            list(
              match.waiting.map(({ name }) => name),
              300,
            ),
          ),
        ]
      : []),
    ...(match.narrator ? [`**${narrator}:** ${literal(match.narrator.name)}`] : []),
  ];
}

function nextStep({ match, words: { lobby } }: Snapshot): string[] {
  const { start } = match.values;
  const host = literal(match.host?.name ?? '');
  if (typeof start === 'number') return [lobby.startsAt(timestamp(start, 'f'), host)];
  return [
    `${(start === 'full' ? lobby.startsFull : lobby.hostStarts)(host)} ${lobby.expires(timestamp(lobbyExpiry(match), 'R'))}`,
  ];
}

function buttons(snapshot: Snapshot): Row[] {
  const { id, kind } = snapshot.match;
  const { lobby } = snapshot.words;
  const [join, leave] = [
    { id: controlId('join', id), label: lobby.join },
    { id: controlId('leave', id), label: lobby.leave },
  ];
  if (snapshot.match.status === 'over') return [[rulesButton(snapshot)]];
  if (snapshot.match.status !== 'lobby') return [[{ ...join, label: lobby.joinWaitingList }, rulesButton(snapshot)]];
  return [
    [{ ...join, style: 'success' }, leave, { id: controlId('start', id), label: lobby.start, style: 'primary' }],
    ...startTablesRow(snapshot),
    [
      rulesButton(snapshot),
      { id: controlId('settings', id), label: lobby.settingsButton },
      notifyButton(kind, 'on', snapshot.words),
    ],
    [
      { id: controlId('computer', id), label: lobby.addComputer },
      { id: controlId('fill', id), label: lobby.fill, style: 'primary' },
    ],
  ];
}

export function lobbyCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const { title, pitch } = game.wording.about(match.language);
  const settings = [
    ...timing(snapshot),
    ...game.wording.summary(match.language, setupOf(match)),
    ...(computersTakeOver(match) ? [words.lobby.takeover] : []),
  ];
  const since = match.status === 'over' ? words.play.over : words.lobby.started;
  const last = match.status === 'lobby' ? nextStep(snapshot) : [since];
  // The settings are never cut, so a long account of them leaves less room for names.
  const room = Math.min(1400, SETTINGS_AND_NAMES - settings.join('\n').length);
  return {
    title,
    lines: paragraphs([pitch], settings, people(snapshot, room), tablesOffer(snapshot), last),
    rows: buttons(snapshot),
    tone: 'day',
  };
}

export function startedCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const { title } = game.wording.about(match.language);
  const seats = labelsOf(match).map((label, seat) => `${seat + 1}\u00a0${literal(label)}`);
  return {
    title: words.lobby.begins(title),
    lines: paragraphs([words.lobby.seats(shortList(seats, 2500, words.lobby.more))], [words.records.sealed]),
    rows: [[...recordButtons(snapshot, 'role', 'seal'), rulesButton(snapshot)]],
    tone: 'day',
  };
}
