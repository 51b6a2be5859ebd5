import type { Seat } from '../../../games/contract.js';
import type { RoleName } from '../../../games/game.js';
import type { Clause } from './clauses.js';
import type { Term } from './terms.js';

/** Whom each pronoun means at this point of a line. */
export interface Pronouns {
  i: Seat;
  you?: Seat;
  him?: Seat;
}

const PERSONS = ['name', 'you', 'him', 'me', 'i'];
/** With one of these, a statement is not a plain matter of fact. */
const MODALS = ['not', 'can', 'should', 'will', 'think'];

/** The terms that one rule has matched, and what its reading may ask of them. */
export class Statement {
  /** Each person, or list of people, in order. One is empty if it is not known who is meant. */
  readonly groups: Seat[][] = [];
  readonly to?: Seat;
  readonly asks: boolean;
  readonly hedged: boolean;

  constructor(
    readonly terms: Term[],
    clause: Pick<Clause, 'asks' | 'hedged'>,
    pronouns: Pronouns,
    private readonly phase: { today: number; lastNight: number },
  ) {
    this.to = pronouns.you;
    this.asks = clause.asks;
    this.hedged = clause.hedged || this.has('think');
    const meant: Record<string, Seat | undefined> = { ...pronouns, me: pronouns.i };
    for (const [index, { kind, seat = meant[kind] }] of terms.entries()) {
      if (!PERSONS.includes(kind)) continue;
      const listed =
        (this.has('and', index - 1) || this.has('or', index - 1)) && PERSONS.includes(terms[index - 2]?.kind ?? '');
      if (!listed) this.groups.push([]);
      if (seat !== undefined) this.groups.at(-1)?.push(seat);
    }
  }

  /** Anywhere, or at one place. */
  has(kind: string, index?: number): boolean {
    return index === undefined ? this.terms.some((term) => term.kind === kind) : this.terms[index]?.kind === kind;
  }

  /** Whom it is about: the first people that it names, after any “I think” or “do you think”. */
  get subject(): Seat[] {
    const thinks = this.terms.findIndex(({ kind }) => kind === 'think');
    const thinkers = this.terms.slice(0, Math.max(0, thinks)).filter(({ kind }) => PERSONS.includes(kind));
    return this.groups[thinkers.length] ?? [];
  }

  /** The last people that it names, who are the object of its verb. */
  get object(): Seat[] {
    return this.groups.at(-1) ?? [];
  }

  get firstPerson(): string | undefined {
    return this.terms.find(({ kind }) => PERSONS.includes(kind))?.kind;
  }

  get role(): RoleName | undefined {
    return this.terms.find(({ role }) => role)?.role;
  }

  /** Two negatives cancel. */
  get negated(): boolean {
    return this.terms.filter(({ kind }) => kind === 'not' || kind === 'no').length % 2 === 1;
  }

  /** Whether its verdict, with any negation, tells against its subject. */
  get against(): boolean {
    return (this.has('cartel') || this.has('shady') || this.has('lying')) !== this.negated;
  }

  get isPlain(): boolean {
    return !MODALS.some((kind) => this.has(kind));
  }

  /** Left out for today. */
  get day(): number | undefined {
    const day = this.#time('day', this.phase.today);
    return day === this.phase.today ? undefined : day;
  }

  get night(): number | undefined {
    return this.#time('night', this.phase.lastNight);
  }

  #time(of: 'day' | 'night', now: number): number | undefined {
    const time = this.terms.find((term) => term.time?.of === of)?.time;
    const number = time && (time.number ?? now - (time.ago ?? 0));
    return number === 0 ? undefined : number;
  }
}
