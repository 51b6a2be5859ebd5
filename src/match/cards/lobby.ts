import type { Values } from '../../games/settings.js';
import { setupOf } from '../../games/setups.js';
import { type Button, type Card, paragraphs, type Row, timestamp } from '../../lib/card.js';
import { range } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { nameOf } from '../../lib/text.js';
import { arrangementOf, computersTakeOver } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { usersAt } from '../state/seats.js';
import type { Snapshot } from '../state/snapshot.js';
import { mostSeats } from '../state/tables/size.js';
import { lobbyExpiry } from '../state/time/schedule.js';
import { moreButton, rulesButton } from './buttons.js';
import { recordButtons } from './records.js';
import { renderContext } from './render-context.js';
import { timing } from './timing.js';
import { roomierButtons, waitingLines } from './waiting.js';

const SETTINGS_AND_NAMES = 2700;

function people(snapshot: Snapshot, room: number): string[] {
  const { match, game, words } = snapshot;
  const { lobby } = words;
  const { narrator, narratorReads } = game.wording.about(match.language);
  return [
    lobby.players(match.seats.length, game.minPlayers, mostSeats(snapshot)),
    shortList(range(match.seats.length).map(renderContext(snapshot).name), room, lobby.more) || lobby.nobodyYet,
    ...(match.waiting.length > 0 ? [lobby.waiting(shortList(match.waiting.map(nameOf), 300, lobby.more))] : []),
    ...(match.narrator ? [`**${narrator}:** ${nameOf(match.narrator)}`] : []),
    ...(match.narrator && narratorReads ? [`-# ${narratorReads}`] : []),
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

/** What Fill and start would make of the table. */
export function goodTable({ match, game }: Snapshot): { players: number; values?: Values } {
  return game.goodTable?.(arrangementOf(match), usersAt(match).length) ?? { players: game.minPlayers };
}

function buttons(snapshot: Snapshot): Row[] {
  const [{ id, status, seats }, { lobby }] = [snapshot.match, snapshot.words];
  const button = (verb: 'join' | 'leave' | 'start' | 'fill', style?: Button['style']): Button => ({
    id: controlId(verb, id),
    label: lobby[verb],
    style,
  });
  if (status === 'over') return [[rulesButton(snapshot)]];
  if (status !== 'lobby') return [[{ ...button('join'), label: lobby.joinWaitingList }, rulesButton(snapshot)]];
  const fill = seats.length < goodTable(snapshot).players ? [button('fill', 'primary')] : [];
  return [
    [button('join', 'success'), button('leave'), button('start', 'primary')],
    // Only a table with free seats can be filled, and only a full one needs more, so there are never more than six.
    [...fill, ...roomierButtons(snapshot), rulesButton(snapshot), moreButton(snapshot)],
  ];
}

export function lobbyCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const { title, pitch } = game.wording.about(match.language);
  const setup = setupOf(game, match.values)?.summary(match.language) ?? [];
  const settings = [
    ...timing(snapshot),
    ...game.wording.summary(match.language, arrangementOf(match)),
    ...(computersTakeOver(match) ? [words.lobby.takeover] : []),
  ];
  const since = match.status === 'over' ? words.play.over : words.lobby.started;
  const last = match.status === 'lobby' ? [...nextStep(snapshot), words.lobby.dms] : [since];
  // The settings are never cut, so a long account of them leaves less room for names.
  const room = Math.min(1400, SETTINGS_AND_NAMES - [...setup, ...settings].join('\n').length);
  return {
    title,
    lines: paragraphs([pitch], setup, settings, people(snapshot, room), waitingLines(snapshot), last),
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
    lines: [words.lobby.seats(shortList(seats, 2500, words.lobby.more))],
    rows: [[...recordButtons(snapshot, 'role'), rulesButton(snapshot), moreButton(snapshot)]],
    tone: 'day',
  };
}
