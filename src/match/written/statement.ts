import type { Move, Seat, Verb } from '../../games/contract.js';
import type { Language } from '../../lib/language.js';
import { at, range } from '../../lib/lists.js';
import type { Names } from './players.js';
import type { Listed } from './roster.js';
import { type Case, caseAfter, declinesNames } from './text/declension.js';
import { type Phrases, phrases } from './text/phrases.js';
import { MOST_WORDS_COMPARED } from './text/slips.js';
import { CLAUSE_END, SENTENCE_END, type Tokens } from './text/tokens.js';
import {
  AIMING,
  CLOSERS,
  DOUBTS,
  isEveryday,
  JOINERS,
  LEAD_INS,
  NEGATIONS,
  OPINIONS,
  PARTICLES,
  PREPOSITIONS,
  REASONS,
  REMARKS,
  UNSETTLING,
} from './text/vocabulary.js';

/** What a game calls its vote, if it has one. */
export const VOTE = 'vote';

/** What a forum puts before a command, as in `!v`, `[v]`, `/vote` and `##vote`. */
export const SIGNS: ReadonlySet<string> = new Set('![/#');

/** What can be written about in one game. */
export interface ReadingContext {
  verbs: Verb[];
  players: Listed[];
  language: Language;
}

/** A table, made ready for one message. */
export interface Context extends Omit<ReadingContext, 'players'> {
  names: Names;
  /** The words of all of its verbs. */
  wordings: Phrases;
  /** Their short forms, which are a verb only after a sign. */
  tags: Phrases;
  /** Nothing may follow a move, not even a reason. */
  bare?: boolean;
}

/** A verb, and what follows one of its words. */
export interface Opening {
  verb: Verb;
  rest: Tokens;
}

/** A stretch of text that begins with a move's word. */
export interface Statement extends Opening {
  /** What it could mean, the likeliest first. */
  moves: Move[];
  /**
   * `sure`: every word is accounted for, in one way only. `possible`: it has a whole move, or names somebody. `vague`:
   * it has little but the verb.
   */
  fit: 'sure' | 'possible' | 'vague';
  /** It is sure only because the words after its name seem to change nothing. */
  runsOn?: true;
}

export interface Parse {
  moves: Move[];
  sure: boolean;
}

/** Room for the longest name or mention, with its seat number and some markup. */
const NAME_ROOM = 80;
const NAME_END = /(?<=\S)(?=[\s,.!;?])/g;
/** A name that is all symbols may have a few spaces or stops in it, or a colon before it. */
const MOST_SYMBOL_ENDS = 4;
const MOST_FILLERS = 6;

export function distinctMoves(moves: Move[]): Move[] {
  const seen = new Map<string, Set<Seat | undefined>>();
  return moves.filter((move) => {
    const targets = seen.get(move.do) ?? new Set();
    seen.set(move.do, targets);
    return !targets.has(move.target) && targets.add(move.target);
  });
}

const known = new Map<string, Phrases>();

export function phrasesOf(words: string[]): Phrases {
  const list = words.join(',');
  const found = known.get(list) ?? phrases(list);
  known.set(list, found);
  return found;
}

/** A verb is made afresh for each view, and then asked about many times. */
const worded = new WeakMap<Verb, Phrases>();

/** A catalogue lists a short form with its sign, as `!v`. */
function isTag(word: string): boolean {
  return SIGNS.has(word.charAt(0));
}

function spelledOut({ label, words }: Verb): string[] {
  return [label, ...words.filter((word) => !isTag(word))];
}

export function wordingsOf(verb: Verb): Phrases {
  const found = worded.get(verb) ?? phrasesOf(spelledOut(verb));
  worded.set(verb, found);
  return found;
}

export function contextOf({ verbs, language }: ReadingContext, names: Names): Context {
  const tags = phrasesOf(verbs.flatMap(({ words }) => words.filter(isTag)));
  return { verbs, language, names, wordings: phrasesOf(verbs.flatMap(spelledOut)), tags };
}

export function hasVerbAt(text: Tokens, index: number, { wordings, tags }: Context): boolean {
  if (text.phrasesAt(wordings, index).length > 0) return true;
  return SIGNS.has(text.signAt(index)) && text.phrasesAt(tags, index).length > 0;
}

/** Each way in which the text begins with a verb, the longest wording first. */
export function openingsOf(text: Tokens, { verbs }: Context): Opening[] {
  const tagged = (verb: Verb): Tokens[] =>
    SIGNS.has(text.signAt(0)) ? text.after(phrasesOf(verb.words.filter(isTag))) : [];
  return verbs
    .flatMap((verb) => [...text.after(wordingsOf(verb)), ...tagged(verb)].map((rest) => ({ verb, rest })))
    .sort((a, b) => a.rest.length - b.rest.length);
}

