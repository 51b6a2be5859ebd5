import { at } from '../../../lib/lists.js';
import type { Moment, Seat } from '../../contract.js';
import { castAt, closeOf } from '../cards/moments.js';
import { inCartel, role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { Leaving, Night, State } from '../rules/state.js';
import type { Words } from '../words/index.js';

interface Facts {
  state: State;
  text: Words['debrief']['questions'];
  /** By default its last holder, who is the one that leaves. */
  name(seat: Seat, when?: Moment): string;
}

/** Null if it did not happen in this game. */
type Question = (facts: Facts) => string | null;

function leavers(
  { left, roles: dealt }: State,
  how: Leaving['how'],
  among = (_id: RoleId): boolean => true,
): Leaving[] {
  return left.filter((gone) => gone.how === how && among(at(dealt, gone.seat)));
}

/** Each closed ballot's votes by members, passes left out. */
function membersVotes(state: State): { day: number; by: Seat; target: Seat; when: Moment }[][] {
  return state.ballots.map(({ day, votes }) =>
    votes.flatMap(({ by, target }) => {
      const cast = state.votes.findLast((each) => each.day === day && each.by === by && each.to === target);
      const when = cast ? castAt(cast) : closeOf('day', day);
      return target !== null && inCartel(state.roles[by]) ? [{ day, by, target, when }] : [];
    }),
  );
}

const silenced: Question = ({ state, text, name }) => {
  const accused = ({ seat, day }: Leaving): boolean =>
    state.ballots
      .filter((ballot) => ballot.day === day - 1)
      .some(({ votes }) => votes.some(({ by, target }) => by === seat && inCartel(state.roles[target ?? -1])));
  const victim = leavers(state, 'bankrupt').find(accused);
  return victim ? text.silenced(name(victim.seat), victim.day - 1) : null;
};

const rescued: Question = ({ state, text, name }) => {
  const survived = ({ day, named }: Night): boolean =>
    !leavers(state, 'bankrupt').some((gone) => gone.day === day && gone.seat === named);
  const { day = 0, named = null } = state.nights.find((night) => night.named !== null && survived(night)) ?? {};
  return named === null ? null : text.rescued(name(named, closeOf('night', day)), day);
};

const unwatched: Question = ({ state, text }) => {
  const [council] = leavers(state, 'bankrupt', (id) => role(id).night?.learns === true);
  return council ? text.unwatched(council.day) : null;
};

const formed: Question = ({ state, text }) => {
  const bankrupt = leavers(state, 'bankrupt').length;
  const size = state.roles.filter(inCartel).length;
  if (size === 1) return text.alone;
  return bankrupt > 0 ? text.formed(size, state.roles.length, bankrupt) : text.idle;
};

const betrayed: Question = ({ state, text, name }) => {
  const vote = membersVotes(state)
    .flat()
    .find(({ target }) => inCartel(state.roles[target]));
  return vote ? text.betrayed(name(vote.by, vote.when), name(vote.target, vote.when), vote.day) : null;
};

const inStep: Question = ({ state, text, name }) => {
  const [vote] =
    membersVotes(state).find((votes) => votes.length > 1 && new Set(votes.map(({ target }) => target)).size === 1) ??
    [];
  return vote ? text.inStep(name(vote.target, vote.when), vote.day) : null;
};

const scattered: Question = ({ state, text }) => {
  const [vote] = membersVotes(state).find((votes) => votes.length > 1) ?? [];
  return vote ? text.scattered(vote.day) : text.hidden;
};

const raided: Question = ({ state, text, name }) => {
  const [member] = leavers(state, 'inspection');
  return member ? text.raided(name(member.seat), member.day) : null;
};

const fooled: Question = ({ state, text, name }) => {
  const missed = state.inspections.find(({ target, cartel }) => !cartel && inCartel(state.roles[target]));
  return missed ? text.fooled(name(missed.target, closeOf('night', missed.day)), missed.day) : null;
};

const proved: Question = ({ state, text, name }) => {
  const found = state.inspections.find(({ cartel }) => cartel);
  if (!found) return null;
  const convinced = leavers(state, 'vote').some(({ seat }) => seat === found.target);
  return (convinced ? text.convinced : text.unheard)(name(found.target, closeOf('night', found.day)), found.day);
};

const tipped: Question = ({ state, text, name }) => {
  const member = leavers(state, 'vote', inCartel).find(({ seat }) =>
    state.clues.some(({ seats }) => seats.includes(seat)),
  );
  return member ? text.tipped(name(member.seat), member.day) : null;
};

const wronged: Question = ({ state, text, name }) => {
  const [honest] = leavers(state, 'vote', (id) => !inCartel(id));
  return honest ? text.wronged(name(honest.seat), honest.day) : null;
};

const exposed: Question = ({ state, text, name }) => {
  const [member] = leavers(state, 'vote', inCartel);
  return member ? text.exposed(name(member.seat), member.day) : text.uncaught;
};

/** How cartels form and rule, how they hide, and how they are caught. The rarest event is first, and the last always answers. */
const themes: Question[][] = [
  [rescued, silenced, unwatched, formed],
  [betrayed, inStep, scattered],
  [raided, fooled, proved, tipped, wronged, exposed],
];

export function questionsAbout(facts: Facts): string[] {
  return themes.flatMap((theme) => theme.flatMap((question) => question(facts) ?? []).slice(0, 1));
}
