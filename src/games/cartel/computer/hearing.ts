import { range } from '../../../lib/lists.js';
import type { Seat } from '../../contract.js';
import type { Line, Reason, Saying } from '../../saying.js';
import { inCartel, nightVerb, role, roles } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import { choiceOf } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { type Claim, standingClaims } from './claim.js';
import { claimsIn, heardIn } from './heard.js';
import { GROUNDS, type Idea, type Memo, type Turn } from './memo.js';
import { planOf } from './plans.js';
import { check } from './reasons.js';

type Said = Turn['said'];

/** The role that a saying claims, outright or by making its report. */
export function roleClaimed(saying: Saying): RoleId | undefined {
  return Object.keys(roles).find(
    (id) =>
      (saying.act === 'claim' && saying.role === id) ||
      (saying.act === 'report-inspection' && nightVerb(id) === 'inspect') ||
      (saying.act === 'report-loan' && nightVerb(id) === 'lend') ||
      (saying.act === 'report-clue' && role(id).clue),
  );
}

export function isConfession(saying: Saying): boolean {
  return saying.act === 'confess' || inCartel(roleClaimed(saying));
}

export interface Stand {
  seat: Seat;
  against: boolean;
  reason?: Reason;
}

/** Whom an `agree` or `disagree` is with. */
export function sidedWith({ by, to }: Line, seat: Seat | undefined, said: Said): Seat | undefined {
  return seat ?? to ?? said.findLast((each) => each.seat !== by && each.room === undefined)?.seat;
}

/** Whom a saying is for or against. To agree with somebody is to take up their vote, or else their last charge. */
export function standOf(view: View, line: Line, saying: Saying, said: Said): Stand | undefined {
  if (saying.act === 'urge') return { seat: saying.seat, against: true };
  if (saying.act === 'accuse' || saying.act === 'defend')
    return { seat: saying.seat, against: saying.act === 'accuse', reason: saying.reason };
  if (saying.act !== 'agree' && saying.act !== 'disagree') return undefined;
  const other = sidedWith(line, saying.seat, said);
  const charge = heardIn(said).opinions.findLast(({ by, day, against }) => by === other && day === view.day && against);
  const seat = other === undefined ? undefined : (choiceOf(view.ballot.votes, other)?.target ?? charge?.seat);
  return seat === undefined ? undefined : { seat, against: saying.act === 'agree' };
}

/** What a saying adds to its speaker's claim, or `impossible` if the table can see that it did not happen. */
export function reportOf(view: View, by: Seat, saying: Saying, said: Said): Claim | 'impossible' | undefined {
  const id = roleClaimed(saying);
  if (id === undefined || inCartel(id)) return undefined;
  const claim = { by, day: view.day, role: id };
  const before = standingClaims(claimsIn(said)).find((each) => each.by === by && each.role === id);
  if (saying.act === 'report-clue') {
    const clue = [...new Set(saying.seats)].sort((a, b) => a - b);
    if (clue.length !== 2 || String(before?.clue) === String(clue)) return before ? undefined : claim;
    return before?.clue || clue.includes(by) ? 'impossible' : { ...claim, clue };
  }
  if (saying.act !== 'report-inspection' && saying.act !== 'report-loan') return before ? undefined : claim;

  const { seat } = saying;
  const gone = view.left.find((each) => each.seat === seat);
  const earlier = (saying.act === 'report-loan' ? before?.lent : before?.found) ?? [];
  const [last] = earlier.filter((each) => each.seat === seat && each.night === (saying.night ?? each.night));
  const isFree = (night: number): boolean =>
    night >= view.firstNight && night <= (gone?.day ?? night) && !earlier.some((each) => each.night === night);
  const free = range(view.day + 1).filter(isFree);
  // People miscount nights, most of all where there was no Night 1, so any night that is free will do.
  const night = free.find((each) => each === saying.night) ?? free.at(-1);
  if (saying.act === 'report-loan') {
    if (last) return undefined;
    const failed = gone?.how === 'bankrupt' && gone.day === saying.night;
    return night === undefined || seat === by || failed ? 'impossible' : { ...claim, lent: [{ night, seat }] };
  }
  const told = before?.found?.find((each) => each.seat === seat);
  if (told) return told.cartel === saying.cartel ? undefined : 'impossible';
  const wouldHaveLeft = saying.cartel && !gone && setupNamed(view.setup).inspectionRemoves;
  if (night === undefined || seat === by || wouldHaveLeft) return 'impossible';
  return { ...claim, found: [{ night, seat, cartel: saying.cartel }] };
}

