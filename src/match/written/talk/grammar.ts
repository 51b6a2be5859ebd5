import type { Topic } from '../../../games/saying.js';
import type { Gist } from './gist.js';
import type { Statement } from './statement.js';

/*
 * A rule is a regular expression over the kinds of a statement's terms, and what such a statement means. It must match
 * the whole statement, so a word that the lexicon lacks leaves it unread. The first rule that matches is taken.
 * No repeat is unbounded unless it ends its rule, which keeps the cost in proportion to the text.
 */

export type Rule = [pattern: string, means: (said: Statement, gist: Gist) => void];

/** Parts of patterns. */
export const PARTS: Record<string, string> = {
  THINK: '(i? AUX think not? it?)? not?',
  PEOPLE: 'PERSON ((and|or) PERSON){0,3}',
  PERSON: '(name|you|him|me|i)',
  AUX: '(is|not|do|did|have|can|should|will|so){0,4}',
  VERDICT: '(cartel|clean|shady|lying|fine) (and? (cartel|clean|shady|lying|fine))?',
  /** What may come before a request. */
  ASK: 'THINK (AUX (we|you))? AUX we?',
  REST: '.*',
};

/** What may be passed over before a statement. */
export const OPENER = '(and|but|so|because|yes|no|sorry|fine|right|we|ask)';

/** What may follow a statement: nothing, or the start of another. */
export const BOUNDARY = `($ | and | but | so | because | sorry | tag | (right|we) $ | we should | i | my | admit | why | vote
  | do not | not name | it is | (you|him|name) (is|do|did|have|can|should|voted|shows|lying|cartel|clean|shady))`;

/** Where reading starts again after words that it could not follow. */
export const RESTART = `(but | so | because | and (i | it is | (you|him|name) (is|shows))
  | (?<=other) i (is|will)? (think|vote|voting|trust|suspect|checked))`;

/** A name that calls its owner, and is not spoken of: “Bolt why Gus”, “thanks Flo”, “you're lying Gus”. */
export const CALLED_FIRST = `^ (greeting|thanks|farewell) name (?! AUX (VERDICT|voted|silent) | and name)
  | ^ ask name (?= prep | why | who | what)
  | ^ name (?= is it PERSON | you | i | why | who | what | count | we should | it is | vote | switch | (do|did|can|is|will) not? you)`;
export const CALLED_LAST = '(me|name|you|shady|cartel|clean|lying|right|agree|silent) name $';

const fact =
  (topic: Topic): Rule[1] =>
  (_, gist) =>
    gist.say({ act: 'ask-fact', topic });

const QUESTIONS: Rule[] = [
  ['lost', fact('what-now')],
  ['count (is|do|we|have|there|prep){0,3} cartel (is|do|we|have|there|prep|left){0,4}', fact('cartel-size')],
  ['(what is | who (have|is) | count)? votes (is|prep|there){0,2} (do? PERSON have?)?', fact('votes')],
  ['who (is voting|voted) prep? who', fact('votes')],
  ['who AUX (left|prep|voted prep) | count (prep? we)? is? left', fact('who-left')],
  ['(what|it) is? roles (is|do|we|have|there|prep){0,4} | roles is', fact('roles')],
  ['(is there | do we have) role (prep it? roles?)?', fact('roles')],
  ['why can i (is cartel | kill PERSON)', (_, gist) => gist.judge([gist.speaker], 'defend')],
  ['why is PEOPLE so? silent', (said, gist) => gist.note(said.subject, { is: 'silent' }, said)],
  ['why do not (we|you) (vote|switch|kill) prep{0,2} PEOPLE prep?', (said, gist) => gist.request(said)],
  ['why (do not you | do? you not | you do not) trust PEOPLE', (said, gist) => gist.askWhom(said.object)],
  ['do (you|we) agree (prep me)?', (_, gist) => gist.askWhom(undefined)],
  ['(why not | ask prep) PEOPLE', (said, gist) => gist.askWhom(said.object)],
  [
    `why (AUX (you|we) AUX)? ((vote|voted|voting|suspect|switch|switched|pick|blame|prep) prep{0,2} PERSON?
      | think it? (it is PERSON | PERSON AUX (cartel|shady|lying)?)?)`,
    (said, gist) => gist.askWhy(said),
  ],
  ['why (is|can)? PERSON (is? (cartel|shady))? | why (it|so)?', (said, gist) => gist.askWhy(said)],
  [
    `(who|what) AUX (you|we)? AUX think (prep PEOPLE | it? is (cartel|shady|lying)?)?
      | prep? who AUX (you|we|i)? AUX (vote|voting|suspect|kill|pick|blame|get) prep?
      | who (AUX (cartel|shady|lying) | is it | is you is suspect) | (do | is) we (have (who think | suspect) | shady)`,
    (said, gist) => gist.askWhom(said.has('think') && said.has('prep') ? said.object : undefined),
  ],
  [
    '(is | do (?= PERSON is) | do (you|we) think it?) (it is? PEOPLE | PEOPLE AUX (VERDICT|role)) (or REST)?',
    (said, gist) => gist.askWhom(said.subject),
  ],
  [
    '(do|can|should) (you|we|i) (trust|suspect) PEOPLE | is you will? (vote|voting) prep{0,2} PEOPLE',
    (said, gist) => gist.askWhom(said.object),
  ],
];

