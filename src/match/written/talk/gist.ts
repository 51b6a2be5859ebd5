import type { Seat } from '../../../games/contract.js';
import type { RoleName } from '../../../games/game.js';
import type { Reason, Saying } from '../../../games/saying.js';
import type { Statement } from './statement.js';

/** What the reader knows of the table, all of which the speaker knows too. */
export interface Scene {
  speaker: Seat;
  playing: ReadonlySet<Seat>;
  /** The number of the phase. */
  today: number;
  lastNight: number;
  /** It is said in the cartel's room. */
  inRoom: boolean;
}

type Stance = 'accuse' | 'defend';

/** To say one of these of somebody is to accuse them. A vote or a claim is only a fact. */
const CHARGES: Reason['is'][] = ['silent', 'switched', 'followed', 'led'];

const stance = (against: boolean): Stance => (against ? 'accuse' : 'defend');

/** What a line has said so far. Its statements come one at a time, and a later one may finish an earlier. */
export class Gist {
  readonly speaker: Seat;
  /** By their JSON, so that saying a thing again adds nothing. */
  readonly #sayings = new Map<string, Saying>();
  readonly #stances = new Map<Seat, Set<Stance>>();
  readonly #reasons = new Map<Seat, Reason>();
  /** Whom the speaker says that they inspected, and on which night. */
  readonly #inspected = new Map<Seat, number | undefined>();
  #unreported: Seat[] = [];
  readonly #partners = new Set<Seat>();
  /** Who last did something, of which “that's suspicious” may be said. */
  #doers: Seat[] = [];
  #lastStance?: Stance;
  #claimed?: RoleName;

  constructor(
    private readonly scene: Scene,
    private readonly laughs: boolean,
  ) {
    this.speaker = scene.speaker;
    if (laughs) this.say({ act: 'chat', kind: 'laugh' });
  }