function prepositionsOf(verb: Verb): Phrases {
  return verb.do === VOTE ? AIMING : PREPOSITIONS;
}

/** Where the name should be. */
export function aimOf({ verb, rest }: Opening): Tokens {
  return rest.after(prepositionsOf(verb))[0] ?? rest;
}

/** How many words the filler at this word has, or 0. A phrase that is somebody's name is no filler. */
function fillerAt(text: Tokens, index: number, fillers: Phrases, { names }: Context): number {
  return text.phrasesAt(fillers, index).find((phrase) => !names.has(phrase.text))?.length ?? 0;
}

/** The word `first`, and each that is reached as a filler is passed over. */
function peeled(first: number, fillerLength: (index: number) => number): number[] {
  const reached = [first];
  for (let index = first; reached.length <= MOST_FILLERS; ) {
    const length = fillerLength(index);
    if (length === 0) break;
    index += length;
    reached.push(index);
  }
  return reached;
}

/** Of moves that end where `following` begins, those that it leaves standing. It may be a courtesy, a reason or a remark. */
function leftStanding(following: Tokens, moves: () => Move[], context: Context): Move[] {
  if (context.bare) return following.length === 0 || PARTICLES.has(following.folded) ? moves() : [];
  const tail = following.skip(peeled(0, (index) => fillerAt(following, index, CLOSERS, context)).at(-1) ?? 0);
  if (tail.length === 0) return moves();
  if (tail.length === 1 || tail.contains(DOUBTS) || NEGATIONS.has(tail.lastWord)) return [];
  if (fillerAt(tail, 0, REASONS, context) > 0) return moves();
  const gap = tail.leading;
  const isRemark =
    /^\s*for \p{L}+ing\b/iu.test(tail.text) ||
    (tail.beginsWith(REMARKS) && CLAUSE_END.test(gap)) ||
    (tail.length > 2 && SENTENCE_END.test(gap));
  if (!isRemark || tail.contains(NEGATIONS)) return [];
  const named = context.names.within(tail);
  return named.length > 1 ? [] : moves().filter(({ target }) => named.every((seat) => seat === target));
}

/**
 * Each stretch at the front of the text that could be a name. Where several have the same words, those between the
 * shortest and the longest can mean nothing new.
 */
function possibleNames(text: Tokens, form: Case | undefined, { names }: Context): Tokens[] {
  const found: Tokens[] = [];
  const limit = text.start + NAME_ROOM;
  for (const count of range(Math.min(text.length, NAME_ROOM) + 1)) {
    const words = text.first(count);
    if (words.end > limit) break;
    const rest = text.past(words);
    // The letter stands for the word before the gap.
    const before = count > 0 ? 'a' : '';
    const gap = before + rest.leading.slice(0, limit - words.end);
    const ends = [...gap.matchAll(NAME_END)].map(({ index }) => index - before.length);
    if (rest.length === 0 && text.end <= limit) ends.push(text.end - words.end);
    const tried = ends.filter((_, index) => index < (count > 0 ? 1 : MOST_SYMBOL_ENDS) || index === ends.length - 1);
    found.push(...tried.map((end) => words.extended(end)));
    if (count > 0 && !names.mayGoOn(words, form)) break;
  }
  return found;
}

function parseTarget(verb: Verb, text: Tokens, form: Case | undefined, context: Context): Parse[] {
  const { names, verbs, wordings } = context;
  const named = possibleNames(text, form, context).flatMap((name) => {
    const { seats, sure } = names.find(name, form);
    if (seats.length === 0) return [];
    // “Vote” may be the first word of a name, but is more likely a stutter.
    const isVerb = wordings.has(name.folded) && !names.has(name.folded);
    const moves = leftStanding(text.past(name), () => seats.map((target) => ({ do: verb.do, target })), context);
    return { moves, sure: sure && !isVerb };
  });
  const instead = verbs.flatMap((other) => {
    if (other.asTarget?.of !== verb.do) return [];
    const rests = [wordingsOf(other), phrasesOf(other.asTarget.words)].flatMap((words) => text.after(words));
    return rests.map((rest) => ({ moves: leftStanding(rest, () => [{ do: other.do }], context), sure: true }));
  });
  return [...instead, ...named];
}

/** Every way to account for all that follows a verb, whose last word is `said`. */
function parse(verb: Verb, said: string, rest: Tokens, context: Context): Parse[] {
  if (!verb.targets) return [{ moves: leftStanding(rest, () => [{ do: verb.do }], context), sure: true }];
  return [rest, ...rest.after(prepositionsOf(verb))].flatMap((text) => {
    const before = text === rest ? said : rest.until(text).lastWord;
    if (!declinesNames[context.language]) return before === 'no' ? [] : parseTarget(verb, text, undefined, context);
    // In English, “vote no Gus” is no vote for Gus.
    if (before === 'no' && text !== rest && said !== '') return [];
    return parseTarget(verb, text, caseAfter(before), context);
  });
}