const REPORTS: Rule[] = [
  [
    '(i have?)? checked PERSON (shows|is)? not? (cartel|clean)',
    (said, gist) => gist.reportInspection(said.object, said),
  ],
  ['(i AUX)? checked PEOPLE', (said, gist) => gist.inspected(said)],
  [
    `PEOPLE shows not? (cartel|clean) | my check (prep PERSON (is|shows) | (is|shows) it? PERSON is?) not? (cartel|clean)
      | i? have (cartel|clean) check? prep PERSON`,
    (said, gist) => gist.reportInspection(said.object, said),
  ],
  [
    '(i have?)? lent prep? PERSON',
    (said, gist) =>
      gist.assert(
        said,
        said.object.map((seat) => ({ act: 'report-loan', seat, night: said.night })),
      ),
  ],
  ['clue is? it? (it is)? one? PEOPLE (is cartel)?', (said, gist) => gist.reportClue(said)],
  ['THINK one PEOPLE AUX (cartel|shady|lying)', (said, gist) => gist.oneOf(said)],
  ['admit', () => {}],
  ['i is cartel prep PEOPLE', (said, gist) => gist.confess(said, said.object)],
  ['PEOPLE is partner | partner is PEOPLE', (said, gist) => gist.namePartners(said.object)],
  ['i is role | role (here | i is) | it is me role', (said, gist) => gist.claim(said)],
  ['(PERSON AUX)? claim prep? role | PERSON (will|should) is role', (said, gist) => gist.planClaim(said)],
];

const VOTES: Rule[] = [
  [
    '(THINK i AUX (vote|voting|pick|kill|switch) | voting | will vote) prep{0,2} PEOPLE prep?',
    (said, gist) => gist.intend(said),
  ],
  [
    '(ASK (vote|switch|kill|pick|blame|get) | (we should is | we? do not) voting) prep{0,2} PEOPLE prep?',
    (said, gist) => gist.request(said),
  ],
  ['leave PEOPLE alone?', (said, gist) => gist.judge(said.object, 'defend')],
];

const DEEDS: Rule[] = [
  ['PEOPLE AUX (voted|vote|voting) prep{0,2} PERSON prep?', (said, gist) => gist.voted(said)],
  ['THINK PEOPLE AUX (silent|spoken)', (said, gist) => gist.note(said.subject, { is: 'silent' }, said)],
  ['PEOPLE AUX switched (prep PERSON)?', (said, gist) => gist.note(said.subject, { is: 'switched' }, said)],
  ['PEOPLE AUX followed (other | prep? PERSON)?', (said, gist) => gist.note(said.subject, { is: 'followed' }, said)],
  ['PEOPLE AUX led (prep PERSON)?', (said, gist) => gist.note(said.subject, { is: 'led' }, said)],
  ['PEOPLE AUX claimed role?', (said, gist) => gist.note(said.subject, { is: 'claimed' }, said)],
];

const VERDICTS: Rule[] = [
  ['THINK PEOPLE AUX lying prep REST', (said, gist) => gist.describe(said.subject, said)],
  ['THINK PEOPLE (AUX story)? AUX (no? VERDICT | role)', (said, gist) => gist.describe(said.subject, said)],
  ['THINK (cartel is not? | (shady|cartel) prep) PEOPLE', (said, gist) => gist.describe(said.object, said)],
  // Before more words it is only emphasis.
  ['trust me (?! $)', () => {}],
  ['(i AUX | do? not)? (trust|suspect) prep? PEOPLE (is (story|claim))?', (said, gist) => gist.regard(said)],
  ['THINK (it AUX is not? so? | (can|should) not? is) PEOPLE', (said, gist) => gist.pointAt(said)],
  ['i AUX think PEOPLE $', (said, gist) => gist.pointAt(said)],
  ['not PEOPLE', (said, gist) => gist.contrast(said)],
  ['(it is | shows)? so? (shady|cartel|clean|lying)', (said, gist) => gist.remark(said)],
  ['(i AUX | it AUX)? not? agree (prep PERSON)? (prep? it)?', (said, gist) => gist.agree(said)],
  ['THINK (PERSON|it) AUX right (prep REST)?', (said, gist) => gist.agree(said)],
];

const CHAT = (['greeting', 'thanks', 'farewell'] as const).map(
  (kind): Rule => [`${kind} (there|we)? | ${kind} REST`, (_, gist) => gist.say({ act: 'chat', kind })],
);

export const RULES: Rule[] = [...QUESTIONS, ...REPORTS, ...VOTES, ...DEEDS, ...VERDICTS, ...CHAT];
