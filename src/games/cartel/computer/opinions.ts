import { groupBy } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import { choiceOf } from '../rules/state.js';
import type { View } from '../rules/view.js';
import type { Heard } from './heard.js';
import { GROUNDS, type Opinion } from './memo.js';
import { shownMember } from './record.js';

/* How a person's accusations and defences change the odds. A computer's count through the votes that go with them. */

const ODDS = {
  /** How much likelier an honest speaker with a clean record makes it that they are right. */
  sway: { none: 1.15, slight: 1.5, strong: 1.9 },
  /** For each day on which a speaker argues from the record. */
  argues: 0.55,
  accuses: 1.1,
  accusesPartner: 0.6,
  defendsPartner: 1.3,
  lies: 2,
  /** Enough to undo the credit that goes with a claim. */
  misreports: 16,
  confesses: 60,
  namesPartner: 1.5,
};

/** What a speaker's word is worth for each time that they were shown right, shown wrong or caught in a lie. */
const RECORD = { right: 1.3, wrong: 0.75, lie: 0.4, best: 1.7 };

/** No more days of argument, and no more lies, than this are counted. */
const MOST_COUNTED = 3;

/** Scales the odds that `seat` is a member, or that it and `partner` both are. */
export type Scale = (seat: Seat, by: number, partner?: Seat) => void;

/** One for each seat that a speaker has spoken of: their latest view of it, on the best grounds that they gave for that. */
function standingOpinions(opinions: Opinion[], speaker: Seat): Opinion[] {
  const standing = new Map<Seat, Opinion>();
  for (const each of opinions.filter(({ by }) => by === speaker)) {
    const last = standing.get(each.seat);
    const better = last?.against === each.against && GROUNDS.indexOf(last.grounds) > GROUNDS.indexOf(each.grounds);
    standing.set(each.seat, better ? { ...each, grounds: last.grounds } : each);
  }
  return [...standing.values()];
}

function recordOf(view: View, own: Opinion[], lies: number): number {
  const judged = own.filter(({ seat }) => shownMember(view, seat) !== null);
  const right = judged.filter(({ seat, against }) => shownMember(view, seat) === against).length;
  return Math.min(RECORD.best, RECORD.right ** right * RECORD.wrong ** (judged.length - right) * RECORD.lie ** lies);
}

/** It counts half if it is old, or the speaker votes otherwise, and is shared among all whom they treated alike that day. */
function force(view: View, { by, seat, day, against }: Opinion, own: Opinion[]): number {
  const vote = choiceOf(view.ballot.votes, by)?.target ?? null;
  const fits = vote === null || (vote === seat) === against;
  const alike = own.filter((each) => each.day === day && each.against === against && each.seat !== by).length;
  return ((fits ? 1 : 0.5) * (day === view.day ? 1 : 0.5)) / Math.max(1, alike);
}

export function weighTalk(view: View, { opinions, lies, confessions }: Heard, credulity: number, scale: Scale): void {
  const lied = (seat: Seat): number => Math.min(MOST_COUNTED, lies.filter(({ by }) => by === seat).length);
  for (const by of new Set(lies.map((lie) => lie.by))) scale(by, ODDS.lies ** lied(by));
  for (const by of new Set(lies.filter(({ about }) => about.startsWith('report')).map((lie) => lie.by)))
    scale(by, ODDS.misreports);
  for (const [by, own] of groupBy(confessions, (each) => each.by)) {
    scale(by, ODDS.confesses);
    for (const partner of own.at(-1)?.partners ?? []) scale(by, ODDS.namesPartner, partner);
  }
  for (const [by, all] of groupBy(opinions, (each) => each.by)) {
    const own = standingOpinions(all, by);
    const worth = credulity * recordOf(view, own, lied(by));
    const days = new Set(all.filter(({ grounds }) => grounds !== 'none').map(({ day }) => day));
    scale(by, ODDS.argues ** (Math.min(credulity, worth) * Math.min(MOST_COUNTED, days.size)));
    for (const opinion of own) {
      const { seat, against, grounds } = opinion;
      // Everybody says that they are honest, so only a reason counts.
      if (seat === by && grounds === 'none') continue;
      const sway = ODDS.sway[grounds] ** ((against ? worth : -worth) * force(view, opinion, own));
      scale(seat, sway);
      if (seat === by) continue;
      if (against) scale(by, ODDS.accuses);
      // It is no evidence at all if the speaker is a member, except of whom they would shield.
      scale(by, (against ? ODDS.accusesPartner : ODDS.defendsPartner) / sway, seat);
    }
  }
}
