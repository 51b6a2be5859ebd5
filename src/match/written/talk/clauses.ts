import { SENTENCE_END, type Tokens } from '../text/tokens.js';
import type { Lexer, Term } from './terms.js';

/** A clause without its asides, and with what they and its punctuation say of it. */
export interface Clause {
  terms: Term[];
  /** It has a question mark. */
  asks: boolean;
  /** It has a “maybe”. */
  hedged: boolean;
}

const QUOTE_MARKS = /["“”„«»`]|~~/g;
const SARCASM = /[🙄🤡😉😜]|\/s\b/u;
const LAUGHING = /[😂🤣😆]/u;
const LIST_MARK = /^\s*[&+/]\s*$/;
/** Said twice running, as in “es esmu” or “vanilla townie”, these mean no more than once. */
const SAID_ONCE = ['i', 'we', 'is', 'prep', 'cartel', 'clean', 'shady', 'role', 'other'];
/** More than the longest earnest post has. A message with more is left unread, as each costs about as much as a sentence. */
const MOST_CLAUSES = 120;

const has = (terms: Term[], kind: string): boolean => terms.some((term) => term.kind === kind);
const quoteMarksIn = (text: string): number => text.match(QUOTE_MARKS)?.length ?? 0;

/** A day or night goes to the term before it, or to the next where it comes first. */
function withoutAsides(all: Term[]): Term[] {
  const terms: Term[] = [];
  let early: Term['time'];
  for (const term of all) {
    const { kind, time } = term;
    if (time && terms.at(-1)?.kind === 'prep') terms.pop();
    const last = terms.at(-1);
    if (time && last) last.time ??= time;
    else if (time) early = time;
    else if (kind === 'filler' || kind === 'hedge' || kind === 'laugh') continue;
    // “Samuel Reed” may come as two words of one name.
    else if (kind === last?.kind && (kind === 'name' ? term.seat === last.seat : SAID_ONCE.includes(kind))) continue;
    else terms.push({ ...term, time: last ? undefined : early });
  }
  return terms;
}

/**
 * Blanks what a sentence only supposes or reports, until a “but” returns to the speaker's own view. Names stay, since a
 * later “he” may mean one of them.
 */
function blankUnasserted(sentence: Clause[]): void {
  const supposes = sentence.some(({ terms }) => has(terms, 'supposing'));
  let reports = false;
  for (const clause of sentence) {
    clause.terms = clause.terms.map((term) => {
      reports = term.kind === 'hearsay' || (reports && term.kind !== 'but');
      return supposes || reports ? { kind: 'other', seat: term.seat } : term;
    });
  }
}

/** What a message says in its writer's own voice. `laughs` is all that is left of one that is not meant. */
export function clausesOf(message: Tokens, lexer: Lexer): { clauses: Clause[]; laughs: boolean } {
  const written = message.clauses;
  if (written.length > MOST_CLAUSES) return { clauses: [], laughs: false };
  const sentences: Clause[][] = [[]];
  let [laughs, joking] = [LAUGHING.test(message.text), SARCASM.test(message.text)];
  let [before, marks, inBlock] = [message.leading, 0, false];
  for (const tokens of written) {
    const [all, after] = [lexer.terms(tokens), tokens.trailing + message.past(tokens).leading];
    const within = quoteMarksIn(tokens.text) - quoteMarksIn(tokens.leading + tokens.trailing);
    marks += quoteMarksIn(before);
    if (tokens.from === 0 || before.includes('\n')) inBlock = before.includes('>', before.lastIndexOf('\n') + 1);
    const quoted = inBlock || marks % 2 === 1 || within > 0;
    marks += within;
    laughs ||= !quoted && has(all, 'laugh');
    joking ||= has(all, 'joking');
    const terms = quoted ? [{ kind: 'other' }] : withoutAsides(all);
    const clause = { terms, asks: after.includes('?'), hedged: has(all, 'hedge') };
    const sentence = sentences.at(-1) ?? [];
    const last = sentence.at(-1);
    if (last && LIST_MARK.test(before)) {
      last.terms.push({ kind: 'and' }, ...terms);
      Object.assign(last, { asks: clause.asks, hedged: last.hedged || clause.hedged });
    } else sentence.push(clause);
    if (SENTENCE_END.test(after)) sentences.push([]);
    before = after;
  }
  sentences.forEach(blankUnasserted);
  const clauses = sentences.flat().filter(({ terms }) => terms.length > 0);
  const [last, ...more] = clauses.at(-1)?.terms ?? [];
  const takenBack = last?.kind === 'not' && more.length === 0;
  return { clauses: joking || takenBack ? [] : clauses, laughs };
}
