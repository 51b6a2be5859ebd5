import { z } from 'zod';
import { at } from '../../lib/lists.js';
import type { Scripts } from '../contract.js';
import { anyCase, checkUnique, movesSchema, nameSchema } from '../script-parts.js';
import { plainVerbs } from './cards/index.js';
import { inCartel, movesOf, role, roles } from './roles/index.js';
import type { RoleId } from './roles/role.js';
import { firstPhase } from './rules/deal.js';
import { type Event, optionsSchema, roleSchema, type State } from './rules/state.js';
import { PRINTED, setupNamed } from './setups/index.js';
import { deckOf, FEWEST_PLAYERS, membersIn } from './setups/setup.js';

/** The printed game has one deck for each size. A script of any other setup may hold any deck that could be played. */
function faultIn(dealt: RoleId[], name: string): string | null {
  const [{ mostPlayers, claims, decks }, deck, size] = [setupNamed(name), deckOf(dealt), dealt.length];
  if (size > mostPlayers) return `${name} seats at most ${mostPlayers}, not ${size}`;
  if (!claims) {
    const printed = at(decks(size), 0);
    const stranger = Object.keys(deck).find((id) => !(id in printed));
    if (stranger) return `${name} has no ${stranger}, so name another "setup" inside "options"`;
    const ids = Object.keys(printed);
    if (ids.every((id) => deck[id] === printed[id])) return null;
    const wanted = ids.map((id) => `${printed[id]} ${inCartel(id) ? 'in the cartel' : id}`);
    return `a table of ${size} has ${wanted.join(' and ')}, not ${ids.map((id) => deck[id] ?? 0).join(' and ')}`;
  }
  const twice = Object.keys(deck).find((id) => role(id).unique && (deck[id] ?? 0) > 1);
  if (twice) return `a deck has at most one ${twice}`;
  const members = membersIn(deck);
  return members > 0 && 2 * members < size
    ? null
    : `the cartel needs at least one member and fewer than the market, not ${members} of ${size}`;
}

const schema = z
  .object({
    options: anyCase(['setup', 'vote', 'opening'], optionsSchema.strict()).prefault({}),
    seats: z.array(anyCase(['role'], z.object({ name: nameSchema, role: roleSchema }))).min(FEWEST_PLAYERS),
    moves: z.lazy(() => movesSchema([...movesOf(Object.keys(roles)).map((move) => move.do), 'vote'], plainVerbs)),
  })
  .transform(({ options, seats, moves }, context) => {
    const names = seats.map(({ name }) => name);
    const dealt = seats.map(({ role }) => role);
    checkUnique(names, 'seats', context);
    const message = faultIn(dealt, options.setup);
    if (message) context.addIssue({ code: 'custom', path: ['seats'], message });
    return { state: firstPhase(dealt, options), names, moves };
  });

export const scripts: Scripts<State, Event> = {
  misplaced: [[/^(setup|vote|early|causes|opening)$/i, 'this belongs inside "options"']],
  schema,
  result: ({ phase, day, winner, left, inspections }, _events, names) => ({
    phase,
    day,
    winner,
    left: left.map((gone) => ({ name: names[gone.seat], day: gone.day, how: gone.how })),
    inspections: inspections.map((each) => ({ ...each, target: names[each.target] })),
  }),
  setUp: (state, names) => ({
    options: {
      ...(state.options.setup !== PRINTED && { setup: state.options.setup }),
      vote: state.options.vote,
      early: false,
      opening: state.options.opening,
    },
    seats: state.roles.map((role, seat) => ({ name: names[seat], role })),
  }),
};
