import type { Move, Seat, Verb } from '../../games/contract.js';
import { visible } from '../../lib/names.js';
import { fold } from '../../lib/text.js';
import { ADDRESS, after, CLAUSE_END, contains, firstClause, SENTENCE_END, WORD, wordsIn } from './phrases.js';
import { findPlayers, isName, isSlip, namedIn, resembling } from './players.js';
import {
  distinctMoves,
  hasLeadIn,
  readStatement,
  type Statement,
  statementOf,
  type Table,
  wordingsOf,
} from './statement.js';
import {
  DOUBTS,
  FIRST_PERSON,
  isEveryday,
  JOINERS,
  NEGATIONS,
  OPINIONS,
  QUESTION_OPENERS,
  QUOTING,
  SECOND_PERSON,
} from './vocabulary.js';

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
}

interface Placed extends Statement {
  at: number;
  /** It comes straight after a mention of the bot. */
  addressed: boolean;
}

const STARTS = new RegExp(`${CLAUSE_END.source}|${ADDRESS}`, 'g');
const QUESTION_OR_DENIAL = /[?¿؟‽❓❔🤔❌🚫👎]|~~|\s\/s\b/u;
/** More than anybody writes in earnest. Past it, nothing is sure. */
const MOST_STATEMENTS = 8;

/** Drops links, custom emoji and forum tags, unless they are part of a name. */
function tidy(typed: string, { players }: Table): string {
  return visible(typed).replace(/https?:\/\/[^\s\ufffc]+|<a?:\w+:\d+>|\[\/\p{L}+\]|\[[biu]\]/giu, (found) => {
    if (players.some(({ label }) => label.toLowerCase().includes(found.toLowerCase()))) return found;
    return found.startsWith('[/') ? '\n' : ' ';
  });
}

/** Whether the words that lead up to a statement leave it the writer's own, and meant. */
function isAsserted(text: string, { at, addressed }: Placed, previous?: Placed): boolean {
  const head = text.slice(0, at);
  const line = head.slice(head.lastIndexOf('\n') + 1) + (/^[^\p{L}\p{N}\n]*/u.exec(text.slice(at))?.[0] ?? '');
  if (QUESTION_OR_DENIAL.test(text.slice(at)) || /^\s*>|~~/.test(line)) return false;
  const words = wordsIn(head);
  if (words.length === 0) return true;
  const sentence = head.split(SENTENCE_END).at(-1) ?? '';
  // A line break or a row of dots may come in the middle of “I won’t vote Gus”, but a full stop may not.
  const last = /(?<!\.)[.!?][^\p{L}\p{N}.]*$/u.test(head.slice(-20)) ? '' : (words.at(-1) ?? '');
  if (/["“„`]\W*$/.test(line) || [NEGATIONS, DOUBTS, QUOTING].some((list) => list.has(last))) return false;
  if (fold(sentence) === '') return true;
  if (contains(sentence, DOUBTS) || after(sentence, QUESTION_OPENERS).length > 0) return false;
  const clause = sentence.split(CLAUSE_END).at(-1) ?? '';
  if (addressed) return !contains(clause, [...NEGATIONS, ...QUOTING]) && after(clause, QUESTION_OPENERS).length === 0;
  // “Cy, vote Gus” is advice to Cy.
  return !contains(sentence, [...NEGATIONS, ...QUOTING]) && (previous?.verb.withdraws || hasLeadIn(text.slice(at)));
}

/** A statement may begin the text, a clause, or what follows a mention of the bot. */
function startsIn(text: string): number[] {
  let end = 0;
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const from = end;
    end = index + word.length;
    const mark = [...text.slice(from, index).matchAll(STARTS)].at(-1);
    if (mark) return [from + mark.index + mark[0].length];
    return from === 0 ? [0] : [];
  });
}

function statementsIn(text: string, table: Table): Placed[] {
  const starts = startsIn(text);
  const found: Placed[] = [];
  for (const [index, start] of starts.entries()) {
    const next = starts[index + 1];
    if (found.length > MOST_STATEMENTS) break;
    const statement = readStatement(text.slice(start), table);
    if (!statement) continue;
    const addressed =
      text
        .slice(0, start)
        .split(/[\p{L}\p{N}]/u)
        .at(-1)
        ?.includes(ADDRESS) ?? false;
    found.push({ ...statement, at: start, addressed });
    const joiner =
      statement.verb.withdraws &&
      [...statement.rest.matchAll(WORD)].slice(0, 4).find(([word]) => JOINERS.has(fold(word)));
    const at = joiner ? text.length - statement.rest.length + joiner.index + joiner[0].length : undefined;
    if (at !== undefined && (next === undefined || at < next)) starts.splice(index + 1, 0, at);
  }
  return found;
}

