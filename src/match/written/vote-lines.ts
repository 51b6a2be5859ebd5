import type { Move, Seat, Verb } from '../../games/contract.js';
import { range } from '../../lib/lists.js';
import { Names } from './players.js';
import { endsInCall } from './pleas.js';
import { MOST_STATEMENTS, QUESTION_OR_DENIAL, type Reading } from './reading.js';
import {
  aimOf,
  type Context,
  contextOf,
  distinctMoves,
  hasVerbAt,
  type Opening,
  openingsOf,
  type Parse,
  type ReadingContext,
  SIGNS,
  VOTE,
  wholeMoves,
} from './statement.js';
import { anyOf, phrases } from './text/phrases.js';
import { QUOTE_END, type Tokens } from './text/tokens.js';
import { CROWD, DOUBTS, isEveryday, JOINERS, NEGATIONS, OWN, PLEADING, QUOTING } from './text/vocabulary.js';

/* Ruling: in a message that is not addressed to the bot, a vote is a line that is a vote and nothing else. */

/** All that may stand before the verb. “I will vote Gus” is only a plan. */
const SELF = phrases({ en: 'I, I am, I’m, im, I hereby', lv: 'es' });

/** A line that ends in one of these goes on in the next. */
const UNFINISHED = phrases({
  en: `not, t, dont, wont, cant, cannot, never, wouldnt, shouldnt, should, must, could, would, might, to, if, unless,
    maybe, or, we, please, lets, say, says, said, type, write, wrote`,
  lv: 'ne, nevajag, negribu, ja, vai, varbūt, lūdzu, saka, teica, raksti, rakstīja',
});

/** What follows “vote” in talk, and could be taken for a name. */
const NO_NAME = anyOf(
  CROWD,
  DOUBTS,
  NEGATIONS,
  phrases({
    en: `count, counts, tally, history, analysis, record, result, results, time, rules, wisely, early, carefully, quickly,
      fast, soon, already, stands, stays, final, undecided`,
    lv: 'gudri, ātri, ātrāk, drīz, jau, paliek',
  }),
);

