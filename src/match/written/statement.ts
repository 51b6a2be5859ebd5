import type { Move, Verb } from '../../games/contract.js';
import type { Language } from '../../lib/language.js';
import { fold } from '../../lib/text.js';
import type { Case } from './declension.js';
import { after, CLAUSE_END, contains, firstClause, SENTENCE_END, wordsIn } from './phrases.js';
import { findPlayers, isName, type Listed, namedIn, resembling } from './players.js';
import {
  CLOSERS,
  DOUBTS,
  LEAD_INS,
  NEGATIONS,
  type Phrases,
  PREPOSITIONS,
  phrases,
  REASONS,
  REMARKS,
} from './vocabulary.js';

/** What can be written about in one game. */
export interface Table {
  verbs: Verb[];
  players: Listed[];
  language: Language;
}

/** A stretch of text that begins with a move's word. */
export interface Statement {
  verb: Verb;
  /** What follows that word. */
  rest: string;
  /** What it could mean, the likeliest first. */
  moves: Move[];
  /**
   * `sure`: every word is accounted for, in one way only. `possible`: it has a whole move, or names somebody. `vague`:
   * it has little but the verb.
   */
  fit: 'sure' | 'possible' | 'vague';
}

interface Parse {
  move: Move;
  sure: boolean;
}

/** Room for the longest name or mention, with its seat number and some markup. */
const NAME_ROOM = 80;
const MOST_FILLERS = 6;

export function distinctMoves(moves: Move[]): Move[] {
  return [...new Map(moves.map((move) => [`${move.do} ${move.target}`, move])).values()];
}

const known = new Map<string, Phrases>();

function phrasesOf(words: string[]): Phrases {
  const list = words.join(',');
  const found = known.get(list) ?? phrases(list);
  known.set(list, found);
  return found;
}

export function wordingsOf({ label, words }: Verb): Phrases {
  return phrasesOf([label, ...words]);
}

/** As `after`, but a phrase that is somebody's name is not passed over. */
function afterFiller(text: string, fillers: Phrases, { players }: Table): string | undefined {
  return after(text, fillers).find((rest) => !isName(fold(text.slice(0, text.length - rest.length)), players));
}

/** The text, and what is left of it as each filler is taken off its front. */
function peeled(text: string, fillers: Phrases, table: Table): string[] {
  const all = [text];
  for (let rest = afterFiller(text, fillers, table); rest !== undefined; rest = afterFiller(rest, fillers, table)) {
    if (all.push(rest) > MOST_FILLERS) break;
  }
  return all;
}

/** Whether what follows a move leaves it standing: nothing, a courtesy, a reason or a remark. */
function leavesStanding(following: string, move: Move, table: Table): boolean {
  const tail = peeled(following, CLOSERS, table).at(-1) ?? '';
  const words = wordsIn(tail);
  if (words.length === 0) return true;
  if (words.length === 1 || contains(tail, DOUBTS) || NEGATIONS.has(words.at(-1) ?? '')) return false;
  if (afterFiller(tail, REASONS, table) !== undefined) return true;
  if (contains(tail, NEGATIONS) || namedIn(tail, table.players).some((seat) => seat !== move.target)) return false;
  if (/^\s*for \p{L}+ing\b/iu.test(tail)) return true;
  const gap = /^[^\p{L}\p{N}]*/u.exec(tail)?.[0] ?? '';
  return (CLAUSE_END.test(gap) && after(tail, REMARKS).length > 0) || (SENTENCE_END.test(gap) && words.length > 2);
}

/** Each place where a name at the front of the text could end. */
function nameEnds(text: string): number[] {
  const ends = text.slice(0, NAME_ROOM).matchAll(/(?<=\S)(?=[\s,.!;?])/gu);
  return [...[...ends].map(({ index }) => index), ...(text.length <= NAME_ROOM ? [text.length] : [])];
}

function parseTarget(verb: Verb, text: string, form: Case | undefined, table: Table): Parse[] {
  const named = nameEnds(text).flatMap((end) => {
    const name = text.slice(0, end);
    const { seats, sure } = findPlayers(name, table.players, form);
    // “Vote” may be the first word of a name, but is more likely a stutter.
    const isVerb = table.verbs.some((each) => wordingsOf(each).has(fold(name))) && !isName(fold(name), table.players);
    return seats
      .map((target) => ({ move: { do: verb.do, target }, sure: sure && !isVerb }))
      .filter(({ move }) => leavesStanding(text.slice(end), move, table));
  });
  const instead = table.verbs.flatMap((other) => {
    if (other.asTarget?.of !== verb.do) return [];
    const rests = [wordingsOf(other), phrasesOf(other.asTarget.words)].flatMap((words) => after(text, words));
    const move = { do: other.do };
    return rests.some((rest) => leavesStanding(rest, move, table)) ? [{ move, sure: true }] : [];
  });
  return [...instead, ...named];
}

/** Every way to account for all that follows a verb's word, which is `said`. */
function parse(verb: Verb, said: string, rest: string, table: Table): Parse[] {
  if (!verb.targets) return leavesStanding(rest, { do: verb.do }, table) ? [{ move: { do: verb.do }, sure: true }] : [];
  const whole = said + rest;
  return [rest, ...after(rest, PREPOSITIONS)].flatMap((text) => {
    const before = wordsIn(whole.slice(0, whole.length - text.length)).at(-1);
    if (table.language !== 'lv') return before === 'no' ? [] : parseTarget(verb, text, undefined, table);
    // In English, “vote no Gus” is no vote for Gus.
    if (before === 'no' && text !== rest && fold(said) !== '') return [];
    return parseTarget(verb, text, before === 'no' ? 'genitive' : 'accusative', table);
  });
}

function settle(verb: Verb, rest: string, parses: Parse[], { players }: Table): Statement {
  const moves = distinctMoves(parses.map(({ move }) => move));
  if (moves.length > 0) {
    return { verb, rest, moves, fit: moves.length === 1 && parses.some(({ sure }) => sure) ? 'sure' : 'possible' };
  }
  const { targets } = verb;
  if (!targets) return { verb, rest, moves: [{ do: verb.do }], fit: 'vague' };
  const clause = firstClause(rest);
  const named = namedIn(clause, players);
  const likely = [...named, ...(named.length > 0 ? [] : resembling(clause, players)), ...namedIn(rest, players)];
  const seats = [...new Set(likely)].filter((seat) => targets.includes(seat));
  return {
    verb,
    rest,
    moves: (seats.length > 0 ? seats : targets).map((target) => ({ do: verb.do, target })),
    fit: named.some((seat) => targets.includes(seat)) ? 'possible' : 'vague',
  };
}

/** Reads the text as what follows a verb that was given some other way, as by its number. */
export function statementOf(verb: Verb, rest: string, table: Table): Statement {
  return settle(verb, rest, parse(verb, '', rest, table), table);
}

export function hasLeadIn(text: string): boolean {
  return after(text, LEAD_INS).length > 0;
}

/** The statement that the text begins with, if it begins with a move's word or leads straight up to one. */
export function readStatement(text: string, table: Table): Statement | null {
  const openings = peeled(text, LEAD_INS, table)
    .flatMap((from) =>
      table.verbs.flatMap((verb) =>
        after(from, wordingsOf(verb)).map((rest) => ({ verb, rest, said: from.slice(0, from.length - rest.length) })),
      ),
    )
    .sort((a, b) => a.rest.length - b.rest.length);
  const [longest] = openings;
  if (!longest) return null;
  const parses = openings.flatMap(({ verb, said, rest }) => parse(verb, said, rest, table));
  return settle(longest.verb, longest.rest, parses, table);
}
