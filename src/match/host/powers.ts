import type { Seat } from '../../games/contract.js';
import { type Card, notice, paragraphs } from '../../lib/card.js';
import { at } from '../../lib/lists.js';
import { literal } from '../../lib/text.js';
import { SECOND } from '../../lib/time/units.js';
import { describeUse } from '../cards/host-log.js';
import { labelsOf, renderContext, viewFor } from '../cards/render-context.js';
import { moveTo } from '../play/boards.js';
import { ensureDeadline, shiftTurn } from '../play/clock.js';
import { type Draft, openTurn } from '../play/draft.js';
import { finish } from '../play/ending.js';
import { quit } from '../play/moves.js';
import { restartClocks, stopClocks } from '../play/pauses.js';
import { closePhase, endPhase } from '../play/phases.js';
import { announce } from '../play/post.js';
import { checkStillPlaying, offerSeats, substitute } from '../play/substitutes.js';
import { checkText } from '../play/talk.js';
import { limits } from '../state/limits.js';
import type { LogEntry, Match, Person, Power } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { clearedDesk, postNarratorPanel } from './panel.js';

export interface Request {
  power: Power;
  /** The phase that the button was made for. */
  phase?: string;
  seat?: Seat;
  person?: Person;
  length?: number;
  text?: string;
  venue?: Pick<Match, 'channelId' | 'threads'>;
}

/** `by` is null when the table agreed on it. `plays` is whether they have a stake in the game. */
export interface Use extends Request {
  by: Person | null;
  plays: boolean;
  /** How it was announced, once it has been. */
  told?: string;
}

const MOST_LOGGED = 200;

function logged(draft: Draft, use: Use, details: Partial<LogEntry> = {}): string {
  const { power, by } = use;
  const { log } = draft.match;
  const { kind, number } = openTurn(draft);
  const entry = { power, by: by && { id: by.id, name: by.name }, phase: { kind, number }, ...details };
  // Every use is announced. The list at the end names a repeated one once a phase.
  const repeated =
    log.some((each) => JSON.stringify(each) === JSON.stringify(entry)) && (power === 'say' || power === 'peek');
  if (!repeated && log.length < MOST_LOGGED) log.push(entry);
  use.told = describeUse(draft, entry);
  return use.told;
}

function seatIn(draft: Draft, { seat = -1 }: Use): { seat: Seat; whom: Person } {
  checkStillPlaying(draft, seat);
  return { seat, whom: { id: at(draft.match.seats, seat).userId ?? '', name: at(labelsOf(draft.match), seat) } };
}

function pause(draft: Draft, use: Use): void {
  if (draft.match.pause) throw new Refusal(draft.words.host.alreadyPaused);
  stopClocks(draft, 'host', !use.plays);
  announce(draft, notice(logged(draft, use), renderContext(draft).clock));
}

function resume(draft: Draft, use: Use): void {
  if (!draft.match.pause) throw new Refusal(draft.words.host.notPaused);
  if (use.plays && draft.match.pause.firm) throw new Refusal(draft.words.host.notYourPause);
  restartClocks(draft, logged(draft, use));
}

function extend(draft: Draft, use: Use): void {
  const turn = openTurn(draft);
  if (turn.deadline === null && turn.heldUntil === null) throw new Refusal(draft.words.host.noClock);
  const length = use.length ?? Math.max(limits.shortestPhase, Math.round(turn.length / 2 / SECOND) * SECOND);
  if (use.plays && length > turn.length) throw new Refusal(draft.words.host.extensionTooLong);
  shiftTurn(draft, length);
  announce(draft, notice(logged(draft, use, { length }), renderContext(draft).clock));
}

function advance(draft: Draft, use: Use): void {
  const turn = openTurn(draft);
  const news = logged(draft, use);
  const wasHeld = turn.heldUntil !== null;
  if (draft.match.pause) restartClocks(draft, news);
  else announce(draft, notice(news));
  // Resuming may itself have ended the phase, which is then the one step that was asked for.
  if (wasHeld) closePhase(draft, false);
  else if (draft.match.turn === turn && turn.heldUntil === null) endPhase(draft, 'hand');
}

function say(draft: Draft, use: Use): void {
  const text = checkText(draft, use.text ?? '', limits.speechLength);
  logged(draft, use);
  announce(draft, notice(draft.words.host.says(literal(use.by?.name ?? '')), `> ${literal(text)}`));
}

function replace(draft: Draft, use: Use): void {
  const { seat, whom } = seatIn(draft, use);
  announce(draft, notice(logged(draft, use, { whom })));
  if (use.person) substitute(draft, seat, use.person);
  else offerSeats(draft, [seat], false);
}

function remove(draft: Draft, use: Use): void {
  const { seat, whom } = seatIn(draft, use);
  announce(draft, notice(logged(draft, use, { whom })));
  quit(draft, seat);
}

function peek(draft: Draft, use: Use): Card {
  const { match, game, words } = draft;
  const id = use.by?.id ?? '';
  if (!match.looked.includes(id)) match.looked.push(id);
  match.waiting = match.waiting.filter((each) => each.id !== id);
  announce(draft, notice(logged(draft, use)));
  const card = game.wording.peek(viewFor(draft, 'narrator'), renderContext(draft));
  return { ...card, lines: paragraphs(card.lines, [words.host.peeked]) };
}

function move(draft: Draft, use: Use): void {
  const { match, game, words } = draft;
  if (!use.venue || use.venue.channelId === match.channelId) throw new Refusal(words.host.moveHow);
  const news = logged(draft, use);
  if (match.pause?.why !== 'channel') announce(draft, notice(news, `<#${use.venue.channelId}>`));
  moveTo(draft, use.venue);
  if (match.pause?.why === 'channel') restartClocks(draft, news);
  else announce(draft, notice(news));
  if (match.turn) announce(draft, { ...game.wording.status(viewFor(draft, 'public'), renderContext(draft)), rows: [] });
}

function transfer(draft: Draft, use: Use): void {
  const { match, words } = draft;
  if (!use.person) throw new Refusal(words.host.transferHow);
  const whom = { id: use.person.id, name: use.person.name };
  announce(draft, notice(logged(draft, use, { whom })), [whom.id]);
  match.host = { ...whom, limited: use.plays };
  if (!match.narrator || use.plays || match.narrator.id === whom.id) return;

  // The narrator's chair goes with it. A player cannot sit there, so the bot takes over, and with a clock.
  postNarratorPanel(draft, 'edit', clearedDesk(draft, words.host.noLongerNarrator));
  match.narrator = match.sat.includes(whom.id) ? null : whom;
  if (match.narrator && !match.looked.includes(whom.id)) match.looked.push(whom.id);
  match.waiting = match.waiting.filter(({ id }) => id !== whom.id);
  if (!match.narrator) ensureDeadline(draft);
  const role = draft.game.wording.about(match.language).narrator;
  announce(
    draft,
    notice(match.narrator ? words.host.newNarrator(literal(whom.name), role) : words.host.noNarrator(role)),
  );
  postNarratorPanel(draft, 'send');
}

function end(draft: Draft, use: Use): void {
  finish(draft, logged(draft, use));
  postNarratorPanel(draft, 'edit');
}

const effects = { pause, resume, extend, advance, say, replace, remove, move, transfer, end };

/** There is no power to pick roles, move for a player or edit tokens. Returns what only its user may see. */
export function carryOut(draft: Draft, use: Use): Card | null {
  if (use.power === 'peek') return peek(draft, use);
  effects[use.power](draft, use);
  return null;
}
