import { z } from 'zod';
import type { Scripts } from '../contract.js';
import { checkUnique, movesSchema, nameSchema } from '../script-parts.js';
import { aimedVerbs, plainVerbs } from './cards/index.js';
import { cartelSize, firstPhase, MAX_PLAYERS, MIN_PLAYERS } from './rules/deal.js';
import { type Event, optionsSchema, type Role, roles, type State } from './rules/state.js';

const schema = z
  .object({
    options: optionsSchema.strict().prefault({}),
    seats: z
      .array(z.object({ name: nameSchema, role: z.enum(roles) }))
      .min(MIN_PLAYERS)
      .max(MAX_PLAYERS),
    moves: movesSchema(aimedVerbs, plainVerbs),
  })
  .transform(({ options, seats, moves }, context) => {
    const names = seats.map(({ name }) => name);
    const dealt = seats.map(({ role }) => role);
    const count = (role: Role): number => dealt.filter((each) => each === role).length;
    const size = cartelSize(seats.length);
    checkUnique(names, 'seats', context);
    if (count('cartel') !== size || count('council') !== 1) {
      const message = `a table of ${seats.length} has ${size} in the cartel and 1 council, not ${count('cartel')} and ${count('council')}`;
      context.addIssue({ code: 'custom', path: ['seats'], message });
    }
    return { state: firstPhase(dealt, options), names, moves };
  });

export const scripts: Scripts<State, Event> = {
  misplaced: [[/^(vote|early|causes|opening)$/i, 'this belongs inside "options"']],
  schema,
  result: ({ phase, day, winner, left, inspections }, _events, names) => ({
    phase,
    day,
    winner,
    left: left.map((gone) => ({ name: names[gone.seat], day: gone.day, how: gone.how })),
    inspections: inspections.map((each) => ({ ...each, target: names[each.target] })),
  }),
  setUp: (state, names) => ({
    options: { vote: state.options.vote, early: false, opening: state.options.opening },
    seats: state.roles.map((role, seat) => ({ name: names[seat], role })),
  }),
};
