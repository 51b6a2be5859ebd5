import { type Card, paragraphs, type Row, timestamp } from '../../lib/card.js';
import { range } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { computersTakeOver, setupOf } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import type { Snapshot } from '../state/snapshot.js';
import { lobbyExpiry } from '../state/time/schedule.js';
import { rulesButton } from './buttons.js';
import { notifyButton } from './notify.js';
import { recordButtons } from './records.js';
import { renderContext } from './render-context.js';
import { startTablesRow, tablesOffer } from './tables.js';
import { timing } from './timing.js';

const SETTINGS_AND_NAMES = 2700;

function people(snapshot: Snapshot, room: number): string[] {
  const { match, game, words } = snapshot;
  const { lobby } = words;
  const { narrator } = game.wording.about(match.language);
  return [
    lobby.players(match.seats.length, game.minPlayers, game.maxPlayers),
    shortList(range(match.seats.length).map(renderContext(snapshot).name), room, lobby.more) || lobby.nobodyYet,
    ...(match.waiting.length > 0 ? [lobby.waiting(shortList(match.waiting.map(nameOf), 300, lobby.more))] : []),
    ...(match.narrator ? [`**${narrator}:** ${nameOf(match.narrator)}`] : []),
  ];
}

function nextStep({ match, words: { lobby } }: Snapshot): string[] {
  const { start } = match.values;
  const host = nameOf(match.host);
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
  const last = match.status === 'lobby' ? [...nextStep(snapshot), words.lobby.dms] : [since];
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
  const { name } = renderContext(snapshot);
  const seats = match.seats.map((_, seat) => `${seat + 1}\u00a0${name(seat)}`);
  return {
    title: words.lobby.begins(title),
    lines: paragraphs([words.lobby.seats(shortList(seats, 2500, words.lobby.more))], [words.records.sealed]),
    rows: [[...recordButtons(snapshot, 'role', 'seal'), rulesButton(snapshot)]],
    tone: 'day',
  };
}
