import { type Moment, momentsOf } from '../../src/games/cartel/computer/record.js';
import { cartel } from '../../src/games/cartel/index.js';
import { inCartel } from '../../src/games/cartel/roles/index.js';
import type { Stance } from '../../src/games/cartel/rules/state.js';
import { manners } from '../../src/games/cartel/words/en/manners.js';
import type { Seat } from '../../src/games/contract.js';
import { at, groupBy } from '../../src/lib/lists.js';
import type { Played } from './play.js';

/** One public act, and which habits it shows. */
type Act = { by: Seat; habits: Record<string, boolean> };

/** A member's share of a habit, over their share of all votes, must lie between these. */
export const FAIR = { least: 0.3, most: 2 };
/** A habit seen less often than this says nothing either way. */
const LEAST_SEEN = 50;

function votesIn({ state }: Played): Act[] {
  const moments = momentsOf(cartel.rules.view(state, 'public'));
  const ballotOf = ({ day, revote }: Moment): number => 2 * day + Number(revote);
  const ballots = groupBy(moments, ballotOf);
  return moments.map((moment, index) => {
    const { by, from, to, day, had } = moment;
    const today = ballots.get(ballotOf(moment)) ?? [];
    const member = (stance: Stance): boolean => typeof stance === 'number' && inCartel(state.roles[stance]);
    const out = state.left.find((gone) => gone.day === day && gone.how === 'vote')?.seat;
    const habits = {
      'any vote': true,
      'votes for a member': member(to),
      'votes for an honest player': !member(to),
      'votes for a member who is then voted out': member(to) && to === out,
      'changes a vote': from !== 'none',
      'switches to a name with more votes': from !== 'none' && had.to >= had.from,
      'switches to a name with fewer votes': from !== 'none' && had.to < had.from,
      'moves off a member': member(from),
      'votes first': today[0] === moment,
      'casts the last vote': today.at(-1) === moment,
      'casts the last vote against a member': today.at(-1) === moment && member(to) && to === out,
      'changes a vote twice in a day': today.filter((each) => each.by === by).indexOf(moment) > 1,
      'is the last to cast a first vote': today.findLast((each) => each.from === 'none') === moment,
      'votes in a re-vote': moment.revote,
      'opens a new name': had.to === 0,
      'joins two or more': had.to > 1,
      'votes back at a voter': today.slice(0, today.indexOf(moment)).some((each) => each.by === to && each.to === by),
      'votes straight after a member, for the same name':
        index > 0 && member(at(moments, index - 1).by) && moments[index - 1]?.to === to,
    };
    return { by, habits };
  });
}

function remarksIn({ heard }: Played): Act[] {
  return heard.map(({ seat, memo, text, number, turn }, index) => ({
    by: seat,
    habits: {
      'says anything': true,
      [`makes the point “${memo.point ?? 'none'}”`]: true,
      [`cites “${memo.fact?.kind ?? 'nothing'}”`]: true,
      [`claims the role “${memo.claim?.role}”`]: memo.claim !== undefined,
      'reports a member': memo.claim?.found?.some(({ cartel: found }) => found) ?? false,
      'asks for an explanation': memo.asks === true,
      'speaks first': heard[index - 1]?.number !== number,
      [`speaks in round ${turn.turn + 1} of a day’s turns`]: true,
      [`has the ${at(manners, turn.character % manners.length)} manner`]: true,
      'says a long line': text.length > 100,
      'says a short line': text !== '' && text.length < 35,
    },
  }));
}

export class Tells {
  readonly #seen = new Map<string, { all: number; members: number }>();

  add(played: Played): void {
    for (const { by, habits } of [...votesIn(played), ...remarksIn(played)]) {
      const member = Number(inCartel(played.state.roles[by]));
      for (const habit in habits) {
        if (!habits[habit]) continue;
        const seen = this.#seen.get(habit) ?? { all: 0, members: 0 };
        this.#seen.set(habit, { all: seen.all + 1, members: seen.members + member });
      }
    }
  }

  /** For each habit, the members' share of it over their share of all votes. */
  get ratios(): Record<string, number> {
    const shares = [...this.#seen]
      .filter(([, { all }]) => all >= LEAST_SEEN)
      .map(([habit, { all, members }]) => [habit, members / all] as const);
    const ofVotes = shares.find(([habit]) => habit === 'any vote')?.[1] ?? 1;
    return Object.fromEntries(shares.map(([habit, share]) => [habit, Math.round((100 * share) / ofVotes) / 100]));
  }

  get found(): string[] {
    return Object.entries(this.ratios).flatMap(([habit, ratio]) =>
      ratio < FAIR.least || ratio > FAIR.most ? habit : [],
    );
  }
}