/** The verbs whose word, or failing that a slip for it, is anywhere in the text. */
function verbsIn(text: string, { verbs, players }: Table): Verb[] {
  const spelled = verbs.filter((verb) => contains(text, wordingsOf(verb)));
  if (spelled.length > 0) return spelled;
  const words = wordsIn(text).filter((word) => !isEveryday(word) && !isName(word, players));
  const tried = [...new Set([...words, words.join(' ')])];
  return verbs.filter((verb) => [...wordingsOf(verb)].some((meant) => tried.some((word) => isSlip(word, meant))));
}

function playersIn(text: string, { players }: Table): Seat[] {
  const named = [...new Set([...findPlayers(text, players).seats, ...namedIn(text, players)])];
  return named.length > 0 ? named : resembling(text, players);
}

function guesses(text: string, named: Seat[], table: Table): Move[] {
  return verbsIn(text, table).flatMap(({ do: verb, targets }) => {
    if (!targets) return [{ do: verb }];
    const seats = named.filter((seat) => targets.includes(seat));
    return (seats.length > 0 ? seats : targets).map((target) => ({ do: verb, target }));
  });
}

/** Whether text that does not open with a sure move still looks like a try at one. */
function resemblesMove(text: string, statements: Placed[], table: Table): boolean {
  const tried = statements.some(({ at, fit, rest }) => {
    const clause = firstClause(rest);
    if (fit === 'sure') return true;
    if (fold(text.slice(0, at)) !== '' || contains(clause, OPINIONS)) return false;
    return fit === 'possible' || wordsIn(clause).length < 2;
  });
  if (tried) return true;
  if (QUESTION_OR_DENIAL.test(text)) return false;
  if (findPlayers(text, table.players).seats.length > 0 && !isEveryday(fold(text))) return true;
  return text.split(CLAUSE_END).some((clause) => {
    const words = wordsIn(clause);
    if (
      contains(
        clause,
        [...NEGATIONS, ...SECOND_PERSON, ...OPINIONS].filter((word) => word !== 'will'),
      )
    )
      return false;
    const terse = words.length === wordsIn(text).length && words.length <= 2;
    const verbs = terse ? verbsIn(clause, table) : table.verbs.filter((verb) => contains(clause, wordingsOf(verb)));
    if (!terse && !contains(clause, FIRST_PERSON)) return false;
    return verbs.some(({ targets }) => (targets ? namedIn(clause, table.players).length > 0 : words.length === 1));
  });
}

function readText(text: string, table: Table): Reading {
  const all = statementsIn(text, table);
  const from = all.findIndex(({ addressed, fit }) => addressed && fit !== 'vague');
  const statements = all
    .map(
      (each, index): Placed =>
        each.fit === 'sure' && !isAsserted(text, each, all[index - 1]) ? { ...each, fit: 'possible' } : each,
    )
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
  const onlyName = move?.target !== undefined && isName(fold(text), table.players);
  if (move && certain && moves.length === 1 && all.length <= MOST_STATEMENTS && !onlyName) {
    const opens = fold(text.slice(0, statements[0]?.at)) === '' && certain === meant[0];
    const named = move.target === undefined ? [] : [move.target];
    return { moves, sure: true, vague: false, named, shape: opens ? 'opens' : 'resembles' };
  }
  const named = playersIn(text, table);
  const loose = statements.flatMap((each) =>
    each.fit === 'vague' && moves.length > 0 && each.verb.targets ? [] : each.moves,
  );
  const spoken = statements.length > 0 && !statements.every(({ verb, fit }) => !verb.targets && fit === 'vague');
  return {
    moves: distinctMoves([...moves, ...loose, ...(spoken && !onlyName ? [] : guesses(text, named, table))]),
    sure: false,
    vague: moves.length === 0,
    named,
    shape: resemblesMove(text, statements, table) ? 'resembles' : 'talk',
  };
}

/** A number at the front is an action's number on the panel, and must agree with any word that follows it. */
function readNumbered(verb: Verb, rest: string, table: Table): Reading {
  const reading = readText(rest, table);
  const { moves, fit } = statementOf(verb, rest, table);
  if (reading.sure && reading.moves[0]?.do === verb.do && fit !== 'sure') return reading;
  if (fit === 'sure' && !QUESTION_OR_DENIAL.test(rest) && !reading.sure) {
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
export function readWritten(typed: string, table: Table): Reading {
  const text = tidy(typed, table);
  const [front = '', number] = new RegExp(`^[\\s${ADDRESS}]*(\\d+)[.):]?(?=\\s|$)`).exec(text) ?? [];
  const numbered = table.verbs.find((verb) => String(verb.number) === number);
  return numbered ? readNumbered(numbered, text.slice(front.length), table) : readText(text, table);
}
