import type { Move, Seat, Verb } from '../../games/contract.js';
import { Names } from './players.js';
import { endsInCall } from './pleas.js';
import {
  aimOf,
  type Context,
  contextOf,
  distinctMoves,
  type ReadingContext,
  type Statement,
  statementOf,
  statementReader,
  VOTE,
  wordingsOf,
} from './statement.js';
import { isSlip, MOST_WORDS_COMPARED } from './text/slips.js';
import { ADDRESS, type Tokens } from './text/tokens.js';
import {
  CORRECTIONS,
  DOUBTS,
  FIRST_PERSON,
  isEveryday,
  JOINERS,
  LEAD_INS,
  NEGATIONS,
  NO_PICK,
  NO_TRY,
  OPINIONS,
  OWN,
  PICKS,
  PLEADING,
  QUESTION_OPENERS,
  QUOTING,
} from './text/vocabulary.js';

/** `sure` only when the text can mean one thing. Otherwise `moves` are what it might have meant, the likeliest first. */
export interface Reading {
  moves: Move[];
  sure: boolean;
  /** No move was spelled out, so `moves` are guesses. */
  vague: boolean;
  /** Whom it seems to name, whatever the verb. */
  named: Seat[];
  /** Whether it `opens` with its move, only `resembles` one, or reads as `talk`. */
  shape: 'opens' | 'resembles' | 'talk';
  /** Said to the bot it may be a polite move, but said to a player it asks for theirs. */
  pleads?: boolean;
}

interface Placed extends Statement {
  /** What comes before it. */
  head: Tokens;
  /** It, and all that follows. */
  body: Tokens;
  /** It comes straight after a mention of the bot. */
  addressed: boolean;
}

