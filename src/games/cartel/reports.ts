import type { Language } from '../../lib/language.js';
import { at } from '../../lib/lists.js';
import { type Columns, PAR, type Played, type Reports, type Score, type Sheet } from '../reports.js';
import { debrief } from './debrief/index.js';
import { inCartel, roles, roleWords } from './roles/index.js';
import type { RoleId } from './roles/role.js';
import type { Event, State } from './rules/state.js';
import { PRINTED, setupNamed } from './setups/index.js';
import { words } from './words/index.js';

const DRAW_POINTS = PAR / 2;

/** Blind play then averages par in every role and at every table, so the deal favours nobody. */
function winPoints(member: boolean, players: number, setup: string): number {
  const market = setupNamed(setup).marketOdds(players);
  return Math.round(PAR / (member ? 1 - market : market));
}

interface CartelScore extends Score {
  role: RoleId;
  /** The printed game's results have none. */
  setup?: string;
}

/** Players who left share their side's result. */
function cartelScores({ roles, winner, options }: State): CartelScore[] {
  const ours = options.setup === PRINTED ? {} : { setup: options.setup };
  return roles.map((role, seat): CartelScore => {
    if (winner === 'draw') return { seat, role, ...ours, outcome: 'drew', points: DRAW_POINTS };
    const won = (winner === 'cartel') === inCartel(role);
    return {
      seat,
      role,
      ...ours,
      outcome: won ? 'won' : 'lost',
      points: won ? winPoints(inCartel(role), roles.length, options.setup) : 0,
    };
  });
}

function scoring(scores: CartelScore[], players: number, language: Language): string[] {
  const text = words[language].reports;
  const ours = scores.find(({ setup }) => setup)?.setup;
  // The last game may have been larger than the printed game can be.
  const size = Math.min(players, setupNamed(PRINTED).mostPlayers);
  const printed = text.scoring(size, winPoints(false, size, PRINTED), winPoints(true, size, PRINTED), DRAW_POINTS);
  if (!ours) return [printed];
  const even = text.evenScoring(winPoints(false, players, ours), DRAW_POINTS);
  return scores.every(({ setup }) => setup) ? [even] : [printed, even];
}

const BALLOT_RESULTS: Event['type'][] = ['tie', 'voted-out', 'spared'];

function sheets({ state, events, author }: Played<State, Event>, columns: Columns, language: Language): Sheet[] {
  const { roles, left, inspections, ballots, winner, day: days } = state;
  const text = words[language].reports;
  const players = cartelScores(state).map(({ seat, outcome, points }) => {
    const gone = left.find((each) => each.seat === seat);
    return {
      ...columns.game,
      players: roles.length,
      days,
      winner,
      ...columns.player(seat),
      role: at(roles, seat),
      left_day: gone?.day ?? null,
      left_how: gone?.how ?? null,
      inspections: inspections.filter(({ target }) => target === seat).length,
      won: outcome === 'won',
      points,
      ...columns.lastHolder(seat),
      setup: state.options.setup,
    };
  });
  const votes = ballots.flatMap(({ day, votes: cast }, index) => {
    const revote = ballots[index - 1]?.day === day;
    const result = events.filter((event) => event.day === day && BALLOT_RESULTS.includes(event.type))[revote ? 1 : 0];
    return cast
      .toSorted((a, b) => a.by - b.by)
      .map(({ by, target }) => ({
        ...columns.game,
        day,
        revote,
        ...columns.player(by),
        role: at(roles, by),
        passed: target === null,
        ...columns.target(target),
        target_role: target === null ? null : at(roles, target),
        ...columns.holder(author(by, result?.seq ?? Infinity)),
      }));
  });
  return [
    { name: 'cartel-players', about: text.players, rows: players },
    { name: 'cartel-votes', about: text.votes, rows: votes },
  ];
}

export const reports: Reports<State, Event, CartelScore> = {
  eventTypes: [...BALLOT_RESULTS, 'quit'],
  scores: cartelScores,
  detail: ({ role }, language) => roleWords(role, language).title,
  breakdown: (scores, language) =>
    Object.keys(roles).map((role) => ({
      label: roleWords(role, language).title,
      scores: scores.filter((score) => score.role === role),
    })),
  scoring,
  sheets,
  debrief,
  debriefWaits: true,
  worthADebrief: ({ ballots }) => ballots.length > 0,
};
