import { gameOf } from '../../src/games/registry.js';
import { seatOf } from '../../src/match/state/seats.js';
import { closesAt, phaseKey } from '../../src/match/state/time/phase.js';

/* Whether a button could still be used, judged from the rules and never from what the match believes it has posted. */

const isRunning = (match) => match.status === 'running';
const isLobby = (match) => match.status === 'lobby';
const isOpen = (match, phase) => isRunning(match) && phaseKey(match.phase) === phase;
const takesMoves = (match, phase) => isOpen(match, phase) && match.phase.clock.is !== 'held';

const usable = {
  move(match, seats, [phase, verb, target]) {
    if (!takesMoves(match, phase)) return false;
    const { rules } = gameOf(match.kind);
    // A menu has its targets in its options, and Withdraw is there for the vote that may come.
    const targets = target ? [Number(target)] : [undefined, ...match.seats.keys()];
    const refusal = (seat, target) => rules.move(match.state, seat, { do: verb, target }).refused;
    return seats.some((seat) => targets.some((each) => [undefined, 'no-vote'].includes(refusal(seat, each))));
  },
  aim: (match, seats, [phase]) =>
    takesMoves(match, phase) && seats.some((seat) => gameOf(match.kind).rules.playing(match.state).includes(seat)),
  speak: (match, seats, [key]) =>
    isRunning(match) &&
    seats.some((seat) => {
      const { rules } = gameOf(match.kind);
      const rooms = [
        rules.room(match.state, seat),
        ...rules.rooms(match.state).filter(({ members }) => members.includes(seat)),
      ];
      return rooms.some((room) => room?.open && room.id === (key === 'table' ? 'cartel' : key));
    }),
  send: (match, seats, [, key]) =>
    usable.speak(match, seats, [key]) ||
    (key === 'floor' && seats.some((seat) => match.phase?.grace?.seats.includes(seat))),
  here: (match, seats) =>
    isRunning(match) &&
    seats.some((seat) => match.seats[seat].strikes > 0 || match.offers.some((offer) => offer.seat === seat)),
  sit: (match, _, [call]) => isRunning(match) && match.offers.some((offer) => offer.call === Number(call)),
  agree: (match, _, [id]) => isRunning(match) && match.petition?.id === Number(id),
  release: (match, _, [phase]) => isOpen(match, phase) && !takesMoves(match, phase),
  host: (match, _, [power, phase]) => (['advance', 'extend'].includes(power) ? isOpen(match, phase) : isRunning(match)),
  join: (match) => isLobby(match) || isRunning(match),
  follow: isRunning,
  guess: isRunning,
  leave: isLobby,
  start: isLobby,
  computer: isLobby,
  fill: isLobby,
  talk: (match, seats, _, isDm) => isRunning(match) && (match.phase.kind === 'night') === isDm && seats.length > 0,
  ask: (match) => isRunning(match) && match.phase.kind !== 'night',
};

export function gameOfButton(id: string) {
  const [verb, gameId] = id.split('~')[0].split(':');
  return Object.hasOwn(usable, verb) ? gameId : undefined;
}

/** `reader` is whose DM it is in. In a channel, a button need only be of use to somebody. */
export function isStale(match, id: string, reader?: string) {
  const [verb, , ...args] = id.split('~')[0].split(':');
  // A faulty game is not drawn again until it is resumed or ended.
  if (gameOfButton(id) !== match.id || match.pause?.why === 'fault') return false;
  const seats = reader ? [seatOf(match, reader) ?? []].flat() : [...match.seats.keys()];
  return !usable[verb](match, seats, args, reader !== undefined);
}

/**
 * Whether a lasting message counts down to, or asks for a move in, a phase that has closed. `times` are those that some
 * game or club is still waiting for, and `open` the names of the phases that take moves.
 */
export function looksOpen(text: string, times: number[], open: string[]) {
  const deadline = Number(/[⏳⏸].*?<t:(\d+):R>/u.exec(text)?.[1]) * 1000;
  // DMs are not edited for less than a minute.
  if (deadline) return !times.some((time) => Math.abs(time - deadline) <= 61_000);
  return open.length === 0 && /⏳|⏸️ Paused|secret move to make|Choose your action|is still open/.test(text);
}

export function awaited(match) {
  if (!isRunning(match)) return { times: [], open: [] };
  const times = [closesAt(match.phase), match.pause?.until].filter(Boolean);
  return { times, open: [phaseKey(match.phase)] };
}
