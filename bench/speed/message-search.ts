import { at, range } from '../../src/lib/lists.js';
import type { Random } from '../../src/lib/random.js';
import { LEXICON } from '../../src/match/written/talk/lexicon.js';
import { phrases } from '../../src/match/written/text/phrases.js';
import { ADDRESS } from '../../src/match/written/text/tokens.js';
import {
  CLOSERS,
  DOUBTS,
  JOINERS,
  LEAD_INS,
  PREPOSITIONS,
  REASONS,
  REMARKS,
} from '../../src/match/written/text/vocabulary.js';

/* Messages for a search to try. A recipe is a few repeated runs of pieces, so one small change can be felt many times over. */

interface Run {
  pieces: string[];
  times: number;
}

export interface Recipe {
  runs: Run[];
  /** Repeated until the message has its length. */
  padding: string[];
}

/** Kinds of piece, each as likely to be drawn as another. */
export type Vocabulary = string[][];

/** These stand for a letter that differs each time, and for each player in turn, so that nothing remembered helps. */
const [LETTER, FOREIGN_LETTER, NEXT_NAME] = ['{a}', '{я}', '{name}'];

const PUNCTUATION = [
  ...' \n.,;!?(—"`>~*_:#-',
  '. ',
  ', ',
  ' - ',
  '~~',
  ADDRESS,
  `${ADDRESS} `,
  '2 ',
  '12',
  '🎩',
  '🎩 ',
];
const MARKUP = ['[b]', '[/vote]', '[/', 'https://a.b/ ', '<:a:1>', '<:', '<@', '<@101> '];
/** Some grow when normalised, some vanish, and accents in the wrong order must be sorted. */
const UNICODE = [...'ﷺﷻ…⒈⑴㏂℀½㌖ﬃ한ᾂāЖ李𝐆🅼\u200d\u2800\uff9e', '\u0345\u0301\u0316\u0334', '\u0301'];
const SMALL_WORDS = [LEAD_INS, PREPOSITIONS, CLOSERS, REASONS, REMARKS, DOUBTS, JOINERS].map(({ all }) => [...all]);
/** One phrase of each kind that table talk has, since the rest of a kind cost the same. */
const TALK = Object.values(LEXICON).flatMap((words) => [...phrases(words).all].filter(Boolean).slice(0, 1));
const TIMES = [1, 2, 4, 8, 9, 16, 30, 33, 64, 128, 250, 500, 1000];
const MOST_RUNS = 4;
const MOST_PIECES = 10;

export function vocabularyOf(verbs: string[], names: string[]): Vocabulary {
  const spaced = (words: string[]): string[] => words.map((word) => `${word} `);
  const nameWords = names.flatMap((name) => name.split(' '));
  return [
    spaced(verbs),
    spaced([...names, ...nameWords]),
    names.flatMap((name) => [name.replaceAll(' ', ''), name.slice(0, 3)]),
    [LETTER, FOREIGN_LETTER, NEXT_NAME, `${LETTER}${LETTER} `, `${NEXT_NAME} `],
    spaced(SMALL_WORDS.flat()),
    spaced(TALK),
    spaced(['I', 'ok', 'for', 'seat', 'not', 'why', 'he', 'a']),
    PUNCTUATION,
    PUNCTUATION,
    MARKUP,
    UNICODE,
  ];
}

/** Where a search begins: shapes that a careless reader takes seconds over. */
export function firstRecipes(verb: string, name: string): Recipe[] {
  const statement = [`${verb} `, `${name} `];
  const dotted = { pieces: [...statement, '. '.repeat(33)], times: 9 };
  return [
    { runs: [dotted], padding: ['ﷺ'] },
    { runs: [dotted], padding: ['word '] },
    { runs: [], padding: ['…'] },
    { runs: [], padding: ['\u0345\u0301\u0316\u0334'] },
    { runs: [], padding: [...statement, '. '] },
    { runs: [], padding: [...statement, '\n'] },
    { runs: [], padding: ['un', ...statement, `${verb} `, LETTER, LETTER, LETTER, '\n'] },
    { runs: [{ pieces: [...statement, '\n'], times: 1 }], padding: ['I', '\n'] },
    { runs: [], padding: ['ok ', ', '] },
    { runs: [], padding: [NEXT_NAME, ', '] },
    { runs: [{ pieces: [`${verb} `], times: 1 }], padding: [name.replaceAll(' ', ''), LETTER, LETTER, ' '] },
    { runs: [], padding: [FOREIGN_LETTER.repeat(12), ' '] },
  ];
}

export function written({ runs, padding }: Recipe, length: number, names: string[]): string {
  let [text, count] = ['', 0];
  const vary = (mark: string): string => {
    // A multiplicative hash, so that neighbouring letters do not repeat together.
    const letter = (Math.imul(++count, 0x9e3779b1) >>> 11) % 26;
    if (mark === NEXT_NAME) return at(names, count % names.length);
    return String.fromCharCode((mark === LETTER ? 'a' : 'а').charCodeAt(0) + letter);
  };
  for (const { pieces, times } of [...runs, { pieces: padding, times: length }]) {
    const unit = pieces.join('');
    for (let time = 0; time < times && text.length < length; time++) text += unit.replace(/\{[a-zя]+\}/g, vary);
  }
  return text.slice(0, length).padEnd(length);
}

/** One or two small changes: to a piece, to how often a run comes, or to which runs there are. */
export function mutated(recipe: Recipe, vocabulary: Vocabulary, random: Random): Recipe {
  const pick = <T>(items: T[]): T => at(items, random(items.length));
  const piece = (): string => pick(pick(vocabulary));
  const edited = (pieces: string[]): string[] => {
    const added = pieces.length < MOST_PIECES && random(4) > 0 ? [piece()] : [];
    const next = pieces.toSpliced(random(pieces.length + 1), random(2), ...added);
    return next.length > 0 ? next : [piece()];
  };
  const change = ({ runs, padding }: Recipe): Recipe => {
    const place = random(runs.length + 1);
    const run = runs[place];
    if (!run && random(3) > 0) return { runs, padding: edited(padding) };
    if (!run) {
      const added = { pieces: random(2) ? padding : range(1 + random(3)).map(piece), times: pick(TIMES) };
      return { runs: runs.slice(1 - MOST_RUNS).toSpliced(random(runs.length + 1), 0, added), padding };
    }
    if (random(8) === 0) return { runs: runs.toSpliced(place, 1), padding };
    const next = random(3) === 0 ? { ...run, times: pick(TIMES) } : { ...run, pieces: edited(run.pieces) };
    return { runs: runs.with(place, next), padding };
  };
  return random(2) ? change(recipe) : change(change(recipe));
}
