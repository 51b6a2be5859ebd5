import { type Card, notice } from '../../lib/card.js';
import { literal } from '../../lib/text.js';
import { SECOND } from '../../lib/time/units.js';
import { moveTo } from '../play/boards.js';
import { type Actor, type Draft, openTurn } from '../play/draft.js';
import { cancelLobby, checkLobbyHost, leave, runsTheGame } from '../play/lobby.js';
import { closePhase } from '../play/phases.js';
import { announce } from '../play/post.js';
import { type Match, type Power, parsePhaseKey, petitionPowers, phaseKey, seatOf } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { clearedDesk, closingDesk, hostPanel } from './panel.js';
import { putToTheTable } from './petitions.js';
import { carryOut, type Request, type Use } from './powers.js';

/** A typed Advance this soon after a timer or a deciding move was meant for the phase that that ended. */
const JUST_TURNED = 5 * SECOND;

/** Whoever has sat keeps a stake in the result, even after leaving, and so does a host whom they appointed. */
export function hasStake(match: Match, actor: Actor): boolean {
  if (match.sat.includes(actor.id)) return true;
  const independent = actor.moderates === match.guildId || actor.id === match.narrator?.id;
  return !independent && match.host?.limited === true;
}

/** Any player may rescue a game that has lost its channel, so that nobody can win by stranding it. */
export function mayRescue(match: Match, actor: Actor): boolean {
  return match.pause?.why === 'channel' && seatOf(match, actor.id) !== null;
}

export function checkHost({ match, words }: Draft, actor: Actor, power?: Power): void {
  if (!runsTheGame(match, actor) && !(power === 'move' && mayRescue(match, actor)))
    throw new Refusal(words.host.hostOnly);
}

function checkTiming(draft: Draft, actor: Actor, { power, phase }: Request): void {
  const { match, game, words, now } = draft;
  const turn = openTurn(draft);
  const refuse = (text: string): never => {
    throw new Refusal(text, hostPanel(draft, actor));
  };
  if (phase !== undefined && phase !== phaseKey(turn)) {
    refuse(words.play.stale(game.wording.phaseName(parsePhaseKey(phase), match.language)));
  }
  if (power !== 'advance') return;
  const name = game.wording.phaseName(turn, match.language);
  const justTurned = turn.turnedAt !== null && now - turn.turnedAt < JUST_TURNED;
  if (turn.heldUntil !== null && (phase !== undefined || justTurned)) refuse(words.host.alreadyEnded(name));
  if (phase === undefined && justTurned) refuse(words.host.justOpened(name));
}

function inLobby(draft: Draft, actor: Actor, { power, person, seat, venue }: Request): Card {
  const { match, words } = draft;
  checkLobbyHost(draft, actor);
  const player = seat === undefined ? undefined : match.seats[seat];
  if (power === 'end') cancelLobby(draft, words.lobby.cancelled(literal(actor.name)));
  else if (power === 'transfer' && person) match.host = { id: person.id, name: person.name, limited: false };
  else if (power === 'move' && venue) moveTo(draft, venue);
  else if (power === 'remove' && player?.userId) {
    announce(draft, notice(words.host.used.remove(`**${literal(actor.name)}**`, literal(player.name))), [
      player.userId,
    ]);
    leave(draft, player.userId);
  } else if (power === 'remove' && player) match.seats = match.seats.filter((each) => each !== player);
  else throw new Refusal(words.play.notStarted);
  return notice(words.host.done);
}

/** Checks who is asking, each time, and then does it or puts it to the table. Returns their private answer. */
export function usePower(draft: Draft, actor: Actor, request: Request): Card {
  const { match, words } = draft;
  const { power } = request;
  checkHost(draft, actor, power);
  if (match.status === 'lobby') return inLobby(draft, actor, request);
  checkTiming(draft, actor, request);
  match.touchedAt = draft.now;

  const plays = hasStake(match, actor);
  if (plays && power === 'peek') throw new Refusal(words.host.playersCannotPeek);
  if (plays && (power === 'pause' || power === 'extend')) {
    const { spent } = openTurn(draft);
    if (spent.includes(power)) throw new Refusal(words.host.oncePerPhase[power]);
    spent.push(power);
  }
  const needsTheTable = petitionPowers.find((each) => each === power);
  // A broken game cannot ask its table, and has no result left to protect.
  const beyondRepair = power === 'end' && match.pause?.why === 'fault';
  if (plays && needsTheTable && !beyondRepair) return notice(putToTheTable(draft, actor, needsTheTable, request.seat));

  const use: Use = { ...request, by: actor, plays };
  const secret = carryOut(draft, use);
  if (secret) return secret;
  const done = `✅ ${use.told}`;
  return match.turn && runsTheGame(match, actor) ? hostPanel(draft, actor, done) : clearedDesk(draft, done);
}

/** Lets a held result out. It is the narrator's ordinary job and announces itself, so it is not logged. */
export function release(draft: Draft, actor: Actor, phase: string): Card {
  const { match, game, words } = draft;
  checkHost(draft, actor);
  if (hasStake(match, actor)) throw new Refusal(words.host.narratorOnly);
  const turn = openTurn(draft);
  if (turn.heldUntil === null || phase !== phaseKey(turn)) {
    throw new Refusal(
      words.play.stale(game.wording.phaseName(parsePhaseKey(phase), match.language)),
      hostPanel(draft, actor),
    );
  }
  match.touchedAt = draft.now;
  closePhase(draft, false);
  return match.turn ? hostPanel(draft, actor) : closingDesk(draft);
}
