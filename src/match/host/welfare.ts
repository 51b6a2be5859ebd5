import { notice } from '../../lib/card.js';
import type { Draft } from '../play/draft.js';
import { regulate } from '../play/phases.js';
import { announce } from '../play/post.js';
import type { Change, Person } from '../state/match.js';
import { groupsOf, votersIn } from '../state/referendums.js';
import { Refusal } from '../state/refusal.js';
import { checkStillPlaying, running, type Snapshot, seatedAs } from '../state/snapshot.js';
import type { Use } from './effects.js';

export function whyNoChange(snapshot: Snapshot): string | null {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const step = game.rules.regulation?.set(match.state, 0, true);
  if (!step) return words.welfare.noEconomies;
  return 'refused' in step ? game.wording.refusal(step.refused, match.language) : null;
}

function putToTheVote(draft: Draft, change: Change): void {
  const [match, { words }] = [running(draft), draft];
  if (votersIn(draft, change.group).length === 0) throw new Refusal(words.welfare.noVoters);
  if (match.referendums.some(({ group }) => group === change.group)) throw new Refusal(words.welfare.alreadyVoting);
  match.referendums.push({ ...change, id: ++match.counter, until: match.phase.number + 1, yes: [] });
}

/** The economy need not be named where there is only one. */
export function changeWelfare(draft: Draft, { group: named, on = true, vote = false, log }: Use): undefined {
  const [groups, { welfare: text }] = [groupsOf(draft), draft.words];
  const group = named ?? (groups.length === 1 ? 0 : -1);
  const now = groups[group];
  if (!now) throw new Refusal(text.whichEconomy(groups.length));
  const change = { group, on };
  if (change.on === now.on) throw new Refusal(text.alreadySo(group + 1, now.on));
  if (vote) putToTheVote(draft, change);
  announce(draft, notice(log({ change: { ...change, vote } })));
  if (!vote) regulate(draft, change);
}

export function castBallot(draft: Draft, person: Person, id: number, yes: boolean): void {
  const { match, words } = draft;
  const referendum = match.status === 'running' && match.referendums.find((each) => each.id === id);
  if (!referendum) throw new Refusal(words.welfare.closed);
  const seat = seatedAs(draft, person);
  checkStillPlaying(draft, seat);
  if (!votersIn(draft, referendum.group).includes(seat))
    throw new Refusal(words.welfare.notYours(referendum.group + 1));
  referendum.yes = [...referendum.yes.filter((each) => each !== seat), ...(yes ? [seat] : [])];
}
