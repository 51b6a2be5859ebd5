import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { role, roles } from '../../src/games/cartel/roles/index.js';
import type { RoleId } from '../../src/games/cartel/roles/role.js';
import { winningSeats } from '../../src/games/cartel/rules/outcome.js';
import { setupNamed } from '../../src/games/cartel/setups/index.js';
import { type Deck, deckOf, membersIn } from '../../src/games/cartel/setups/setup.js';
import type { Level } from '../../src/games/voice.js';
import { groupBy } from '../../src/lib/lists.js';
import { median } from '../../src/lib/statistics.js';
import { scriptOf } from '../../src/match/state/history.js';
import { habits } from './person.js';
import { cartelGames, type Played, type Table } from './play.js';
import { FAIR, Tells } from './tells.js';

type Values = { setup: string; opening?: string };

/** `votes` counts the days that came to a vote. */
type Outcome = { deck: string; won: boolean; votes: number; tied: boolean };

/** Wording is needed only for the tells in a line’s length. */
const WORDED_ONE_IN = 10;

function percent<T>(items: T[], counts: (item: T) => boolean): number {
  return Math.round((1000 * items.filter(counts).length) / items.length) / 10;
}

function nameOf(deck: Deck): string {
  return [`${membersIn(deck)} members`, ...Object.keys(roles).filter((id) => role(id).unique && id in deck)].join(', ');
}

function outcomeOf({ state }: Played): Outcome {
  const votes = new Set(state.ballots.map(({ day }) => day)).size;
  return {
    deck: nameOf(deckOf(state.roles)),
    won: state.winner === 'market',
    votes,
    tied: state.ballots.length > votes,
  };
}

function summary(outcomes: Outcome[]): Record<string, number> {
  return {
    games: outcomes.length,
    'market wins, %': percent(outcomes, ({ won }) => won),
    'median votes': median(outcomes.map(({ votes }) => votes)),
    'with a tie, %': percent(outcomes, ({ tied }) => tied),
  };
}

function writeScript({ draft }: Played, file: string): void {
  const events = draft.events.map(({ event }) => event);
  writeFileSync(file, scriptOf(draft.match, events) ?? '');
}

export function reportTables(sizes: number[], games: number, values: Values, scripts?: string): void {
  const rows: Record<string, object> = {};
  const ratios: Record<string, Record<number, number>> = {};
  const found: string[] = [];
  for (const players of sizes) {
    const [tells, outcomes]: [Tells, Outcome[]] = [new Tells(), []];
    for (const played of cartelGames(players, games, { values }, WORDED_ONE_IN)) {
      tells.add(played);
      const number = String(outcomes.push(outcomeOf(played))).padStart(5, '0');
      if (scripts) writeScript(played, join(scripts, `cartel-${players}-${number}.json`));
    }
    const decks = groupBy(outcomes, ({ deck }) => deck);
    if (decks.size > 1) rows[`${players}: any deck`] = summary(outcomes);
    for (const [deck, own] of decks) rows[`${players}: ${deck}`] = summary(own);
    for (const [habit, ratio] of Object.entries(tells.ratios)) ratios[habit] = { ...ratios[habit], [players]: ratio };
    found.push(...tells.found.map((habit) => `${habit} (${tells.ratios[habit]} at ${players} seats)`));
  }
  console.log(`Seeded all-computer games of Cartel, setup ${values.setup}, by table size and deck:`);
  console.table(rows);
  console.log(
    `The members’ share of each habit, over their share of all votes. Outside ${FAIR.least} to ${FAIR.most} is a tell:`,
  );
  console.table(ratios);
  console.log(found.length === 0 ? 'No tells.' : `Tells: ${found.join('; ')}.`);
}

function share(players: number, games: number, table: Table, counts: (played: Played) => boolean): number {
  return percent(Array.from(cartelGames(players, games, { ...table, unworded: true }), counts), Boolean);
}

export function reportBaseline(sizes: number[], games: number, values: Values): void {
  const rows = sizes.map((players) => {
    const wins = (old: Table['old']): number =>
      share(players, games, { old, values }, ({ state }) => state.winner === 'market');
    return [players, { 'today’s against the baseline cartel': wins('cartel'), baseline: wins('all') }];
  });
  console.log(`Per cent of ${games} games that the market won, with the first release’s player on one side or both:`);
  console.table(Object.fromEntries(rows));
}

type HabitName = keyof typeof habits;
type Case = [RoleId, HabitName, Level?];

const TRICKS: HabitName[] = ['always claims to be the Council', 'always claims a clue', 'accuses at every turn'];

const AT_EACH_LEVEL: Case[] = [
  ['entrepreneur', 'argues from true facts'],
  ['cartel', 'lies well'],
];

export function reportPerson(players: number, games: number, values: Values): void {
  const decks = setupNamed(values.setup).decks(players);
  const dealt = Object.keys(roles).filter((id) => id === 'entrepreneur' || decks.every((deck) => id in deck));
  const cases: Case[] = [
    ['council', 'reports truthfully'],
    ...AT_EACH_LEVEL.flatMap(([id, habit]) =>
      (['normal', 'easy', 'hard'] as const).map((level): Case => [id, habit, level]),
    ),
    ...dealt.flatMap((id) => ['is silent' as const, ...TRICKS].map((habit): Case => [id, habit])),
  ];
  const rows: Record<string, Record<RoleId, number>> = {};
  for (const [id, habit, level = 'normal'] of cases.filter(([each]) => dealt.includes(each))) {
    const table = { values, person: { role: id, habit: habits[habit], level } };
    const wins = share(players, games, table, ({ state, person }) =>
      winningSeats(state).some((seat) => seat === person),
    );
    const row = level === 'normal' ? habit : `${habit} (${level})`;
    rows[row] = { ...rows[row], [id]: wins };
  }
  console.log(
    `Per cent of ${games} games that a scripted person won, setup ${values.setup}, ${players} seats, by habit and role:`,
  );
  console.table(rows);
}