/** Somebody else's words, or words struck out. */
const QUOTED = new RegExp(
  [
    '^ *>>>.*',
    '^ *>[^\\n]*',
    '```.*?(?:```|$(?!.))',
    '`[^`]*`',
    '~~.*?~~',
    `\\[quote[^${QUOTE_END}]*`,
    '["“„«][^"“”„«»]*["“”»]',
  ].join('|'),
  'gims',
);
/** Emphasis, a heading, a forum's sign or an emoji. A bullet is none of these. */
const DECORATION = /^(?!\s*\* )[\s*_|#!/[\p{Extended_Pictographic}]*$/u;
const EMPHASIS = /[*_#]/;
const COLON = /^[*_]*[:=]/;
const FULL_STOP = /(?<!\.)[.!?](?!\.)/;

/** In words: a withdrawal, a vote, and a long name after each. */
const LONGEST_LINE = 24;
const LONGEST_GUESS = 3;

interface LineVote extends Parse {
  /** Whom a withdrawal names, as in “unvote Gus”. */
  from?: Seat;
}

export interface LinesReading extends Reading, Pick<LineVote, 'from'> {}

function isCommand(line: Tokens, { rest }: Opening): boolean {
  return SIGNS.has(line.signAt(0)) || COLON.test(rest.leading);
}

/** For a line that names nobody in full: `Vote: Zorro` and `vote Gsu` are tries at a vote, and `vote wisely` is not. */
function guessAt(line: Tokens, opening: Opening, { names }: Context): LineVote | null {
  const [{ targets }, aim] = [opening.verb, aimOf(opening)];
  if (!targets || aim.length > LONGEST_GUESS || aim.contains(NO_NAME)) return null;
  const named = names.within(aim);
  const isNear = aim.length > 0 && range(aim.length).every((index) => names.beginsLikeName(aim.skip(index)));
  const standsOut = EMPHASIS.test(line.leading) || /^\s*(?:<?@|\p{Lu}\p{Ll})/u.test(aim.text);
  const isStranger = standsOut && aim.length > 0 && named.length === 0 && !aim.words.some(isEveryday);
  if (!isNear && !isStranger && !(isCommand(line, opening) && named.length !== 1)) return null;
  const likely = [...named, ...names.resembling(aim)].filter((seat) => targets.includes(seat));
  return { moves: (likely.length > 0 ? likely : targets).map((target) => ({ do: VOTE, target })), sure: false };
}

/** “Unvote Di”, or “unvote Di, vote Gus”, where only the vote matters. */
function readWithdrawal(line: Tokens, { verb, rest }: Opening, context: Context): LineVote | null {
  const vote = context.verbs.filter((each) => each.do === VOTE);
  const whom = (text: Tokens): Move[] =>
    wholeMoves(
      line,
      vote.map((each) => ({ verb: each, rest: text })),
      context,
    ).moves;
  const next = range(rest.length).find((index) => hasVerbAt(rest, index, context));
  if (next === undefined) {
    const [first, second] = whom(rest);
    return first ? { moves: [{ do: verb.do }], sure: false, from: second ? undefined : first.target } : null;
  }
  const between = rest.first(JOINERS.has(rest.first(next).lastWord) ? next - 1 : next);
  const after = rest.skip(next);
  const isWhole = between.length === 0 || whom(between).length > 0;
  return isWhole && !openingsOf(after, context)[0]?.verb.withdraws ? readLine(after, context) : null;
}

function fromVerb(line: Tokens, context: Context): Tokens | undefined {
  if (hasVerbAt(line, 0, context)) return line;
  return line.after(SELF).find((text) => hasVerbAt(text, 0, context));
}

function readLine(line: Tokens, context: Context): LineVote | null {
  const openings = openingsOf(fromVerb(line, context) ?? line, context);
  const [longest] = openings;
  if (!longest || line.beginsWith(PLEADING)) return null;
  const { verb, rest } = longest;
  if (verb.withdraws && rest.length > 0) return readWithdrawal(line, longest, context);
  // “Vote, Gus” tells Gus to vote.
  if (rest.length > 0 && /^[*_]*[,;.!]/.test(rest.leading)) return null;
  const { moves, sure } = wholeMoves(line, openings, context);
  if (moves.length === 0) return guessAt(line, longest, context);
  // “Skip” may be a call to Skip Jones.
  return { moves, sure: sure && context.names.find(line).seats.length === 0 };
}

function standsAlone({ text, leading, trailing }: Tokens): boolean {
  return DECORATION.test(leading) && !QUESTION_OR_DENIAL.test(text) && !/[,;]\s*$/.test(trailing);
}

/** Whether the line before makes this one a quotation, a plea or the end of a sentence. */
function followsOn(before: Tokens, line: Tokens, { moves }: LineVote, context: Context): boolean {
  const { trailing, length, lastWord } = before;
  const calls = endsInCall(before, moves, context.names);
  if (trailing.includes(':') && (calls || before.skip(Math.max(0, length - 3)).contains(QUOTING))) return true;
  const isSetApart =
    line.start > before.end + 1 ||
    FULL_STOP.test(trailing) ||
    EMPHASIS.test(line.leading) ||
    line.first(1).contains(OWN) ||
    openingsOf(line, context).some((opening) => isCommand(line, opening));
  return !isSetApart && (calls || UNFINISHED.has(lastWord));
}

function isVoting({ do: name, asTarget }: Verb): boolean {
  return name === VOTE || asTarget?.of === VOTE;
}

/** Null for talk, which is any message with no such line. */
export function readVoteLines(message: Tokens, table: ReadingContext): LinesReading | null {
  const verbs = table.verbs.filter(isVoting);
  if (verbs.length === 0) return null;
  const names = Names.in(message, table.players);
  const context = { ...contextOf({ ...table, verbs }, names), bare: true };
  const { lines, text } = names.message;
  const unquoted = text.replace(QUOTED, (quoted) => ' '.repeat(quoted.length));
  const isQuoted = ({ start, leading }: Tokens): boolean => unquoted[start + leading.length] === ' ';
  const tries = [...lines.entries()].filter(
    ([, line]) => line.length <= LONGEST_LINE && fromVerb(line, context) && !isQuoted(line) && standsAlone(line),
  );
  const votes = tries.slice(-MOST_STATEMENTS).flatMap(([index, line]) => {
    const [vote, before] = [readLine(line, context), lines[index - 1]];
    return !vote || (before && !isQuoted(before) && followsOn(before, line, vote, context)) ? [] : vote;
  });
  const last = votes.at(-1);
  if (!last) return null;

  // A vote takes the place of the last, so a withdrawal before it adds nothing.
  const withdraws = ({ moves }: LineVote): boolean => verbs.some((verb) => verb.withdraws && verb.do === moves[0]?.do);
  const meant = votes.filter((vote) => vote === last || !withdraws(vote));
  const moves = distinctMoves(meant.toReversed().flatMap((vote) => vote.moves));
  const isClear = moves.length === 1 && tries.length <= MOST_STATEMENTS;
  return {
    moves,
    sure: isClear && meant.some(({ sure }) => sure),
    from: isClear ? last.from : undefined,
    vague: false,
    named: [],
    shape: 'opens',
  };
}
