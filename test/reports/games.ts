import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';
import { seeded } from '../../bench/seeded.js';
import { createLog } from '../../src/bot/log.js';
import type { Move } from '../../src/games/contract.js';
import { actions, isAimed } from '../../src/games/economy/chart.js';
import type { State } from '../../src/games/economy/state.js';
import type { Random } from '../../src/lib/random.js';
import type { Draft } from '../../src/match/play/draft.js';
import { finish } from '../../src/match/play/ending.js';
import { start } from '../../src/match/play/lobby.js';
import { closePhase, placeMove } from '../../src/match/play/phases.js';
import type { Match } from '../../src/match/state/match.js';
import type { Venue } from '../../src/match/state/new-lobby.js';
import { newPlayer } from '../../src/match/state/seats.js';
import { defaultServer } from '../../src/match/state/server.js';
import { openLobby } from '../../src/runtime/open-lobby.js';
import { Queue } from '../../src/runtime/queue.js';
import type { Runtime } from '../../src/runtime/runtime.js';
import { openStore } from '../../src/store/opening/open.js';
import { scratchDatabase } from '../support/scratch.js';

export const GUILD = '100000000000000001';
export const FIVE = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];

/** The runtime on a real database, with no Discord: messages stay in the outbox. */
export async function openRuntime(): Promise<Runtime> {
  const shards = { ids: [0], count: 1 };
  const store = await openStore(await scratchDatabase(), shards);
  onTestFinished(() => store.close());
  let time = Date.UTC(2030, 0, 7, 12);
  const services = { store, shards, log: createLog('silent'), now: () => time++, gatherMs: 0, random: () => 0 };
  return { ...services, queue: new Queue(services, () => {}), wakeOutbox: () => {}, finishSending: async () => false };
}

/** The same 18-digit id for a name in every game. */
export function idOf(name: string) {
  return String(
    [...name].reduce((id, letter) => (id * 131n + BigInt(letter.codePointAt(0))) % 10n ** 17n, 7n) + 10n ** 17n,
  );
}

export interface Plan {
  id?: string;
  kind?: string;
  /** A name that ends in ! is a computer player. */
  names?: string[];
  values?: Match['values'];
  club?: Match['club'];
  venue?: Partial<Venue>;
  /** Left out, seats are dealt in their own order. */
  random?: Random;
  /** Null is a missed choice. Rounds count from 1. */
  choose?: (seat: number, round: number, state: State) => Move | null;
  /** Runs just after the deal. */
  meddle?: (draft: Draft) => void;
  /** Runs in each phase, after its choices and before it closes. */
  late?: (draft: Draft, number: number) => void;
  cutShort?: boolean;
  /** It is left running in this round, with its choices made. What it has sent stays in the outbox. */
  stopIn?: number;
}

export function play(runtime: Runtime, plan: Plan): Promise<Match> {
  const { id, kind = 'economy', names = FIVE, values = {}, club, choose = () => ({ do: 'build' }) } = plan;
  const venue = { guildId: GUILD, guildName: 'Club', channelId: '100000000000000002', threads: false, ...plan.venue };
  return openLobby(runtime, { id, kind, venue, server: defaultServer(), host: null, club }, (draft) => {
    const { match } = draft;
    draft.random = plan.random ?? draft.random;
    // Always building is then worth exactly 100, which keeps the sums in these tests plain.
    match.values = { ...(kind === 'economy' && { firstEdition: true }), ...values };
    match.seats = names.map((name, seat) => {
      const id = idOf(names.indexOf(name) === seat ? name : `${name} ${seat}`);
      return name.endsWith('!') ? newPlayer(null, name.slice(0, -1), 1) : newPlayer(id, name);
    });
    start(draft);
    plan.meddle?.(draft);
    if (plan.cutShort) finish(draft, 'The host ended it.');
    while (draft.match.status === 'running') {
      const { match } = draft;
      for (const seat of kind === 'economy' ? draft.game.rules.playing(match.state) : []) {
        const move = choose(seat, match.phase.number, match.state as State);
        if (move) placeMove(draft, seat, move);
      }
      plan.late?.(draft, match.phase.number);
      if (match.phase.number === plan.stopIn) return structuredClone(match);
      closePhase(draft, false);
    }
    draft.outgoing.length = 0;
    return structuredClone(draft.match);
  });
}

export function atRandom(seed: number): Plan['choose'] {
  const random = seeded(seed);
  return (seat, _round, { tables }) => {
    const others = tables.find(({ seats }) => seats.includes(seat)).seats.filter((other) => other !== seat);
    const action = actions[Math.max(random(6), random(4))];
    return isAimed(action) ? { do: action, target: others[random(others.length)] } : { do: action };
  };
}

export function crowd(size: number, name = (index: number) => `Player ${index + 1}`) {
  return Array.from({ length: size }, (_, index) => name(index));
}

export function rowsOf(files: { name?: string; filename?: string; data: Buffer }[], name: string, delimiter = ',') {
  const file = files.find((each) => (each.name ?? each.filename) === name);
  return parse(file.data, { bom: true, columns: true, delimiter }) as Record<string, string>[];
}

export function clubWeek(week: number, id = 'term'): Match['club'] {
  return { id, home: '100000000000000003', week };
}
