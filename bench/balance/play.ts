import { reply } from '../../src/games/cartel/computer/answers.js';
import type { Memo, Turn } from '../../src/games/cartel/computer/memo.js';
import { computer } from '../../src/games/cartel/computer/moves.js';
import { ideaFor, voice } from '../../src/games/cartel/computer/talk.js';
import { cartel } from '../../src/games/cartel/index.js';
import { inCartel } from '../../src/games/cartel/roles/index.js';
import type { RoleId } from '../../src/games/cartel/roles/role.js';
import type { Event, State } from '../../src/games/cartel/rules/state.js';
import type { View } from '../../src/games/cartel/rules/view.js';
import { roleOf, viewOf } from '../../src/games/cartel/rules/view.js';
import { setups } from '../../src/games/cartel/setups/index.js';
import type { Move, Seat } from '../../src/games/contract.js';
import type { Game } from '../../src/games/game.js';
import { plainContext } from '../../src/games/plain-text.js';
import type { Saying } from '../../src/games/saying.js';
import type { Values } from '../../src/games/settings.js';
import type { Level, Remark, Said } from '../../src/games/voice.js';
import { range } from '../../src/lib/lists.js';
import { pickOne, type Random } from '../../src/lib/random.js';
import { openDraft } from '../../src/match/input.js';
import { startClock } from '../../src/match/play/downtime.js';
import type { Draft } from '../../src/match/play/draft.js';
import { addComputer, start } from '../../src/match/play/lobby.js';
import { dueAt, runDue } from '../../src/match/play/timers.js';
import { newLobby } from '../../src/match/state/new-lobby.js';
import { defaultServer } from '../../src/match/state/server.js';
import { running, stateOf } from '../../src/match/state/snapshot.js';
import { seeded } from '../seeded.js';
import { baseline } from './baseline.js';
import type { Habit } from './person.js';

const MOST_TIMERS = 2000;
const CONTEXT = plainContext(
  range(Math.max(...Object.values(setups).map(({ mostPlayers }) => mostPlayers))).map((seat) => `Seat ${seat + 1}`),
  'en',
);

/** Plays a table of computers through a match's own timers and moves. A refused move throws. */
export function playComputers(
  game: Game,
  players: number,
  values: Values,
  random: Random,
  beforeTimer?: (draft: Draft) => void,
): Draft {
  const venue = { guildId: '1', guildName: 'Bench', channelId: '1', threads: true };
  const match = { ...newLobby({ kind: game.kind, venue, server: defaultServer(), host: null }, 0), values };
  const draft = { ...openDraft(match, 0, random), game };
  for (const _seat of range(players)) addComputer(draft);
  start(draft);
  for (let timers = 0; timers < MOST_TIMERS && draft.match.status === 'running'; timers++) {
    startClock(draft);
    beforeTimer?.(draft);
    runDue(Object.assign(draft, { now: dueAt(draft.match) ?? draft.now }));
  }
  return draft;
}

/** Which sides are played by the released computer, which never talks, and not by today's. */
type Baseline = 'none' | 'cartel' | 'all';

/** A remark, with the view that it was made from. */
interface Heard extends Said<Memo> {
  text: string;
  view: View;
  turn: Turn;
  /** All that had been said by its end. */
  said: Turn['said'];
}

export interface Played {
  state: State;
  draft: Draft;
  heard: Heard[];
  /** The scripted person's seat, if there was one. */
  person?: Seat;
}

export interface Table {
  old?: Baseline;
  values?: Values;
  /** Plays in place of today's computer. */
  own?: typeof computer;
  /** Sits in the first seat with this role, and talks by this habit. The others take it for a lone person. */
  person?: { role: RoleId; habit: Habit; level?: Level };
  /** Remarks are left without their words, which no computer reads. */
  unworded?: boolean;
  beforeTimer?(draft: Draft): void;
}

function unspoken(view: View, me: Seat, move: Move | null, turn: Turn): Remark<Memo> | null {
  const idea = ideaFor(view, me, move, turn);
  return idea && { text: '', memo: Object.assign(idea, { used: [] }), asks: idea.asks ? idea.seat : undefined };
}

export function playCartel(players: number, random: Random, table: Table = {}): Played {
  const { old = 'none', values, own = computer, person, unworded, beforeTimer } = table;
  const isOld = (view: View): boolean => old === 'all' || (old === 'cartel' && inCartel(roleOf(view)));
  const heard: Heard[] = [];
  let [open, seat]: [Draft | undefined, Seat | undefined] = [undefined, undefined];
  const seated = (turn: Turn): Turn => (person ? { ...turn, lonePerson: seat, level: person.level } : turn);

  /** The line goes to one of the computers, which answers it. */
  const talk = (draft: Draft, view: View, by: Seat, sayings: Saying[], turn: Turn): void => {
    const [{ said }, state] = [running(draft), stateOf(draft) as State];
    const others = view.living.filter((each) => each !== by);
    const line = { by, to: pickOne(others, random), sayings };
    const memo = voice.hear(viewOf(state, 'public'), line, turn.said);
    if (!memo || line.to === undefined) return;
    said.push({ seat: by, number: view.day, prompted: false, memo });
    const [theirs, after] = [viewOf(state, line.to), { ...turn, said: said as Turn['said'] }];
    said.push({
      seat: line.to,
      number: view.day,
      prompted: true,
      memo: { ...reply(theirs, line.to, line, after), used: [] },
    });
  };

  const game: Game<State, Event, View> = {
    ...cartel,
    computer: (view, turn: Turn) => (isOld(view) ? baseline : own)(view, seated(turn)),
    // Nobody reads the channel, and wording it would take a third of the time.
    wording: { ...cartel.wording, announce: () => [], boards: () => [], ending: () => ({ lines: [] }) },
    voice: {
      accused: old === 'all' ? undefined : voice.accused,
      remark(view, move, turn: Turn) {
        const { me, phase, day, living } = view;
        if (me === null || isOld(view) || phase === 'night' || !living.includes(me)) return null;
        if (person && open && me === seat) {
          talk(open, view, me, person.habit(view, me, move?.target, seated(turn)), seated(turn));
          return null;
        }
        const remark = unworded
          ? unspoken(view, me, move, seated(turn))
          : voice.remark(view, move, seated(turn), CONTEXT);
        if (!remark) return null;
        const spoken = { memo: remark.memo, seat: me, number: day, prompted: phase === 'speech' };
        heard.push({ text: remark.text, view, turn, said: [...turn.said, spoken], ...spoken });
        // Only a question changes whose turn it is, so nothing else need be posted.
        if (!unworded || !open || remark.asks !== undefined) return remark;
        running(open).said.push(spoken);
        return null;
      },
    },
  };
  const draft = playComputers(game, players, { pace: 'live', ...values }, random, (started) => {
    open = started;
    seat ??= person && (stateOf(started) as State).roles.indexOf(person.role);
    beforeTimer?.(started);
  });
  return { state: stateOf(draft) as State, draft, heard, person: seat };
}

/** Every `wordEvery`th game has its talk put into words. */
export function* cartelGames(players: number, games: number, table?: Table, wordEvery = 1): Generator<Played> {
  const random = seeded(players);
  for (const game of range(games)) yield playCartel(players, random, { unworded: game % wordEvery > 0, ...table });
}
