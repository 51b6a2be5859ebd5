import { at, groupBy } from '../../../lib/lists.js';
import type { Move, Refused, Seat } from '../../contract.js';
import { inCartel, nightVerb, role, roles } from '../roles/index.js';
import type { Dawn, Pick, RoleId } from '../roles/role.js';
import { setupNamed } from '../setups/index.js';
import { won } from './outcome.js';
import { refuse } from './refusals.js';
import type { CartelStep, Leaving, Night, Options, State } from './state.js';
import { choose, living } from './state.js';

/** Buttons say `pick` for every move that has a target, so that no button id names a role. */
export const PICK = 'pick';

/** Whom the seat may not name tonight, since it did so last night. */
export function barredTarget(
  { nights, day }: { nights: Night[]; day: number },
  seat: Seat,
  id: RoleId,
): Seat | undefined {
  const last = role(id).night?.rotates ? nights.find((night) => night.day === day - 1) : undefined;
  return last?.picks.find(({ by }) => by === seat)?.target;
}

/** No refusal depends on the deck, or on any role but the mover's own and their partners'. */
export function nightMove(state: State, seat: Seat, move: Move): CartelStep | Refused {
  const id = at(state.roles, seat);
  const own = role(id).night;
  if (move.do !== PICK && !Object.keys(roles).map(nightVerb).includes(move.do)) return refuse('not-at-night');
  if (move.do !== nightVerb(id) && !(own && move.do === PICK)) return refuse('not-your-move');
  if (!own) return { state: choose(state, seat, null), events: [] };
  const { target } = move;
  if (target === seat) return refuse('self');
  if (target === undefined || !living(state).includes(target)) return refuse('target-gone');
  if (inCartel(id) && inCartel(state.roles[target])) return refuse('partner');
  if (target === barredTarget(state, seat, id)) return refuse('twice-running');
  return { state: choose(state, seat, target), events: [], made: { do: own.do, target } };
}

function picksOf({ choices }: State): Pick[] {
  return choices.flatMap(({ by, target }) => (target === null ? [] : { by, target }));
}

export function nightComplete(state: State): boolean {
  if (state.choices.length < living(state).length) return false;
  return new Set(picksOf(state).flatMap(({ by, target }) => (inCartel(state.roles[by]) ? target : []))).size === 1;
}

/** Everyone knows why each player left: dawn says so, or there is only one way to leave at night. */
export function causesKnown({ causes, setup }: Options): boolean {
  return causes || !setupNamed(setup).inspectionRemoves;
}

/** Ruling: every move lands together, so it counts even if its maker leaves that morning. */
export function dawn(state: State): CartelStep {
  const { day, options } = state;
  const { inspectionRemoves } = setupNamed(options.setup);
  const picks = picksOf(state);
  const landed: Dawn = { named: null, safe: [], inspected: null };
  for (const [move, made] of groupBy(picks, ({ by }) => role(at(state.roles, by)).night)) move?.lands(landed, made);

  const { named, safe, inspected } = landed;
  const saved = named !== null && safe.includes(named) ? named : undefined;
  const bankrupt = saved === undefined ? named : null;
  const inspection =
    inspected === null
      ? null
      : { day, target: inspected, cartel: role(at(state.roles, inspected)).inspectedAs === 'cartel' };
  const leaving: Leaving[] = [];
  if (bankrupt !== null) leaving.push({ seat: bankrupt, day, how: 'bankrupt' });
  if (inspection?.cartel && inspectionRemoves) leaving.push({ seat: inspection.target, day, how: 'inspection' });
  leaving.sort((a, b) => a.seat - b.seat);

  const morning: State = {
    ...state,
    phase: 'day',
    choices: [],
    left: [...state.left, ...leaving],
    nights: [...state.nights, { day, named, picks }],
    inspections: inspection ? [...state.inspections, inspection] : state.inspections,
  };
  const others = picks
    .map((pick) => ({ ...pick, role: at(state.roles, pick.by) }))
    .filter((pick) => !inCartel(pick.role) && !role(pick.role).night?.learns);
  const left = leaving.map(({ seat, how }) => ({ seat, how: causesKnown(options) ? how : null }));
  return {
    state: won(morning) ?? morning,
    events: [
      {
        type: 'night',
        audience: 'afterwards',
        day,
        bankrupt,
        inspection,
        ...(inspection && !inspectionRemoves && { stays: true }),
        ...(saved !== undefined && { saved }),
        ...(others.length > 0 && { others }),
      },
      { type: 'dawn', audience: 'everyone', day, left },
    ],
  };
}
