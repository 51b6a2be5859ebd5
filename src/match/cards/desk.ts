import type { Seat } from '../../games/contract.js';
import { narration } from '../../games/narration.js';
import { type Card, paragraphs } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { shortList } from '../../lib/pages.js';
import { STRIKES_TO_ACT } from '../state/limits.js';
import { inSecretPhase, livingPeople, running, type Snapshot, viewFor } from '../state/snapshot.js';
import { clearedDesk } from './buttons.js';
import { renderContext } from './render-context.js';
import { allChat, sizeOfLines } from './talk/chat.js';

/* The lines of the host's panel that only a narrator gets. */

const ROOM_FOR_NAMES = 400;

/** A desk is one message, and has a title and a note besides. */
const DESK_SIZE = 3400;
const MOST_CHAT_ON_DESK = 2200;

function names(snapshot: Snapshot, seats: Seat[]): string {
  return shortList(seats.map(renderContext(snapshot).name), ROOM_FOR_NAMES, snapshot.words.lobby.more);
}

/** It is made from the public's view while the game runs, so reading it out gives nothing away. */
export function readAloud(snapshot: Snapshot): string[] {
  const { match, game, words } = snapshot;
  const ended = match.status !== 'running';
  const lines = game.wording.aloud?.(viewFor(snapshot, ended ? 'narrator' : 'public'), renderContext(snapshot), ended);
  return lines ? [words.host.readAloud, ...lines.map((line) => `> ${line}`)] : [];
}

/** The desk's last words, once the game is over. */
export function lastDesk(snapshot: Snapshot, aloud: string[] = readAloud(snapshot)): Card {
  const card = clearedDesk(snapshot, snapshot.words.host.finished(`<#${snapshot.match.channelId}>`));
  return { ...card, lines: paragraphs(aloud, card.lines) };
}

/** The rules are pure, so the result can be worked out for the narrator's eyes without being stored. */
export function heldResult(snapshot: Snapshot): string[] {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const context = renderContext(snapshot);
  const { events } = game.rules.close(match.state);
  const news = events.filter(({ audience }) => audience === 'everyone');
  const aloud = game.wording.readAloud(news, context);
  const tables = game.wording.groupNames(viewFor(snapshot, 'narrator'), match.language);
  const details = narration(game.wording, events, tables, context).filter((line) => !aloud.includes(line));
  return paragraphs([words.host.onlyYou, ...details], [words.host.readAloud, `> ${aloud}`]);
}

/** In a public phase the board says it already. */
export function yetToAct(snapshot: Snapshot): string[] {
  const [match, { game, words }] = [running(snapshot), snapshot];
  if (!inSecretPhase(snapshot)) return [];
  const seats = game.rules.awaited(match.state);
  return [seats.length === 0 ? words.desk.allActed : words.desk.waiting(seats.length, names(snapshot, seats))];
}

export function silentPlayers(snapshot: Snapshot): string[] {
  const { seats, offers } = running(snapshot);
  const silent = livingPeople(snapshot).filter(
    (seat) => at(seats, seat).strikes >= STRIKES_TO_ACT && !offers.some((offer) => offer.seat === seat),
  );
  return silent.length === 0 ? [] : [snapshot.words.desk.silent(names(snapshot, silent))];
}

/** The newest lines of each room, in the space that the desk's `other` lines leave. */
export function chatOnDesk(snapshot: Snapshot, other: string[]): string[] {
  const { lines, cut } = allChat(snapshot, Math.min(MOST_CHAT_ON_DESK, DESK_SIZE - sizeOfLines(other)));
  return cut ? [...lines, snapshot.words.rooms.earlierLines] : lines;
}