function merged(first: Claim | undefined, second: Claim): Claim {
  return standingClaims([...(first ? [first] : []), second])[0] ?? second;
}

/** Adds to `memo` whatever is new in one saying. `said` ends with that memo. */
function takeIn(memo: Idea, view: View, line: Line, saying: Saying, said: Said): void {
  const [{ by }, heard] = [line, heardIn(said)];
  const lie = (about: string): void => {
    if (!heard.lies.some((each) => each.by === by && each.about === about)) memo.lies = [...(memo.lies ?? []), about];
  };
  if (isConfession(saying)) {
    const partners = saying.act === 'confess' ? saying.partners.filter((seat) => seat !== by) : [];
    const last = heard.confessions.findLast((each) => each.by === by);
    if (!last || partners.some((seat) => !last.partners.includes(seat))) memo.confessed = partners;
  }
  const report = reportOf(view, by, saying, said);
  if (report === 'impossible') {
    lie(`${saying.act} ${'seat' in saying ? saying.seat : ''}`);
    takeIn(memo, view, line, { act: 'claim', role: roleClaimed(saying) ?? '' }, said);
  } else if (report) {
    const other = heard.claims.findLast((each) => each.by === by)?.role;
    if (other !== undefined && other !== report.role && role(other).unique) lie(`claim ${other}`);
    memo.claim = merged(memo.claim, report);
  }
  const stand = standOf(view, line, saying, said);
  if (!stand || !view.living.includes(stand.seat) || (stand.seat === by && stand.against)) return;
  const [{ seat, against }, { grounds }] = [stand, check(view, stand, said)];
  if (grounds === 'false') {
    lie(`${seat} ${Object.values(stand.reason ?? {})}`);
    return;
  }
  const today = heard.opinions.filter((each) => each.by === by && each.seat === seat && each.day === view.day);
  const best = Math.max(
    ...today.filter((each) => each.against === against).map((each) => GROUNDS.indexOf(each.grounds)),
  );
  if (today.at(-1)?.against !== against || best < GROUNDS.indexOf(grounds))
    memo.opinions = [...(memo.opinions ?? []), { by, seat, day: view.day, against, grounds }];
}

/** By day it reads only the public view. At night a line is from the cartel's room, and only its plans are kept. */
export function hear(view: View, line: Line, said: Said): Memo | null {
  const { by, sayings } = line;
  if (!view.living.includes(by)) return null;
  const memo: Memo = { seat: by, used: [] };
  if (view.phase === 'night') {
    const plans = inCartel(view.roles[by]) ? sayings.flatMap((saying) => planOf(view, line, saying, said) ?? []) : [];
    return plans.length > 0 ? { ...memo, plans } : null;
  }
  for (const saying of sayings)
    takeIn(memo, view, line, saying, [...said, { seat: by, number: view.day, prompted: false, memo: { ...memo } }]);
  return memo.claim || memo.opinions || memo.lies || memo.confessed ? memo : null;
}

/** Whoever is addressed, or else charged. In the cartel's room a partner always takes up a plan. */
export function responder(view: View, { by, to, sayings }: Line, computers: Seat[]): Seat | null {
  if (!view.living.includes(by)) return null;
  const inRoom = view.phase === 'night';
  const able = computers.filter((seat) => view.living.includes(seat) && (!inRoom || inCartel(view.roles[seat])));
  const concerned = sayings.flatMap((saying) => {
    if (inRoom) return saying.act === 'plan-claim' ? saying.seat : [];
    const charges =
      saying.act === 'report-inspection' ? saying.cartel : saying.act === 'accuse' || saying.act === 'urge';
    return charges && 'seat' in saying ? (saying.seat ?? []) : [];
  });
  const onlyComputers = view.living.every((seat) => seat === by || !inCartel(view.roles[seat]) || able.includes(seat));
  const proposes = sayings.some(({ act }) => ['plan-pick', 'plan-claim', 'claim', 'urge', 'accuse'].includes(act));
  const partners = inRoom && (onlyComputers || proposes) ? able : [];
  return [to, ...concerned, ...partners].find((seat) => seat !== undefined && able.includes(seat)) ?? null;
}
