import { z } from 'zod';
import { at, range } from '../../lib/lists.js';
import type { ScriptMove, Scripts } from '../contract.js';
import { anyCase, checkUnique, movesSchema, nameSchema } from '../script-parts.js';
import { aimedActions, chartNames, chartSchema, charts, plainActions } from './chart.js';
import { firstRound } from './deal.js';
import { DEFAULT_ROUNDS, MAX_PLAYERS, MAX_TABLES, MIN_TABLE } from './plan.js';
import { asInRound, changesOf } from './regulations.js';
import { regulate } from './rules.js';
import { cardsSchema, type Event, isSealed, type State, scorings, winnersOf } from './state.js';

const MAX_SCRIPT_ROUNDS = 1000;

const chart = z.preprocess((given, context) => {
  if (typeof given !== 'string') return given;
  const name = chartNames.find((each) => each === given.toLowerCase());
  if (name) return charts[name];
  context.addIssue({ code: 'custom', message: 'expected "standard", "flat", "steep" or a list of bands' });
  return charts.standard;
}, chartSchema);

const regulation = z.object({
  economy: z.int('the number of an economy, counted from 1'),
  welfare: z.boolean('true or false, without quotes'),
});

const schema = z
  .object({
    options: z
      .strictObject({
        rounds: z.int().min(1).max(MAX_SCRIPT_ROUNDS).default(DEFAULT_ROUNDS),
        chart: chart.prefault('standard'),
        early: z.boolean().default(true),
        scoring: z.enum(scorings).default('simulated'),
      })
      .prefault({}),
    economies: z
      .array(
        anyCase(
          ['equality'],
          cardsSchema.extend({ seats: z.array(nameSchema).min(MIN_TABLE).max(MAX_PLAYERS) }).strict(),
        ),
      )
      .min(1)
      .max(MAX_TABLES),
    moves: movesSchema(aimedActions, plainActions, { regulate: regulation }),
  })
  .transform(({ options, economies, moves }, context) => {
    const names = economies.flatMap(({ seats }) => seats);
    checkUnique(names, 'economies', context);
    const seating = economies.map((table) => ({ ...table, seats: table.seats.map((name) => names.indexOf(name)) }));
    return { state: firstRound({ ...options, reveal: true }, seating), names, moves };
  });

function result(state: State, events: Event[], names: string[]): Record<string, unknown> {
  const dealt = firstRound(state.options, state.tables);
  const named = (tokens: number[]): object => Object.fromEntries(tokens.map((each, seat) => [names[seat], each]));
  const books = events.filter((event) => event.type === 'books');
  const rounds = range(books.length / state.tables.length).map((index) => {
    const tables = books.slice(index * state.tables.length, (index + 1) * state.tables.length);
    const entries = tables.flatMap((table) => table.entries).toSorted((a, b) => a.seat - b.seat);
    const treasury = tables.map((table) => table.treasury.carried);
    return { tokens: named(entries.map(({ after }) => after)), treasury };
  });
  return {
    books: [{ tokens: named(dealt.tokens), treasury: dealt.tables.map(({ treasury }) => treasury) }, ...rounds],
    winners: winnersOf(state)?.map((seat) => names[seat]) ?? null,
  };
}

/** Each change goes at the start of the round before it holds. One that was replaced or dropped left no trace. */
function withHostMoves({ tables, round: open }: State, moves: ScriptMove[]): ScriptMove[] {
  const changes = tables.flatMap((local, table) => changesOf(local, open).map((change) => ({ ...change, table })));
  const madeIn = (round: number): ScriptMove[] =>
    changes
      .filter((change) => change.round === round + 1)
      .map(({ table, welfare }) => ({ do: 'regulate', economy: table + 1, welfare }));
  let round = 1;
  return [...madeIn(round), ...moves.flatMap((move) => (move.do === 'deadline' ? [move, ...madeIn(++round)] : [move]))];
}

export const scripts: Scripts<State, Event> = {
  schema,
  misplaced: [
    [/^(early|rounds|chart)$/i, 'this belongs inside "options"'],
    [/^(equality|welfare|anonymous)$/i, 'this belongs inside one of the "economies"'],
  ],
  result,
  hostMove(state, move) {
    if (move.do !== 'regulate') return null;
    const { economy, welfare } = regulation.parse(move);
    return regulate(state, economy - 1, welfare);
  },
  withHostMoves,
  setUp(state, names) {
    if (state.tables.some((table) => isSealed(state, table))) return null;
    return {
      options: {
        rounds: state.options.rounds,
        chart: state.options.chart,
        early: false,
        ...(state.options.scoring !== 'simulated' && { scoring: state.options.scoring }),
      },
      economies: state.tables.map((table) => ({
        ...cardsSchema.parse(asInRound(table, state.round, 1)),
        seats: table.seats.map((seat) => at(names, seat)),
      })),
    };
  },
};
