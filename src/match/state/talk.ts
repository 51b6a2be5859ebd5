import type { Room, Seat } from '../../games/contract.js';
import type { Line, Reason, Saying, Topic } from '../../games/saying.js';
import { range } from '../../lib/lists.js';
import type { Person } from './match.js';
import { Refusal } from './refusal.js';
import { privateRoomOf } from './rooms.js';
import { inSecretPhase, listeners, livingPeople, running, type Snapshot, seatedAs, viewFor } from './snapshot.js';

/* What a person can say with Talk. */

export interface Talker {
  seat: Seat;
  /** In a secret phase, Talk is for their room. */
  room?: Room;
}

/** Where a card shows a choice: as a button, or in the menu of that name. */
type Shelf = 'button' | 'suspect' | 'trust' | 'address' | 'disclose' | 'more';

export interface Choice {
  /** Names it in a button's id, among the choices about one player or about none. */
  key: string;
  shelf: Shelf;
  /** The second players that it can name, if it needs one. */
  others?: Seat[];
  to?: Seat;
  saying(other: Seat): Saying;
}

const TOPICS: Topic[] = ['what-now', 'votes', 'cartel-size', 'roles', 'who-left'];
const PLAIN_REASONS = ['silent', 'led', 'followed', 'switched', 'claimed', 'manner'] as const;
const PLEASANTRIES = ['greeting', 'thanks', 'laugh', 'farewell'] as const;

/** The seat's room, if Talk reaches a computer there now. */
export function talkRoomOf(snapshot: Snapshot, seat: Seat): Room | undefined {
  const room = privateRoomOf(snapshot, seat);
  return room?.open && listeners(snapshot, room).length > 0 ? room : undefined;
}

export function talkerOf(snapshot: Snapshot, person: Person): Talker {
  const { talk } = snapshot.words;
  running(snapshot);
  const seat = seatedAs(snapshot, person);
  if (!livingPeople(snapshot).includes(seat)) throw new Refusal(talk.playersOnly);
  const room = talkRoomOf(snapshot, seat);
  if (!room && inSecretPhase(snapshot)) throw new Refusal(talk.notNow);
  if (listeners(snapshot, room).length === 0) throw new Refusal(talk.nobodyListens);
  return { seat, room };
}

/** The others who are still in the game. */
export function subjectsFor(snapshot: Snapshot, { seat }: Talker): Seat[] {
  return snapshot.game.rules.playing(running(snapshot).state).filter((each) => each !== seat);
}

function choice(shelf: Shelf, key: string, saying: Saying, to?: Seat): Choice {
  return { shelf, key, to, saying: () => saying };
}

function aboutNobody({ seat: me, room }: Talker, roles: string[]): Choice[] {
  return [
    choice('button', 'suspect', { act: 'ask-whom' }),
    choice('button', 'honest', { act: 'defend', seat: me }),
    ...roles.flatMap((role) => [
      choice('disclose', `claim-${role}`, { act: 'claim', role }),
      choice('disclose', `plan-${role}`, { act: 'plan-claim', seat: me, role }),
    ]),
    choice('disclose', 'confess', { act: 'confess', partners: [] }),
    ...(room ? [] : [choice('more', 'me', { act: 'ask-whom', seat: me })]),
    ...(['agree', 'disagree'] as const).map((act) => choice('more', act, { act })),
    ...TOPICS.map((topic) => choice('more', topic, { act: 'ask-fact', topic })),
    ...PLEASANTRIES.map((kind) => choice('more', kind, { act: 'chat', kind })),
  ];
}

function withReasons(shelf: Shelf, act: 'accuse' | 'defend', seat: Seat, others: Seat[]): Choice[] {
  const because = (reason: Reason): Saying => ({ act, seat, reason });
  return [
    ...(['voted', 'did-not-vote'] as const).map(
      (is): Choice => ({ shelf, key: `${act}-${is}`, others, saying: (target) => because({ is, target }) }),
    ),
    ...PLAIN_REASONS.map((is) => choice(shelf, `${act}-${is}`, because({ is }))),
  ];
}

function toComputer(me: Seat, to: Seat, others: Seat[], day: number): Choice[] {
  const naming = (key: string, act: 'ask-whom' | 'ask-why' | 'urge', seats: Seat[]): Choice => ({
    shelf: 'address',
    key,
    to,
    others: seats,
    saying: (seat) => ({ act, seat }),
  });
  return [
    choice('button', 'vote', { act: 'ask-why' }, to),
    choice('address', 'suspect', { act: 'ask-whom' }, to),
    choice('address', 'me', { act: 'ask-whom', seat: me }, to),
    naming('think', 'ask-whom', others),
    naming('why', 'ask-why', others),
    naming('switch', 'urge', others),
    ...(day > 1 ? [choice('address', 'yesterday', { act: 'ask-why', day: day - 1 }, to)] : []),
  ];
}

function aboutPlayer(snapshot: Snapshot, talker: Talker, seat: Seat, roles: string[]): Choice[] {
  const { seats, phase } = running(snapshot);
  const { seat: me, room } = talker;
  if (room?.members.includes(seat))
    return roles.map((role) => choice('button', `plan-${role}`, { act: 'plan-claim', seat, role }));
  const anybody = range(seats.length).filter((each) => each !== seat);
  const living = subjectsFor(snapshot, talker).filter((each) => each !== seat);
  const inspected = (cartel: boolean): Saying => ({ act: 'report-inspection', seat, cartel });
  const others = anybody.filter((each) => each !== me);
  return [
    ...(['plan-pick', 'accuse', 'defend', 'urge'] as const).map((act) => choice('button', act, { act, seat })),
    ...(listeners(snapshot).includes(seat) ? toComputer(me, seat, living, phase.number) : []),
    ...withReasons('suspect', 'accuse', seat, anybody),
    ...withReasons('trust', 'defend', seat, anybody),
    choice('disclose', 'clean', inspected(false)),
    choice('disclose', 'caught', inspected(true)),
    choice('disclose', 'loan', { act: 'report-loan', seat }),
    { shelf: 'disclose', key: 'clue', others, saying: (other) => ({ act: 'report-clue', seats: [seat, other] }) },
    choice('disclose', 'partner', { act: 'confess', partners: [seat] }),
    choice('more', 'opinion', { act: 'ask-whom', seat }),
    ...(['agree', 'disagree'] as const).map((act) => choice('more', act, { act, seat })),
  ];
}

/** What the game lets this person say now about `subject`, or about nobody in particular. */
export function choicesFor(snapshot: Snapshot, talker: Talker, subject?: Seat): Choice[] {
  const { acts = [], roles = [] } = snapshot.game.voice?.offers?.(viewFor(snapshot, talker.seat)) ?? {};
  if (subject !== undefined && !subjectsFor(snapshot, talker).includes(subject))
    throw new Refusal(snapshot.words.talk.gone);
  const all = subject === undefined ? aboutNobody(talker, roles) : aboutPlayer(snapshot, talker, subject, roles);
  return all.filter(({ saying, others }) => others?.length !== 0 && acts.includes(saying(talker.seat).act));
}

export function lineFrom({ seat: by }: Talker, { to, saying }: Choice, other: Seat = by): Line {
  return { by, to, sayings: [saying(other)] };
}
