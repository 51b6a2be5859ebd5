import type { Memo, Turn } from '../../src/games/cartel/computer/memo.js';
import { computer } from '../../src/games/cartel/computer/moves.js';
import { voice } from '../../src/games/cartel/computer/talk.js';
import { cartel } from '../../src/games/cartel/index.js';
import type { Event, State } from '../../src/games/cartel/rules/state.js';
import type { View } from '../../src/games/cartel/rules/view.js';
import { roleOf } from '../../src/games/cartel/rules/view.js';
import type { Game } from '../../src/games/game.js';
import { plainContext } from '../../src/games/plain-text.js';
import type { Values } from '../../src/games/settings.js';
import type { Said } from '../../src/games/voice.js';
import { range } from '../../src/lib/lists.js';
import type { Random } from '../../src/lib/random.js';
import { openDraft } from '../../src/match/input.js';
import { startClock } from '../../src/match/play/downtime.js';
import type { Draft } from '../../src/match/play/draft.js';
import { addComputer, start } from '../../src/match/play/lobby.js';
import { dueAt, runDue } from '../../src/match/play/timers.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { defaultServer } from '../../src/match/state/server.js';
import { stateOf } from '../../src/match/state/snapshot.js';
import { seeded } from '../seeded.js';
import { baseline } from './baseline.js';

const MOST_TIMERS = 2000;
const CONTEXT = plainContext(
  range(16).map((seat) => `Seat ${seat + 1}`),
  'en',
);

/** Plays a table of computers through a match's own timers and moves. A refused move throws. */
export function playComputers(game: Game, players: number, values: Values, random: Random): Draft {
  const venue = { guildId: '1', guildName: 'Bench', channelId: '1', threads: true };
  const match = { ...newLobby({ kind: game.kind, venue, server: defaultServer(), host: null }, 0), values };
  const draft = { ...openDraft(match, 0, random), game };
  for (const _seat of range(players)) addComputer(draft);
  start(draft);
  for (let timers = 0; timers < MOST_TIMERS && draft.match.status === 'running'; timers++) {
    startClock(draft);
    runDue(Object.assign(draft, { now: dueAt(draft.match) ?? draft.now }));
  }
  return draft;
}

/** Which sides are played by the released computer, which never talks, and not by today's. */
export type Baseline = 'none' | 'cartel' | 'all';

/** A remark, with the view that it was made from. */
interface Heard extends Said<Memo> {
  text: string;
  view: View;
  turn: Turn;
}

export interface Played {
  state: State;
  draft: Draft;
  heard: Heard[];
}

export function playCartel(
  players: number,
  random: Random,
  old: Baseline = 'none',
  values: Values = {},
  own = computer,
): Played {
  const isOld = (view: View): boolean => old === 'all' || (old === 'cartel' && roleOf(view) === 'cartel');
  const heard: Heard[] = [];
  const game: Game<State, Event, View> = {
    ...cartel,
    maxPlayers: 16,
    computer: (view, turn: Turn) => (isOld(view) ? baseline : own)(view, turn),
    // Nobody reads the channel, and wording it would take a third of the time.
    wording: { ...cartel.wording, announce: () => [], boards: () => [], ending: () => ({ lines: [] }) },
    voice: {
      accused: old === 'all' ? undefined : voice.accused,
      remark(view, move, turn: Turn) {
        const remark = isOld(view) ? null : voice.remark(view, move, turn, CONTEXT);
        if (remark && !remark.inRoom)
          heard.push({
            ...remark,
            seat: view.me ?? 0,
            number: view.day,
            prompted: view.phase === 'speech',
            view,
            turn,
          });
        return remark;
      },
    },
  };
  const draft = playComputers(game, players, { pace: 'live', ...values }, random);
  return { state: cartel.stateSchema.parse(stateOf(draft)), draft, heard };
}

export function* cartelGames(players: number, games: number, old?: Baseline, values?: Values): Generator<Played> {
  const random = seeded(players);
  for (const _game of range(games)) yield playCartel(players, random, old, values);
}