function merged(parses: Parse[]): Parse {
  const standing = parses.filter(({ moves }) => moves.length > 0);
  const moves = distinctMoves(standing.flatMap((each) => each.moves));
  return { moves, sure: moves.length === 1 && standing.some(({ sure }) => sure) };
}

/** The moves that account for every word of `text`, after any of its openings. */
export function wholeMoves(text: Tokens, openings: Opening[], context: Context): Parse {
  return merged(openings.flatMap(({ verb, rest }) => parse(verb, text.until(rest).lastWord, rest, context)));
}

/** Whom “vote Ed omgus” is for: a vote stands if the few words after its name name nobody else, and take nothing back. */
function targetBeforeChatter(said: string, opening: Opening, context: Context): Seat | undefined {
  const [{ verb, rest }, { names, wordings, language }] = [opening, context];
  // “Voting Gus helps the cartel” is about a vote.
  if (verb.do !== VOTE || said.endsWith('ing') || rest.length > MOST_WORDS_COMPARED) return undefined;
  if (rest.contains(UNSETTLING) || rest.contains(wordings)) return undefined;
  const [aim, form] = [aimOf(opening), declinesNames[language] ? ('accusative' as const) : undefined];
  const name = possibleNames(aim, form, context).findLast((each) => names.find(each, form).sure);
  // “Vote 2 times” and “vote will end” name nobody, even at a table with Will.
  if (!name || isEveryday(name.folded) || /^\d{1,3}$/.test(name.folded)) return undefined;
  const [[target], tail] = [names.find(name, form).seats, aim.past(name)];
  const isOpinion = !CLAUSE_END.test(tail.leading) && !tail.beginsWith(REMARKS) && tail.firstClause.contains(OPINIONS);
  const namesAnother =
    names.declinedWithin(tail).some((seat) => seat !== target) ||
    /^\d+$/.test(tail.folded) ||
    tail.after(JOINERS).some((next) => names.beginsLikeName(next));
  return isOpinion || namesAnother ? undefined : target;
}

function settle({ verb, rest }: Opening, { moves, sure }: Parse, { names }: Context): Statement {
  if (moves.length > 0) return { verb, rest, moves, fit: sure ? 'sure' : 'possible' };
  const { targets } = verb;
  if (!targets) return { verb, rest, moves: [{ do: verb.do }], fit: 'vague' };
  const clause = rest.firstClause;
  const named = names.within(clause);
  const nearest = named.length > 0 ? named : names.resembling(clause.first(MOST_WORDS_COMPARED));
  const seats = [...new Set([...nearest, ...names.within(rest)].filter((seat) => targets.includes(seat)))];
  return {
    verb,
    rest,
    moves: (seats.length > 0 ? seats : targets).map((target) => ({ do: verb.do, target })),
    fit: named.some((seat) => targets.includes(seat)) ? 'possible' : 'vague',
  };
}

/** Reads the text as what follows a verb that was given some other way, as by its number. */
export function statementOf(verb: Verb, rest: Tokens, context: Context): Statement {
  return settle({ verb, rest }, merged(parse(verb, '', rest, context)), context);
}

/**
 * Gives the statement that a tail of `whole` begins with, if it begins with a move's word or leads straight up to one.
 * Lead-ins and verbs are found beforehand in one pass, since every word of a message could be a place to try.
 */
export function statementReader(whole: Tokens, context: Context): (text: Tokens) => Statement | null {
  const places = range(whole.length + 1);
  const leadIns = places.map((index) => fillerAt(whole, index, LEAD_INS, context));
  const isVerb = places.map((index) => hasVerbAt(whole, index, context));
  return (text) => {
    const first = text.from - whole.from;
    const verbsAt = peeled(first, (index) => at(leadIns, index)).filter((index) => isVerb[index]);
    if (verbsAt.length === 0) return null;
    const openings = verbsAt
      .flatMap((index) => openingsOf(text.skip(index - first), context))
      .sort((a, b) => a.rest.length - b.rest.length);
    const [longest, parsed] = [at(openings, 0), wholeMoves(text, openings, context)];
    const said = text.until(longest.rest).lastWord;
    const target = parsed.moves.length > 0 ? undefined : targetBeforeChatter(said, longest, context);
    if (target === undefined) return settle(longest, parsed, context);
    return { ...longest, moves: [{ do: VOTE, target }], fit: 'sure', runsOn: true };
  };
}
