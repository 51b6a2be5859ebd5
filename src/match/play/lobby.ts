import { notice } from '../../lib/card.js';
import { literal } from '../../lib/text.js';
import { lobbyCard, startedCard } from '../cards/lobby.js';
import { postNarratorPanel } from '../host/panel.js';
import { limits, patience } from '../state/limits.js';
import { type Match, newPlayer, type Person, paceOf, seatOf, setupOf, usersAt } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { retire } from './boards.js';
import { wakingTime } from './clock.js';
import { computerName } from './computers.js';
import type { Actor, Draft } from './draft.js';
import { applyStep } from './phases.js';
import { announce } from './post.js';

export function lobbyExpiry(match: Match): number {
  return wakingTime(match, match.touchedAt + patience.lobby[paceOf(match)]);
}

function checkLobby({ match, words }: Draft): void {
  if (match.status === 'running') throw new Refusal(words.lobby.alreadyStarted);
  if (match.status !== 'lobby') throw new Refusal(words.lobby.closed);
}

export function runsTheGame(match: Match, actor: Actor): boolean {
  return actor.id === match.host?.id || actor.id === match.narrator?.id || actor.moderates === match.guildId;
}

export function checkLobbyHost(draft: Draft, actor: Actor): void {
  const { match, words } = draft;
  checkLobby(draft);
  if (!runsTheGame(match, actor)) throw new Refusal(words.lobby.hostOnly(literal(match.host?.name ?? '')));
}

function obstacle({ match, game, words }: Draft): string | null {
  const missing = game.minPlayers - match.seats.length;
  if (missing > 0) return words.lobby.tooFew(game.minPlayers, missing);
  if (match.values.clock === false && !match.narrator) return words.lobby.needsNarrator;
  return game.wording.obstacle(match.language, setupOf(match));
}

export function start(draft: Draft): void {
  const { match, game, random } = draft;
  const problem = obstacle(draft);
  if (problem) throw new Refusal(problem);
  const state = game.rules.deal(setupOf(match), random);
  Object.assign(match, { status: 'running', state, touchedAt: draft.now });
  match.sat = usersAt(match, [...match.seats.keys()]);
  match.looked = match.narrator ? [match.narrator.id] : [];
  retire(draft, 'lobby', lobbyCard(draft));
  announce(draft, startedCard(draft));
  applyStep(draft, { state, events: [], touched: [] });
  postNarratorPanel(draft, 'send');
}

export function startIfFull(draft: Draft): void {
  const { match, game } = draft;
  if (match.values.start === 'full' && match.seats.length === game.maxPlayers && !obstacle(draft)) start(draft);
}

export function startOnTime(draft: Draft): void {
  const { match, words } = draft;
  delete match.values.start;
  match.touchedAt = draft.now;
  const problem = obstacle(draft);
  if (problem) announce(draft, notice(words.lobby.couldNotStart, problem), match.host ? [match.host.id] : []);
  else start(draft);
}

export function cancelLobby(draft: Draft, reason: string): void {
  const { match, game } = draft;
  Object.assign(match, { status: 'cancelled', endedAt: draft.now, seats: [], waiting: [] });
  retire(draft, 'lobby', { ...notice(reason), title: game.wording.about(match.language).title });
}

/** Returns what to tell them. A person takes a computer's seat before they are made to wait. */
export function join(draft: Draft, { id, name }: Person): string {
  const { match, game, words } = draft;
  if (match.status !== 'running') checkLobby(draft);
  if (id === match.narrator?.id) throw new Refusal(words.lobby.narratorCannotPlay);
  if (seatOf(match, id) !== null) return words.lobby.alreadyIn;
  if (match.sat.includes(id)) throw new Refusal(words.seats.satBefore);
  if (match.looked.includes(id)) throw new Refusal(words.seats.lookedBefore);

  if (match.status === 'lobby' && match.seats.length === game.maxPlayers) removeComputer(draft);
  if (match.status === 'lobby' && match.seats.length < game.maxPlayers) {
    match.seats.push(newPlayer(id, name));
    startIfFull(draft);
    return words.lobby.joined;
  }
  if (!match.waiting.some((each) => each.id === id)) {
    if (match.waiting.length >= limits.waitingList) throw new Refusal(words.lobby.waitingListFull(limits.waitingList));
    match.waiting.push({ id, name });
  }
  return words.lobby.waitlisted(match.waiting.findIndex((each) => each.id === id) + 1);
}

export function leave(draft: Draft, id: string): void {
  const { match, words } = draft;
  if (match.waiting.some((each) => each.id === id)) {
    match.waiting = match.waiting.filter((each) => each.id !== id);
    return;
  }
  const seat = seatOf(match, id);
  if (seat === null) throw new Refusal(words.lobby.notIn);
  if (match.status === 'running') throw new Refusal(words.lobby.leaveByPanel);
  checkLobby(draft);
  match.seats.splice(seat, 1);
  const next = match.waiting.shift();
  if (!next) return;
  match.seats.push(newPlayer(next.id, next.name));
  announce(draft, notice(words.lobby.promoted(literal(next.name))), [next.id]);
}

export function addComputer(draft: Draft): void {
  const { match, game, words, random } = draft;
  if (match.seats.length >= game.maxPlayers) throw new Refusal(words.lobby.full(game.maxPlayers));
  const others = match.seats.flatMap(({ computer }) => computer ?? []);
  // Consecutive numbers from a random start give a table a mix of characters that nobody can predict from the names.
  const character = (others.at(-1) ?? random(1000)) + 1;
  match.seats.push(newPlayer(null, computerName(others.length), character));
  startIfFull(draft);
}

export function removeComputer({ match }: Draft): void {
  const seat = match.seats.findLastIndex(({ computer }) => computer !== null);
  if (seat >= 0) match.seats.splice(seat, 1);
}

export function nameNarrator(draft: Draft, narrator: Person | null): void {
  const { match } = draft;
  match.narrator = narrator && { id: narrator.id, name: narrator.name };
  const present = [...usersAt(match, [...match.seats.keys()]), ...match.waiting.map(({ id }) => id)];
  if (narrator && present.includes(narrator.id)) leave(draft, narrator.id);
}
