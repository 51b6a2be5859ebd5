import { at, best, range } from '../../../lib/lists.js';
import { pickOne } from '../../../lib/random.js';
import type { RenderContext } from '../../contract.js';
import type { Remark } from '../../voice.js';
import type { View } from '../rules/view.js';
import { type Manner, manners } from '../words/en-talk.js';
import { talkWords } from '../words/talk.js';
import type { Fact } from './facts.js';
import type { Memo, Turn } from './memo.js';

function mannerOf(character: number): Manner {
  return at(manners, character % manners.length);
}

/** Puts an idea into the speaker's own manner, in the wordings that this game has used least. */
export function phrase(
  idea: Omit<Memo, 'used'>,
  view: View,
  { character, said, random }: Turn,
  context: RenderContext,
): Remark<Memo> {
  const { facts, claims, picks, manner: byManner } = talkWords[context.language];
  const { point, seat, fact, claim, count = 0, after } = idea;
  const used: string[] = [];
  const choose = <T>(key: string, wordings: T[]): T => {
    const uses = (index: number): number => said.filter(({ memo }) => memo.used.includes(`${key}.${index}`)).length;
    const index =
      pickOne(
        best(range(wordings.length), (each) => -uses(each)),
        random,
      ) ?? 0;
    used.push(`${key}.${index}`);
    return at(wordings, index);
  };
  const { name } = context;
  const told = (each: Fact): string => {
    const own = each.seat === view.me && (each.kind === 'votedMember' || each.kind === 'hunted');
    const key =
      point === 'pick' ? 'onToUs' : own ? (`my${each.kind === 'hunted' ? 'Hunt' : 'Vote'}` as const) : each.kind;
    return choose(key, facts[key])({ ...each, seat: name(each.seat), other: name(each.other) });
  };
  const manner = mannerOf(character);
  const conclusion = choose(
    `${manner}.${point}`,
    byManner[manner][point],
  )({ seat: name(seat), other: after === undefined ? '' : name(after), count, day: view.day });
  const reasons = fact ? [told(fact)] : [];
  if (point === 'pick' && !fact)
    reasons.push(claim ? picks.claimed(name(seat)) : choose('pick', picks.quiet)(name(seat)));
  const claimed = claim && point !== 'pick' ? [choose('claim', claims)(name(claim.cleared), claim.night)] : [];
  const parts =
    point === 'suspect' || point === 'join' || point === 'agree' || point === 'hunch'
      ? [...reasons, conclusion, ...claimed]
      : [...claimed, ...reasons, conclusion];
  return { text: parts.join(' '), memo: { ...idea, used } };
}