export const QUESTION_OR_DENIAL = /[?¿؟‽❓❔🤔❌🚫👎]|~~|\s\/s\b/u;
const UP_TO_LAST_QUESTION = new RegExp(`^.*(?=${QUESTION_OR_DENIAL.source})`, 'su');
const ENDS_IN_QUOTE = /["“„`][^\w"“„`]*$/;
const NUMBER = new RegExp(`^[\\s${ADDRESS}]*(\\d+)([.):]?)(?=\\s|$)`);
/** More than anybody writes in earnest. Past it, nothing is sure. */
export const MOST_STATEMENTS = 8;
const FURTHEST_JOINER = 4;
const LONGEST_PICK = 10;

function isOwn({ body, rest }: Placed): boolean {
  return body.until(rest).contains(OWN);
}

/** Whether the words that lead up to a statement leave it the writer's own, and meant. */
function isAsserted(statement: Placed, previous: Placed | undefined, { names }: Context): boolean {
  const { head, body, addressed, moves } = statement;
  const line = head.text.slice(head.text.lastIndexOf('\n') + 1) + body.leading.split('\n', 1)[0];
  if (line.trimStart().startsWith('>') || line.includes('~~')) return false;
  if (head.length === 0) return true;
  // A line break or a row of dots may come in the middle of “I won’t vote Gus”, but a full stop may not.
  const last = /(?<!\.)[.!?][^\p{L}\p{N}.]*$/u.test(head.text.slice(-20)) ? '' : head.lastWord;
  if (ENDS_IN_QUOTE.test(line) || [NEGATIONS, DOUBTS, QUOTING].some((list) => list.has(last))) return false;
  // “Cy, please vote Gus” is a plea to Cy.
  if (!addressed && !isOwn(statement) && endsInCall(head, moves, names)) return false;
  const [sentence, clause] = [head.unfinished('sentence'), head.unfinished('clause')];
  if (sentence.length === 0) return true;
  if (sentence.contains(DOUBTS) || sentence.beginsWith(QUESTION_OPENERS)) return false;
  const disowns = (text: Tokens): boolean => text.contains(NEGATIONS) || text.contains(QUOTING);
  if (addressed) return !disowns(clause) && !clause.beginsWith(QUESTION_OPENERS);
  // “Be brave, vote Gus” is advice.
  return !disowns(sentence) && (previous?.verb.withdraws || body.beginsWith(LEAD_INS));
}

/** What follows the “and” of “unvote and vote Gus”. */
function afterJoiner({ verb, rest }: Statement): Tokens | undefined {
  const index = verb.withdraws ? rest.first(FURTHEST_JOINER).words.findIndex((word) => JOINERS.has(word)) : -1;
  return index < 0 ? undefined : rest.skip(index + 1);
}

/** A statement may begin the text, a clause, or what follows a mention of the bot. */
function statementsIn(text: Tokens, context: Context): Placed[] {
  const [read, { openings }] = [statementReader(text, context), text];
  const found: Placed[] = [];
  for (const [index, body] of openings.entries()) {
    if (found.length > MOST_STATEMENTS) break;
    const statement = read(body);
    if (!statement) continue;
    const head = text.until(body);
    found.push({ ...statement, head, body, addressed: head.trailing.includes(ADDRESS) });
    const [joined, next] = [afterJoiner(statement), openings[index + 1]];
    if (joined && (!next || joined.start < next.start)) openings.splice(index + 1, 0, joined);
  }
  return found;
}

/** The verbs whose word is anywhere in the text, or failing that a slip for it near either end. */
function verbsIn(text: Tokens, { verbs, names }: Context): Verb[] {
  const spelled = verbs.filter((verb) => text.contains(wordingsOf(verb)));
  if (spelled.length > 0) return spelled;
  const words = text.words.filter((word) => !isEveryday(word) && !names.has(word));
  const half = MOST_WORDS_COMPARED / 2;
  const tried = [...new Set([...words.slice(0, half), ...words.slice(-half), words.join(' ')])];
  return verbs.filter((verb) => [...wordingsOf(verb).all].some((meant) => tried.some((word) => isSlip(word, meant))));
}

function playersIn(text: Tokens, { names }: Context): Seat[] {
  const named = [...new Set([...names.find(text).seats, ...names.within(text)])];
  return named.length > 0 ? named : names.resembling(text);
}

function guesses(text: Tokens, named: Seat[], context: Context): Move[] {
  return verbsIn(text, context).flatMap(({ do: verb, targets }) => {
    if (!targets) return [{ do: verb }];
    const seats = named.filter((seat) => targets.includes(seat));
    return (seats.length > 0 ? seats : targets).map((target) => ({ do: verb, target }));
  });
}

/** “I’ll go with Gus”. A name that is misspelt or declined is looked for only at the end. */
function isPick(clause: Tokens, names: Names): boolean {
  if (clause.length > LONGEST_PICK || !clause.contains(PICKS) || clause.contains(NO_PICK)) return false;
  return names.anyWithin(clause) || names.beginsLikeName(clause.skip(clause.length - 1));
}

/** Whether text that does not open with a sure move still looks like a try at one. */
function resemblesMove(text: Tokens, statements: Placed[], context: Context): boolean {
  const { names, verbs, wordings } = context;
  const tried = statements.some((statement) => {
    const { verb, head, fit, rest } = statement;
    if (fit === 'sure') return true;
    if (head.length > 0 || rest.firstClause.contains(OPINIONS)) return false;
    if (fit === 'possible' || rest.firstClause.length < 2) return true;
    const aim = aimOf(statement).firstClause;
    return verb.targets !== undefined && ((aim.length === 1 && !isEveryday(aim.folded)) || names.beginsLikeName(aim));
  });
  if (tried) return true;
  if (QUESTION_OR_DENIAL.test(text.text)) return false;
  if (text.after(CORRECTIONS).some((rest) => statementReader(text, context)(rest)?.fit === 'sure')) return true;
  if (names.find(text).seats.length > 0 && !isEveryday(text.folded)) return true;
  const mayPick = verbs.some((verb) => verb.do === VOTE) && text.contains(PICKS);
  return text.clauses.some((clause) => {
    if (mayPick && isPick(clause, names)) return true;
    const terse = clause.length === text.length && clause.length <= 2;
    if (!terse && !(clause.contains(FIRST_PERSON) && clause.contains(wordings))) return false;
    if (clause.contains(NO_TRY) || (clause.length > 1 && !names.anyWithin(clause))) return false;
    const meant = terse ? verbsIn(clause, context) : verbs.filter((verb) => clause.contains(wordingsOf(verb)));
    return meant.some(({ targets }) => (targets ? names.anyWithin(clause) : clause.length === 1));
  });
}

function readText(text: Tokens, context: Context): Reading {
  const all = statementsIn(text, context);
  const questionedUpTo = UP_TO_LAST_QUESTION.exec(text.text)?.[0].length ?? -1;
  const isMeant = (each: Placed, index: number): boolean =>
    each.body.start - text.start > questionedUpTo && isAsserted(each, all[index - 1], context);
  const from = all.findIndex(({ addressed, fit }) => addressed && fit !== 'vague');
  const statements = all
    .map((each, index): Placed => (each.fit === 'sure' && !isMeant(each, index) ? { ...each, fit: 'possible' } : each))
    .slice(Math.max(from, 0));
  // A move takes the place of the last, so a withdrawal before it adds nothing.
  const meant = statements.filter(
    ({ verb }, index) => !verb.withdraws || statements.slice(index + 1).every(({ fit }) => fit === 'vague'),
  );
  const firm = meant.filter(({ fit }) => fit !== 'vague').reverse();
  const moves = distinctMoves(firm.flatMap((each) => each.moves));
  const [move] = moves;
  const certain = firm.findLast(({ fit }) => fit === 'sure');
  // “Kill Bill” may be a player, named on their own.
  const onlyName = move?.target !== undefined && context.names.has(text.folded);
  if (move && certain && moves.length === 1 && all.length <= MOST_STATEMENTS && !onlyName) {
    const opens = statements[0]?.head.length === 0 && certain === meant[0] && !certain.runsOn;
    const named = move.target === undefined ? [] : [move.target];
    const pleads = !isOwn(certain) && text.contains(PLEADING);
    return { moves, sure: true, vague: false, named, shape: opens ? 'opens' : 'resembles', pleads };
  }
  const named = playersIn(text, context);
  const loose = statements.flatMap((each) =>
    each.fit === 'vague' && moves.length > 0 && each.verb.targets ? [] : each.moves,
  );
  const spoken = statements.length > 0 && !statements.every(({ verb, fit }) => !verb.targets && fit === 'vague');
  return {
    moves: distinctMoves([...moves, ...loose, ...(spoken && !onlyName ? [] : guesses(text, named, context))]),
    sure: false,
    vague: moves.length === 0,
    named,
    shape: resemblesMove(text, statements, context) ? 'resembles' : 'talk',
    pleads: text.contains(PLEADING) && !text.contains(OWN),
  };
}

/** A number at the front is an action's number on the panel, and must agree with any word that follows it. */
function readNumbered(verb: Verb, rest: Tokens, context: Context): Reading {
  const reading = readText(rest, context);
  const { moves, fit } = statementOf(verb, rest, context);
  if (reading.sure && reading.moves[0]?.do === verb.do && fit !== 'sure') return reading;
  if (fit === 'sure' && !QUESTION_OR_DENIAL.test(rest.text) && !reading.sure) {
    return { ...reading, moves, sure: true, vague: false, shape: 'opens' };
  }
  const vague = reading.vague && fit === 'vague';
  return {
    ...reading,
    moves: distinctMoves([...(reading.vague ? [] : reading.moves), ...moves, ...reading.moves]),
    sure: false,
    vague,
  };
}

/** Reads `steal bo`, `Good deed`, `I vote @Bo because he lied`, `4 share with Ana` or `inspect 3`. It never guesses. */
export function readWritten(message: Tokens, table: ReadingContext): Reading {
  const names = Names.in(message, table.players);
  const [text, context] = [names.message, contextOf(table, names)];
  const [, number, stop = ''] = NUMBER.exec(text.text) ?? [];
  const numbered = table.verbs.find((verb) => String(verb.number) === number);
  if (!numbered) return readText(text, context);
  return readNumbered(numbered, text.past(text.first(1).extended(stop.length)), context);
}
