import type { Topic } from '../cards/talk/topics.js';
import { Names } from './players.js';
import { readWritten } from './reading.js';
import type { ReadingContext } from './statement.js';
import { anyOf, type Phrases, phrases } from './text/phrases.js';
import type { Tokens } from './text/tokens.js';

/* Questions about how the game stands, which anyone may ask. */

/** Every answer ends with the deadline, so the time comes last. */
const TOPICS: [Topic, Phrases][] = [
  [
    'votes',
    phrases({
      en: `votecount, vote count, vote counts, votes, count, vc, tally, vote tally, status, how many votes, most votes,
        who voted, who has voted, who is voting, who’s voting, whos voting, who has not voted, who hasn’t voted,
        who hasnt voted, who is leading, who’s leading, whos leading`,
      lv: `balsis, balsu skaits, balsu skaitu, cik balsu, cik ir balsu, balsojums, balsojumu, rezultāts, visvairāk balsu,
        kurš par ko balso, kas par ko balso, kurš nav balsojis, kurš nav nobalsojis`,
    }),
  ],
  [
    'players',
    phrases({
      en: `players, player list, playerlist, alive, living, still in, still alive, still playing, who is in, who’s in,
        whos in, who is left, who’s left, whos left, who is out, who’s out, whos out, who is playing, who’s playing,
        whos playing, who remains, how many are left, how many left, how many of us, how many players`,
      lv: `spēlētāji, spēlētājus, spēlētāju saraksts, cik spēlētāju, vēl spēlē, ir spēlē, palikuši, kurš palicis,
        kas palicis, kurš ir palicis, kas ir palicis, dzīvs, dzīvi, izstājies, izstājušies`,
    }),
  ],
  [
    'time',
    phrases({
      en: `time, time left, timeleft, time remaining, how long, how much time, how much longer, deadline, eod, timer,
        day end, day ends, night end, night ends, round end, round ends, phase end, phase ends, voting end, voting ends,
        vote end, vote ends, voting close, voting closes, when does it end, when does this end, when is dawn`,
      lv: `laiks, cik laika, cik daudz laika, cik vēl laika, cik ilgi, cik vēl ilgi, termiņš, termiņam, kad beidzas,
        cikos beidzas, kad beigsies, līdz cikiem`,
    }),
  ],
];

/** With these around it, a topic is still only a question. */
const WHOLE = anyOf(
  ...TOPICS.map(([, words]) => words),
  phrases({
    en: `what, whats, s, who, whos, whom, when, whens, which, how, is, are, does, do, has, have, got, can, could, I, we, you,
      me, us, get, see, show, give, tell, post, list, a, the, there, it, current, latest, left, remaining, still, so far,
      until, till, to, of, in, for, and, go, end, ends, game, day, night, round, phase, this round, this phase, today,
      now, right now, again, please, pls, plz, thanks, hey, hi, ok, so, bot`,
    lv: `kāds, kāda, kādas, kas, kurš, kuri, kam, kad, cik, ir, vēl, mums, man, palicis, atlicis, līdz, beigām, un, diena,
      dienas, nakts, kārta, kārtas, spēlē, parādi, pasaki, šobrīd, tagad, šodien, lūdzu`,
  }),
);

const LONGEST_QUESTION = 14;
const SHORT_WORD = 6;

function isOnlyQuestion(text: Tokens): boolean {
  for (let index = 0; index < text.length; ) {
    const [phrase] = text.phrasesAt(WHOLE, index);
    if (!phrase) return false;
    index += phrase.length;
  }
  return true;
}

/**
 * What a text asks about. A reply must ask that and nothing else, since “vote count looks close” is talk. A `mention`
 * may have other words too, unless they name somebody or look like a move.
 */
export function topicOf(text: Tokens, mention: boolean, table: () => ReadingContext): Topic | null {
  if (text.length > LONGEST_QUESTION) return null;
  const isWhole = isOnlyQuestion(text);
  if (!isWhole && !mention) return null;
  // Among other words, a lone “time” or “count” says too little.
  const isAsked = (words: Phrases): boolean =>
    text.find(words).some((found) => isWhole || found.text.length > SHORT_WORD);
  const [topic] = TOPICS.find(([, words]) => isAsked(words)) ?? [];
  if (!topic) return null;
  const context = table();
  const [{ sure, shape }, names] = [readWritten(text, context), Names.in(text, context.players)];
  return !sure && (isWhole || (shape === 'talk' && !names.anyWithin(names.message))) ? topic : null;
}
