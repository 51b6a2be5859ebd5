import { at, range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Played } from '../../reports.js';
import { inCartel } from '../roles/index.js';
import type { Event, State } from '../rules/state.js';

/** How the market's votes fared in one closed vote or re-vote. Members know the answer, so theirs are left out. */
export interface Aim {
  day: number;
  revote: boolean;
  /** Those that stood at the close and named a player. */
  votes: number;
  hits: number;
  /** How many players each voter could name, and how many of those were in the cartel. */
  choices: number;
  members: number;
}

/** Whom a vote could name as it closed, the voter included. Only the events tell whether a quit came before a tie. */
function candidates({ state, events }: Played<State, Event>, day: number, revote: boolean): Seat[] {
  const today = events.filter((event) => event.day === day);
  const tie = today.find((event) => event.type === 'tie');
  const afterTie = tie ? today.slice(today.indexOf(tie)) : [];
  const quitLater = (seat: Seat): boolean => afterTie.some((event) => event.type === 'quit' && event.seat === seat);
  const gone = state.left
    .filter((each) => each.day < day || (each.day === day && each.how !== 'vote' && (revote || !quitLater(each.seat))))
    .map(({ seat }) => seat);
  return (revote && tie ? tie.nominees : range(state.roles.length)).filter((seat) => !gone.includes(seat));
}

export function aimsOf(played: Played<State, Event>): Aim[] {
  const { ballots, roles } = played.state;
  const isMember = (seat: Seat): boolean => inCartel(at(roles, seat));
  return ballots.map(({ day, votes }, index) => {
    const revote = ballots[index - 1]?.day === day;
    const among = candidates(played, day, revote);
    const named = votes.flatMap(({ by, target }) => (target === null || isMember(by) ? [] : [target]));
    return {
      day,
      revote,
      votes: named.length,
      hits: named.filter(isMember).length,
      // Nobody votes for themselves, and nominees have no vote.
      choices: revote ? among.length : among.length - 1,
      members: among.filter(isMember).length,
    };
  });
}

/** The hits that as many blind votes would make, on average. */
export function blindHits({ votes, members, choices }: Aim): number {
  return (votes * members) / choices;
}
