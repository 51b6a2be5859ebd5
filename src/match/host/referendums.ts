import { notice } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import type { Draft } from '../play/draft.js';
import { feature } from '../play/live/feature.js';
import type { Live } from '../play/live/reconcile.js';
import { addressOf, announce } from '../play/post.js';
import type { Referendum } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { groupsOf, votersIn } from '../state/referendums.js';
import { usersAt } from '../state/seats.js';
import { carryOut } from './powers.js';
import { whyNoChange } from './welfare.js';

function placeOf(draft: Draft, group: number): Live['to'] {
  return addressOf(draft, groupsOf(draft).length > 1 ? group : undefined);
}

/** Carries each vote that has its majority, which a smaller economy may bring about too, and ends those that are spent. */
export function countBallots(draft: Draft): void {
  const { match, words } = draft;
  if (match.status !== 'running') return;
  for (const referendum of match.referendums) {
    const { group, on, until, yes } = referendum;
    const voters = votersIn(draft, group);
    const made = groupsOf(draft)[group]?.on === on;
    const lapsed = match.phase.number > until || whyNoChange(draft) !== null;
    if (!made && !lapsed && 2 * voters.filter((seat) => yes.includes(seat)).length <= voters.length) continue;
    match.referendums = match.referendums.filter((each) => each !== referendum);
    if (made) continue;
    if (lapsed) announce(draft, notice(words.welfare.lapsed(group + 1, on)), [], placeOf(draft, group));
    else carryOut(draft, { power: 'welfare', group, on, by: null, plays: true });
  }
}

/** It shows no count, which among so few would tell whose tap had changed it. */
function ballotPaper(draft: Draft, { id, group, on, until }: Frozen<Referendum>): Live {
  const { match, words } = draft;
  const { welfare: text } = words;
  const rows = [
    [
      { id: controlId('ballot', match.id, id, 'yes'), label: text.yes, style: 'primary' as const },
      { id: controlId('ballot', match.id, id, 'no'), label: text.no, style: 'primary' as const },
    ],
  ];
  const title = text.question(group + 1, on);
  return {
    name: `referendum.${id}`,
    to: placeOf(draft, group),
    draw: () => ({ card: { ...notice(text.meaning, text.howDecided(until)), title, rows } }),
    opening: { ping: usersAt(match, votersIn(draft, group)), lead: title },
    restored: true,
  };
}

export const referendumBoards = feature({
  kind: 'referendum',
  everyInput: true,
  wanted: (draft) =>
    draft.match.status === 'running' ? draft.match.referendums.map((each) => ballotPaper(draft, each)) : [],
  closed: ({ words }) => notice(words.welfare.closed),
});
