import type { Seat } from '../../games/contract.js';
import { renderContext } from '../cards/render-context.js';
import type { Question } from '../state/question.js';
import { answerers, running, type Snapshot } from '../state/snapshot.js';
import { listed } from './moves.js';
import { phrases } from './phrases.js';
import { Names } from './players.js';
import { phrasesOf, type ReadingContext } from './statement.js';
import { ADDRESS, type Tokens } from './tokens.js';

const ASKING = phrases({
  en: 'why, who, whom, what, how, are you, do you, did you, ask, explain',
  lv: 'kāpēc, kādēļ, kurš, kuru, ko, kā, vai tu',
});
const WHY = phrases({ en: 'why, explain', lv: 'kāpēc, kādēļ' });
const WHO = phrases({ en: 'who, whom, suspect, suspects, suspicious', lv: 'kurš, kuru, aizdomās, aizdomīgs' });
const ITSELF = phrases({ en: 'are you, you are, you’re, your role', lv: 'tu esi, esi tu, tava loma' });
const CLAIM = phrases({
  en: 'I am the Council, I’m the Council, im the Council, I am Council, I’m Council',
  lv: 'esmu Padome, Padome esmu',
});
const SUPPOSING = phrases({ en: 'if, maybe, think', lv: 'ja, varbūt, domā' });
const ASKER = phrases({
  en: 'about me, of me, trust me, suspect me, why me, for me, vote me, am I',
  lv: 'mani, man, vai es',
});

/** A question word comes before any move's, so “why did you vote Gus” asks and “vote Guss, who else” does not. */
export function isAsking(text: Tokens, { verbs }: ReadingContext): boolean {
  const moves = phrasesOf(verbs.flatMap(({ words }) => words));
  const first = text.words.findIndex((word) => moves.beginWith(word));
  return (first < 0 ? text : text.first(first)).contains(ASKING);
}

/** Whose lines a message of the bot's holds, the last first. A vote's line is its voter's. */
export function speakersIn(snapshot: Snapshot, lines: string[]): Seat[] {
  const { name } = renderContext(snapshot);
  const isBy = (line: string, by: string): boolean =>
    line.startsWith(`**${by}:**`) || line.startsWith(`${by} `) || line === snapshot.words.play.speech(by);
  const speakers = answerers(snapshot).map((seat) => ({ seat, by: name(seat) }));
  return lines.toReversed().flatMap((line) => speakers.filter(({ by }) => isBy(line, by)).map(({ seat }) => seat));
}

/**
 * Which computer a text is for, and what it asks. `repliedTo` is the bot's message that it answers: of those who speak
 * there it means the one that it names, or else the last. A mention is for the first computer that it names.
 */
export function readQuestion(
  snapshot: Snapshot,
  asker: Seat,
  text: Tokens,
  repliedTo: string[] = [],
): { whom: Seat; question: Question } | null {
  const [match, { game }] = [running(snapshot), snapshot];
  const playing = game.rules.playing(match.state);
  const names = Names.in(text, listed(match));
  const named = names.within(names.message).filter((seat) => playing.includes(seat));
  const speakers = speakersIn(snapshot, repliedTo);
  const candidates = speakers.length === 0 && text.text.includes(ADDRESS) ? answerers(snapshot) : speakers;
  const whom = named.find((seat) => candidates.includes(seat)) ?? speakers[0];
  if (whom === undefined) return null;
  if (text.contains(CLAIM) && !text.contains(SUPPOSING)) return { whom, question: { claimant: asker } };
  const about = named.find((seat) => seat !== whom) ?? (text.contains(ASKER) ? asker : undefined);
  if (about !== undefined) return { whom, question: about };
  if (text.contains(WHY)) return { whom, question: 'vote' };
  if (text.contains(WHO)) return { whom, question: 'suspect' };
  return { whom, question: text.contains(ITSELF) ? whom : 'vote' };
}
