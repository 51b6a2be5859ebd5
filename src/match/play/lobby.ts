import { notice } from '../../lib/card.js';
import { nameOf } from '../../lib/text.js';
import { goodTable, startedCard } from '../cards/lobby.js';
import { limits } from '../state/limits.js';
import { arrangementOf, type Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { type Actor, runsTheGame } from '../state/roles.js';
import { newPlayer, seatOf, usersAt } from '../state/seats.js';
import { checkMaySit } from '../state/snapshot.js';
import { mostSeats } from '../state/tables/size.js';
import { newPhase } from './clock.js';
import { newComputer } from './computers/seats.js';
import type { Draft } from './draft.js';
import { closeLobby, lobbyBoard } from './live/boards.js';
import { ownerOf } from './live/feature.js';
import { reconcile } from './live/reconcile.js';
import { tellOpening } from './phases.js';
import { announce, lookUp } from './post.js';
import { announcePlaces, clearPlaces } from './seats/placing.js';
import { fitSeats, removeComputer } from './seats/resize.js';

function checkLobby({ match, words }: Draft): void {
  if (match.status === 'running' || match.status === 'tables') throw new Refusal(words.lobby.alreadyStarted);
  if (match.status !== 'lobby') throw new Refusal(words.lobby.closed);
}

export function checkLobbyHost(draft: Draft, actor: Actor): void {
  const { match, words } = draft;
  checkLobby(draft);
  if (!runsTheGame(match, actor)) throw new Refusal(words.lobby.hostOnly(nameOf(match.host)));
}

function obstacle({ match, game, words }: Draft): string | null {
  const missing = game.minPlayers - match.seats.length;
  if (missing > 0) return words.lobby.tooFew(game.minPlayers, missing);
  if (match.invitation) return words.lobby.awaitsNarrator(nameOf(match.invitation.person));
  if (match.values.clock === false && !match.narrator) return words.lobby.needsNarrator;
  return game.wording.obstacle(match.language, arrangementOf(match));
}

export function start(draft: Draft): void {
  const { match, game, random } = draft;
  const problem = obstacle(draft);
  if (problem) throw new Refusal(problem);
  const state = game.rules.deal(arrangementOf(match), random);
  const first = game.rules.phase(state);
  if (!first) throw new Error('A game was over at its deal');
  const [sat, looked] = [usersAt(match), match.narrator ? [match.narrator.id] : []];
  const fresh = {
    state,
    phase: newPhase(draft, state, first, false),
    pause: null,
    offers: [],
    petition: null,
    referendums: [],
    chat: [],
    said: [],
    queries: [],
    watchers: [],
    talkedOutOfTurn: [],
  };
  draft.match = { ...match, ...fresh, status: 'running', sat, looked, touchedAt: draft.now };
  reconcile(ownerOf(draft), lobbyBoard);
  announce(draft, startedCard(draft));
  announcePlaces(draft);
  tellOpening(draft, []);
  // A club has just done so.
  if (!match.club) lookUp(draft, sat);
  draft.callsNarrator = true;
}

function tellHost(draft: Draft, ...lines: string[]): void {
  const { host } = draft.match;
  announce(draft, notice(...lines), host ? [host.id] : []);
}

/** It is for the host to say that anybody is left out, so with a waiting list the start goes back to them. */
export function startIfFull(draft: Draft): void {
  const { match, words } = draft;
  if (match.values.start !== 'full' || match.seats.length < mostSeats(draft) || obstacle(draft)) return;
  if (match.waiting.length === 0) start(draft);
  else {
    delete match.values.start;
    tellHost(draft, words.lobby.notWhenFull);
  }
}

/** Ruling: a table that was promised a time does not wait for its host. They were told when the waiting list began. */
export function startOnTime(draft: Draft): void {
  const { match, words } = draft;
  delete match.values.start;
  match.touchedAt = draft.now;
  const problem = obstacle(draft);
  const waiting = match.waiting.map(({ id }) => id);
  if (problem) tellHost(draft, words.lobby.couldNotStart, problem);
  else {
    if (waiting.length > 0) announce(draft, notice(words.lobby.startedWithout), waiting);
    start(draft);
  }
}

export function cancelLobby(draft: Draft, reason: string): void {
  draft.match = { ...draft.match, status: 'cancelled', endedAt: draft.now, seats: [], waiting: [] };
  closeLobby(draft, reason);
}

/** Returns what to tell them. A person takes a computer's seat before they are made to wait. */
export function join(draft: Draft, { id, name }: Person): string {
  const [{ match, words }, most] = [draft, mostSeats(draft)];
  if (match.status !== 'running') checkLobby(draft);
  if (id === match.narrator?.id) throw new Refusal(words.lobby.narratorCannotPlay);
  if (seatOf(match, id) !== null) return words.lobby.alreadyIn;
  checkMaySit(draft, { id, name });

  const unplaced = id === match.host?.id && clearPlaces(match.seats);
  if (match.status === 'lobby' && match.seats.length === most) removeComputer(draft);
  if (match.status === 'lobby' && match.seats.length < most) {
    match.seats.push(newPlayer(id, name));
    startIfFull(draft);
    return unplaced ? `${words.lobby.joined} ${words.placing.cleared}` : words.lobby.joined;
  }
  if (!match.waiting.some((each) => each.id === id)) {
    if (match.waiting.length >= limits.waitingList) throw new Refusal(words.lobby.waitingListFull(limits.waitingList));
    match.waiting.push({ id, name });
    if (match.status === 'lobby' && match.waiting.length === 1) {
      lookUp(draft, usersAt(match));
      if (typeof match.values.start === 'number') tellHost(draft, words.lobby.overflowed(nameOf({ id, name })));
    }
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
  fitSeats(draft);
}

export function addComputer(draft: Draft): void {
  const [{ match, words }, most] = [draft, mostSeats(draft)];
  if (match.seats.length >= most) throw new Refusal(words.lobby.full(most));
  match.seats.push(newComputer(draft));
  startIfFull(draft);
}

/** A setting that the host has chosen stands. */
export function fillAndStart(draft: Draft): void {
  const [{ match }, { players, values }] = [draft, goodTable(draft)];
  match.values = { ...values, ...match.values };
  while (match.seats.length < players) match.seats.push(newComputer(draft));
  start(draft);
}

export function nameNarrator(draft: Draft, narrator: Person | null): void {
  const { match } = draft;
  match.narrator = narrator && { id: narrator.id, name: narrator.name };
  match.invitation = null;
  const present = [...usersAt(match), ...match.waiting.map(({ id }) => id)];
  if (narrator && present.includes(narrator.id)) leave(draft, narrator.id);
}

/** A running game needs no host, but somebody has to start a lobby. */
export function leaveHostless(draft: Draft): void {
  const { match, words } = draft;
  const heir = match.seats.find(({ userId }) => userId !== null);
  match.host = null;
  clearPlaces(match.seats);
  if (match.status !== 'lobby') return;
  if (heir?.userId) match.host = { id: heir.userId, name: heir.name, limited: false };
  else cancelLobby(draft, words.lobby.cancelled(words.play.forgotten));
}
