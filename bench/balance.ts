import { cartel } from '../src/games/cartel/index.js';
import type { Game } from '../src/games/game.js';
import type { Values } from '../src/games/settings.js';
import { range } from '../src/lib/lists.js';
import type { Random } from '../src/lib/random.js';
import { openDraft } from '../src/match/input.js';
import type { Draft } from '../src/match/play/draft.js';
import { addComputer, start } from '../src/match/play/lobby.js';
import { dueAt, runDue } from '../src/match/play/timers.js';
import { newLobby } from '../src/match/state/new-lobby.js';
import { defaultServer } from '../src/match/state/server.js';
import { running, stateOf } from '../src/match/state/snapshot.js';
import { seeded } from './seeded.js';

const MOST_TIMERS = 1000;

/** Plays a table of computers through the runtime's own timers and moves. A refused move throws. */
export function playComputers(game: Game, players: number, values: Values, random: Random): Draft {
  const venue = { guildId: '1', guildName: 'Bench', channelId: '1', threads: true };
  const match = { ...newLobby({ kind: game.kind, venue, server: defaultServer(), host: null }, 0), values };
  const draft = openDraft(match, 0, random);
  for (const _seat of range(players)) addComputer(draft);
  start(draft);
  for (let timers = 0; timers < MOST_TIMERS && draft.match.status === 'running'; timers++) {
    running(draft).phase.unseenIn = [];
    runDue(Object.assign(draft, { now: dueAt(draft.match) ?? draft.now }));
  }
  return draft;
}

/** How often each side wins, in per cent. `null` counts games that did not end. */
export function cartelWins(players: number, games: number): Record<string, number> {
  const random = seeded(players);
  const wins: Record<string, number> = {};
  for (const _game of range(games)) {
    const winner = String(
      cartel.stateSchema.parse(stateOf(playComputers(cartel, players, { pace: 'live' }, random))).winner,
    );
    wins[winner] = (wins[winner] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(wins).map(([side, count]) => [side, (100 * count) / games]));
}
