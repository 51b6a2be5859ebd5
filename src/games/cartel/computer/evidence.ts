import { best } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { Seat } from '../../contract.js';
import { inCartel } from '../roles/index.js';
import { roleOf, type View } from '../rules/view.js';
import { type Fact, type FactKind, factsAbout, weightOf } from './facts.js';
import { claimsIn } from './heard.js';
import type { Turn } from './memo.js';
import { backing, momentsOf, shownMember } from './record.js';

/** These say little, so the table hears each kind once a day at most. */
const SLIGHT: FactKind[] = ['opened', 'followed', 'jumpedOn', 'alone', 'votesForMe'];

/** Members have more use for these than others do, so they pass over one in four. */
const HANDY: FactKind[] = ['ledAstray', 'votedMember', 'hunted'];

/** It is true, but would sound foolish from this speaker, who has done the same or knows better. */
function backfires(view: View, me: Seat, { kind, seat, other, day }: Fact): boolean {
  const mine = momentsOf(view).filter((each) => each.by === me && each.day === day);
  const votedFor = (target: Seat): boolean => mine.some(({ to }) => to === target);
  switch (kind) {
    case 'followed':
    case 'jumpedOn':
      return other === me || votedFor(other) || backing(view, seat) > 0 || mine.some(({ had }) => had.to > 0);
    case 'opened':
    case 'votedHonest':
    case 'finishedOff':
      return other === me || votedFor(other);
    case 'votedWith':
      return mine.some(({ to }) => momentsOf(view).some((its) => its.day === day && its.by === other && its.to === to));
    case 'spared':
      return !votedFor(other);
    case 'votesForMe':
      return (
        momentsOf(view).find((each) => each.day === day && [me, seat].every((one) => [each.by, each.to].includes(one)))
          ?.by === me
      );
    case 'unopposed':
      return seat === me;
    case 'vouched':
    case 'saved':
    case 'reported':
    case 'inClue':
    case 'lastOfClue':
      return other === me || shownMember(view, other) === true;
    default:
      return false;
  }
}

/** What this speaker can hold against a seat, or with a `sign` of -1 say for it. */
function usable(view: View, seat: Seat, sign: 1 | -1, { said, random }: Turn): Fact[] {
  const passedOver = inCartel(roleOf(view)) && random(4) === 0 ? HANDY : [];
  return factsAbout(view, seat, claimsIn(said)).filter(
    (fact) => sign * weightOf(fact) > 0 && !passedOver.includes(fact.kind) && !backfires(view, view.me ?? seat, fact),
  );
}

function timesAired({ kind, seat, other, day }: Fact, { said }: Turn): number {
  const same = (fact?: Fact): boolean =>
    fact?.kind === kind && fact.day === day && (SLIGHT.includes(kind) || (fact.seat === seat && fact.other === other));
  return said.filter(({ memo, room }) => room === undefined && same(memo.fact)).length;
}

function strongest(facts: Fact[], turn: Turn): Fact | undefined {
  const score = (fact: Fact): number => Math.abs(weightOf(fact)) + fact.day - 5 * timesAired(fact, turn);
  return pickOne(best(facts, score), turn.random);
}

/** The most telling fact, with a leaning to those that the table has heard least. */
export function evidence(view: View, seat: Seat, sign: 1 | -1, turn: Turn): Fact | undefined {
  return strongest(usable(view, seat, sign, turn), turn);
}

/** The most telling fact against a seat that would be news to the table. */
export function freshEvidence(view: View, seat: Seat, turn: Turn): Fact | undefined {
  const stale = ({ kind }: Fact): boolean =>
    kind === 'opened' && turn.said.some(({ memo }) => memo.fact?.kind === kind);
  const facts = usable(view, seat, 1, turn).filter((fact) => timesAired(fact, turn) === 0 && !stale(fact));
  return strongest(facts, turn);
}
