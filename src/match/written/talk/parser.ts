import type { Seat } from '../../../games/contract.js';
import type { Line } from '../../../games/saying.js';
import type { Clause } from './clauses.js';
import { Gist, type Scene } from './gist.js';
import { BOUNDARY, CALLED_FIRST, CALLED_LAST, OPENER, PARTS, RESTART, RULES } from './grammar.js';
import { LEXICON } from './lexicon.js';
import { type Pronouns, Statement } from './statement.js';
import type { Term } from './terms.js';

/** Each kind is one character, so that a clause is a string and the whole grammar one regular expression. */
const KINDS = [...new Set(['name', 'role', ...Object.keys(LEXICON).flatMap((kinds) => kinds.split(' '))])];
const LETTERS = new Map(KINDS.map((kind, index) => [kind, String.fromCharCode(0x100 + index)]));

function source(pattern: string): string {
  return pattern.replace(/[A-Z]+|[a-z]+|\((?!\?)|\s+/g, (piece) => {
    const part = PARTS[piece];
    const found = part ? `(?:${source(part)})` : piece === '(' ? '(?:' : piece.trim() && LETTERS.get(piece);
    if (found === undefined) throw new RangeError(`The lexicon has no kind called ${piece}`);
    return found;
  });
}

const compiled = (pattern: string, flags = ''): RegExp => new RegExp(source(pattern), flags);
const spelt = (terms: Term[]): string => terms.map(({ kind }) => LETTERS.get(kind)).join('');

const STATEMENT = new RegExp(
  `(?:${RULES.map(([pattern]) => `(${source(pattern)})`).join('|')})(?=${source(BOUNDARY)})`,
  'y',
);
const [OPENS, RESTARTS] = [compiled(OPENER, 'y'), compiled(RESTART, 'g')];
const [FIRST, LAST] = [compiled(CALLED_FIRST), compiled(CALLED_LAST)];
const [LIST, TAG] = [compiled('^name (and|or|$)'), compiled('(tag|right)$')];
const SPEAKS_TO = compiled('you | ^(why|greeting|thanks|farewell)');
const [ANSWER, YOU, THINKS] = [compiled('^(yes|no)$'), compiled('you'), compiled('think|trust|why')];

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Reads one line's clauses in order, keeping track of who “you” and “he” are. */
class Parser {
  readonly gist: Gist;
  readonly pronouns: Pronouns;
  /** The first player who is called by name. */
  called?: Seat;

  constructor(
    private readonly scene: Scene,
    laughs: boolean,
    addressed?: Seat,
  ) {
    this.gist = new Gist(scene, laughs);
    this.pronouns = { i: scene.speaker, you: addressed };
  }

  call(seat: Seat | undefined): void {
    if (seat === undefined || seat === this.scene.speaker) return;
    this.called ??= seat;
    this.pronouns.you = seat;
  }

  read(clause: Clause): void {
    const terms = this.#withoutCall(clause.terms);
    const text = spelt(terms);
    const mood = { hedged: clause.hedged, asks: clause.asks && !TAG.test(text) };
    let index = 0;
    while (index < text.length) {
      const found = matchAt(STATEMENT, text, index);
      if (!found && matchAt(OPENS, text, index)) {
        index++;
        continue;
      }
      let end = found ? index + found[0].length : (matchAt(RESTARTS, text, index + 1)?.index ?? text.length);
      // What follows “you think” is not the speaker's view, however it is joined on.
      if (!found && THINKS.test(text.slice(index, end)) && terms[end]?.kind !== 'but') end = text.length;
      const said = new Statement(terms.slice(index, end), mood, this.pronouns, this.scene);
      const rule = found && RULES[found.findIndex((group, place) => place > 0 && group !== undefined) - 1];
      rule?.[1](said, this.gist);
      this.#remember(said);
      index = end;
    }
  }

  #withoutCall(terms: Term[]): Term[] {
    const text = spelt(terms);
    const place = FIRST.exec(text)?.[0].length ?? (LAST.test(text) && YOU.test(text) ? text.length : 0);
    if (place === 0) return terms;
    this.call(terms[place - 1]?.seat);
    return terms.toSpliced(place - 1, 1);
  }

  /** “He” is whoever was last spoken of, unless that could be either of two. */
  #remember({ terms }: Statement): void {
    const { him, i } = this.pronouns;
    const seats = new Set(terms.flatMap(({ kind, seat }) => (kind === 'him' ? him : seat) ?? []));
    seats.delete(i);
    if (seats.size > 0) this.pronouns.him = seats.size === 1 ? [...seats][0] : undefined;
  }
}

/** A name that stands alone calls that player, unless it is part of a list or is all that was said. */
function calledIn(clauses: Clause[], index: number): Seat | undefined {
  const isAlone = (terms: Term[]): boolean => terms.length === 1 && terms[0]?.kind === 'name';
  const [before = [], own = [], after = []] = [-1, 0, 1].map((step) => clauses[index + step]?.terms);
  if (!isAlone(own) || isAlone(before) || LIST.test(spelt(after))) return undefined;
  const opens = index === 0 && after.length > 0 && !clauses[0]?.asks;
  const isSpokenTo = opens || SPEAKS_TO.test(spelt(after.length > 0 ? after : before));
  return isSpokenTo ? own[0]?.seat : undefined;
}

export function parse(clauses: Clause[], laughs: boolean, scene: Scene, addressed?: Seat): Line {
  const parser = new Parser(scene, laughs, addressed);
  // In “why me, Gus?” the name comes after the words that need it.
  const last = calledIn(clauses, clauses.length - 1);
  if (calledIn(clauses, 0) === undefined) parser.call(last);
  for (const [index, clause] of clauses.entries()) {
    const called = calledIn(clauses, index);
    if (called === undefined) parser.read(clause);
    else parser.call(called);
  }
  const [only] = clauses.length === 1 ? clauses : [];
  if (only && !only.asks && addressed !== undefined && ANSWER.test(spelt(only.terms)))
    parser.gist.say({ act: only.terms[0]?.kind === 'yes' ? 'agree' : 'disagree' });
  const to = parser.called ?? addressed;
  return { by: scene.speaker, ...(to === undefined ? {} : { to }), sayings: parser.gist.sayings };
}