  /** Whoever is both accused and defended is neither. */
  get sayings(): Saying[] {
    for (const [seat, { is }] of this.#reasons)
      if (CHARGES.includes(is) && !this.#stances.has(seat)) this.judge([seat], 'accuse');
    return [...this.#sayings.values()].flatMap((saying): Saying[] => {
      if (saying.act === 'confess') return [{ ...saying, partners: [...this.#partners] }];
      if (saying.act !== 'accuse' && saying.act !== 'defend') return [saying];
      if (this.#stances.get(saying.seat)?.size !== 1) return [];
      const reason = this.#reasons.get(saying.seat);
      return [reason && (saying.act === 'accuse' || !CHARGES.includes(reason.is)) ? { ...saying, reason } : saying];
    });
  }

  say(saying: Saying): void {
    const json = JSON.stringify(saying);
    // Read back, it has no keys that are undefined.
    if (!this.#sayings.has(json)) this.#sayings.set(json, JSON.parse(json));
  }

  /** Claims and reports weigh heavily, so they count only when they are said outright. */
  assert(said: Statement, sayings: Saying[]): void {
    if (!said.asks && !said.hedged) for (const saying of sayings) this.say(saying);
  }

  judge(seats: Seat[], act: Stance): void {
    this.#lastStance = act;
    for (const seat of act === 'accuse' ? this.#others(seats) : seats.filter((each) => this.scene.playing.has(each))) {
      this.#stances.set(seat, (this.#stances.get(seat) ?? new Set<Stance>()).add(act));
      this.say({ act, seat });
    }
  }

  /** “Gus is sus”, “I'm not mafia”, and the second half of “I checked Flo and she's clean”. */
  describe(seats: Seat[], said: Statement): void {
    if (said.has('role') && said.negated) return;
    const isFinding = (said.has('cartel') || said.has('clean')) && !said.hedged && !said.asks && !said.has('or');
    for (const seat of seats) {
      const mayReport = this.#inspected.has(seat) || (this.#claimed?.reports === 'inspection' && !said.has('should'));
      if (seat === this.speaker) this.#describeSelf(said, seats);
      else if (isFinding && mayReport) this.reportInspection([seat], said);
      else this.#opine([seat], said.against, said);
    }
  }

  /** “I trust Di”, “I don't suspect you”. */
  regard(said: Statement): void {
    this.#opine(said.object, said.has('suspect') !== said.negated, said);
  }

  /** “It's Gus”, “it can't be me”. */
  pointAt(said: Statement): void {
    this.#opine(said.object, !said.negated, said);
  }

  /** The end of “it's Gus, not Flo”. */
  contrast(said: Statement): void {
    if (this.#lastStance === 'accuse' || said.has('me')) this.#opine(said.object, false, said);
  }

  /** The end of “Gus voted for Flo, which is sus”, or of “checked Gus, clean”. */
  remark(said: Statement): void {
    if (this.#unreported.length > 0 && !said.has('shady')) this.reportInspection(this.#unreported, said);
    else if (said.against && !said.asks) this.judge(this.#doers, 'accuse');
  }

  /** Something that they did, which is the reason for whatever else is said of them. */
  note(seats: Seat[], reason: Reason, said: Statement): void {
    if (said.negated !== (said.has('spoken') || reason.is === 'did-not-vote')) return;
    this.#doers = seats;
    // A silence is checked against today, so another day's would be taken for a lie.
    if (reason.is === 'silent' && said.day !== undefined) return;
    for (const seat of seats) if (!this.#reasons.has(seat)) this.#reasons.set(seat, reason);
  }

  voted(said: Statement): void {
    const [[target], voters] = [said.object, said.subject];
    const happened = said.has('voted') || said.has('did') || said.has('voting');
    if (target === undefined || !happened || said.asks) return;
    if (!voters.includes(this.speaker))
      this.note(voters, { is: said.negated ? 'did-not-vote' : 'voted', target }, said);
    else if (!said.negated && said.day === undefined) this.judge([target], 'accuse');
  }

  /** The speaker's own vote, which as talk is an accusation, or their own pick. */
  intend(said: Statement): void {
    if (said.negated || said.asks || (said.has('did') && said.day !== undefined)) return;
    if (this.scene.inRoom) this.request(said);
    else if (!said.hedged || !said.has('or')) this.judge(said.object, 'accuse');
  }

  request(said: Statement): void {
    const { inRoom } = this.scene;
    const isVote = said.has('vote') || said.has('voting') || said.has('blame');
    if (said.has('did') || (said.terms[0]?.kind === 'do' && said.has('you', 1))) return;
    if (said.negated && !said.has('why')) {
      if (isVote || (said.has('kill') && !inRoom)) this.judge(said.object, 'defend');
    } else if (said.has('pick') && !inRoom) this.askWhom(said.object);
    else if (inRoom || !said.has('get') || said.has('prep') || said.has('we')) {
      this.#lastStance = 'accuse';
      for (const seat of this.#others(said.object)) this.say({ act: inRoom && !isVote ? 'plan-pick' : 'urge', seat });
    }
  }

  claim(said: Statement): void {
    const { role } = said;
    if (!role || said.asks || said.hedged) return;
    this.#claimed = role;
    this.say({ act: 'claim', role: role.id });
  }

  /** In the room it is a plan, and at the table “I claim Bank” is the claim itself. */
  planClaim(said: Statement): void {
    const { role, groups, negated } = said;
    if (!role || negated) return;
    const [seat] = groups[0] ?? [said.has('claim', 0) && this.scene.inRoom ? said.to : this.speaker];
    if (this.scene.inRoom && seat !== undefined) this.say({ act: 'plan-claim', seat, role: role.id });
    else if (seat === this.speaker && !said.has('will') && !said.has('can') && !said.has('should')) this.claim(said);
  }

  inspected(said: Statement): void {
    if (said.negated || said.asks || said.has('can') || said.has('should')) return;
    this.#unreported = said.object;
    for (const seat of said.object) this.#inspected.set(seat, said.night);
  }

  reportInspection(seats: Seat[], said: Statement): void {
    this.#unreported = [];
    const found = seats.filter((seat) => seat !== this.speaker);
    const night = (seat: Seat): number | undefined => this.#inspected.get(seat) ?? said.night;
    this.assert(
      said,
      found.map((seat) => ({ act: 'report-inspection', seat, cartel: said.against, night: night(seat) })),
    );
  }

  reportClue(said: Statement): void {
    if (said.object.length === 2) this.assert(said, [{ act: 'report-clue', seats: said.object }]);
  }

  /** “One of Gus and Flo is in the cartel” is a clue only from someone who claims to have one. */
  oneOf(said: Statement): void {
    if (said.negated) return;
    if (this.#claimed?.reports === 'clue') this.reportClue(said);
    else this.#opine(said.object, true, said);
  }

  /** One that comes with a laugh is a joke. */
  confess(said: Statement, partners: Seat[]): void {
    if (this.laughs || this.scene.inRoom) return;
    this.assert(said, [{ act: 'confess', partners: [] }]);
    this.namePartners(partners);
  }

  /** They count only beside a confession. */
  namePartners(seats: Seat[]): void {
    for (const seat of seats) if (seat !== this.speaker) this.#partners.add(seat);
  }

  agree(said: Statement): void {
    if (said.asks) return;
    const seat = (said.has('right') ? said.subject : said.object).find((each) => each !== this.speaker);
    // “I was wrong” is about nobody else, and it is not known whom “he” means.
    if (seat === undefined && (said.has('him') || (said.has('right') && !said.has('it')))) return;
    this.say({ act: said.negated ? 'disagree' : 'agree', seat: said.has('you') ? undefined : seat });
  }

  askWhy(said: Statement): void {
    if (said.negated) return;
    // The first “you” is the hearer, whose vote or charge it is.
    const about = said.groups.slice(said.firstPerson === 'you' ? 1 : 0).at(-1);
    if (about?.length !== 0) this.say({ act: 'ask-why', seat: about?.[0], day: said.day });
  }

  /** Without seats, it asks whom they suspect. */
  askWhom(seats?: Seat[]): void {
    for (const seat of seats ?? [undefined]) this.say({ act: 'ask-whom', seat });
  }

  #describeSelf(said: Statement, seats: Seat[]): void {
    if (said.asks || said.has('role') || (said.has('fine') && !said.has('clean'))) return;
    if (!said.against) this.judge([this.speaker], 'defend');
    else if (said.has('cartel') && said.isPlain) this.confess(said, seats);
  }

  #opine(seats: Seat[], against: boolean, said: Statement): void {
    if (said.asks) this.askWhom(this.#others(seats));
    // “Gus or Flo is clean” clears neither.
    else if (against || said.negated || !said.has('or')) this.judge(seats, stance(against));
  }

  #others(seats: Seat[]): Seat[] {
    return seats.filter((seat) => seat !== this.speaker && this.scene.playing.has(seat));
  }
}
