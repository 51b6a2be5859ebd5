import { at, best, range } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { RenderContext } from '../../contract.js';
import type { Remark } from '../../voice.js';
import { role } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { View } from '../rules/view.js';
import { type Manner, manners } from '../words/en/manners.js';
import type { TalkWords } from '../words/en/talk.js';
import { talkWords } from '../words/talk.js';
import type { Claim } from './claim.js';
import type { Fact, FactKind } from './facts.js';
import { claimsIn, type Idea, type Memo, type Point, type Turn } from './memo.js';

const OF_ITSELF: Partial<Record<FactKind, keyof TalkWords['facts']>> = {
  votedMember: 'myVote',
  hunted: 'myHunt',
  vouched: 'myVouch',
};

function mannerOf(character: number): Manner {
  return at(manners, character % manners.length);
}

/** Puts an idea into the speaker's own manner, in the wordings that this game has used least. */
export function phrase(
  idea: Idea,
  view: View,
  { character, said, random }: Turn,
  context: RenderContext,
): Remark<Memo> {
  const { facts, asides, picks, manner: byManner } = talkWords[context.language];
  const { point, seat, fact, claim, count = 0, after, next, undecided, cornered } = idea;
  const [used, earlier]: [string[], string[]] = [[], said.flatMap(({ memo }) => memo.used)];
  const choose = <T>(key: string, wordings: T[]): T => {
    const uses = earlier.filter((each) => each.startsWith(`${key}.`));
    // Of those used least, the one that was said last would be noticed most.
    const staleness = (id: string): number =>
      uses.filter((each) => each === id).length + Number(uses.at(-1) === id) / 2;
    const index =
      pickOne(
        best(range(wordings.length), (each) => -staleness(`${key}.${each}`)),
        random,
      ) ?? 0;
    used.push(`${key}.${index}`);
    return at(wordings, index);
  };
  const { name } = context;
  const called = (id: RoleId): string => role(id).words[context.language].called;
  const told = (each: Fact): string => {
    const own = each.seat === view.me ? OF_ITSELF[each.kind] : undefined;
    const against = each.kind === 'rivalClaim' && each.other === view.me ? 'myRival' : each.kind;
    const key = point === 'pick' ? 'onToUs' : (own ?? against);
    return choose(
      key,
      facts[key],
    )({ ...each, seat: name(each.seat), other: name(each.other), role: called(each.role ?? 'council') });
  };
  const manner = mannerOf(character);
  const saying = (which: Point): string =>
    choose(
      `${manner}.${which}`,
      byManner[manner][which],
    )({ seat: name(seat), other: after === undefined ? '' : name(after), count, day: view.day, role: '' });
  const conclusion = saying(point);
  const reasons = fact ? [told(fact)] : [];
  if (point === 'pick' && !fact)
    reasons.push(claim ? picks.claimed(name(seat), called(claim.role)) : choose('pick', picks.quiet)(name(seat)));
  const claiming = ({ by, role: id, found = [], clue }: Claim): string[] => [
    ...(claimsIn(said).some((each) => each.by === by) ? [] : [choose('role', asides.role)(called(id))]),
    ...found.map(({ seat: whom, night, cartel }) =>
      choose(cartel ? 'guilty' : 'clean', cartel ? asides.guilty : asides.clean)(name(whom), night),
    ),
    ...(clue ? [choose('clue', asides.clue)(name(at(clue, 0)), name(at(clue, 1)))] : []),
  ];
  const parts = [
    ...(claim && point !== 'pick' ? claiming(claim) : []),
    ...(cornered && !claim ? [saying('plead')] : []),
    ...(undecided ? [choose('undecided', asides.undecided)] : []),
    // A plea that turns on somebody else comes before what it has against them.
    ...(point === 'plead' && fact?.seat !== seat ? [conclusion, ...reasons] : [...reasons, conclusion]),
    ...(next === undefined ? [] : [choose('next', asides.next)(name(next))]),
  ];
  return { text: parts.join(' '), memo: { ...idea, used } };
}
