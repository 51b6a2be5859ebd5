import type { Move, Seat, Verb } from '../../games/contract.js';
import { fold } from '../../lib/text.js';

export interface Listed {
  seat: Seat;
  label: string;
  userId: string | null;
}

/** `sure` only when the text can mean one thing. Otherwise `moves` are what it might have meant. */
export interface Reading {
  moves: Move[];
  sure: boolean;
  /** The verb was clear but nobody was named, so `moves` are simply all its targets. */
  vague?: boolean;
}

const NOTHING: Reading = { moves: [], sure: false };

/** Who a piece of text names: by mention, seat number, whole name or a word of one. A mere beginning is never sure. */
export function findPlayers(typed: string, players: Listed[]): { seats: Seat[]; sure: boolean } {
  const raw = typed.trim();
  const text = fold(raw);
  const mentioned = /^<@!?(\d+)>$/.exec(raw)?.[1];
  const number = /^(?:seat )?(\d+)$/.exec(text)?.[1];
  const bare = (label: string): string => fold(label.replace(/ #\d+$/, ''));
  const tests: ((player: Listed) => boolean)[] = [
    ({ userId }) => userId === mentioned,
    ({ label, seat }) =>
      label === raw || (text !== '' && [fold(label), bare(label)].includes(text)) || String(seat + 1) === number,
    ({ label }) => text !== '' && ` ${fold(label)} `.includes(` ${text} `),
    ({ label }) => text !== '' && (fold(label).startsWith(text) || ` ${text} `.includes(` ${bare(label)} `)),
  ];
  for (const [index, test] of tests.entries()) {
    const seats = players.filter(test).map(({ seat }) => seat);
    if (seats.length > 0) return { seats, sure: seats.length === 1 && index < tests.length - 1 };
  }
  return { seats: [], sure: false };
}

/** The verb that the text begins with, by its longest wording, and the text after it. */
function splitVerb(words: string[], verbs: Verb[]): { verb: Verb; rest: string } | null {
  for (let length = Math.min(words.length, 4); length > 0; length--) {
    const start = fold(words.slice(0, length).join(' '));
    // A name made of symbols folds to nothing, and must not be swallowed with the verb.
    if (fold(words[length - 1] ?? '') === '') continue;
    const verb = verbs.find((each) => [each.label, ...each.words].some((word) => fold(word) === start));
    if (verb) return { verb, rest: words.slice(length).join(' ') };
  }
  return null;
}

function aim(verb: Verb, rest: string, players: Listed[]): Reading {
  const { targets } = verb;
  if (!targets) return { moves: [{ do: verb.do }], sure: /^[\s.!]*$/.test(rest) };
  const whole = findPlayers(rest, players);
  const found = whole.sure ? whole : findPlayers(rest.replace(/^(for|from|with|on|to)\s+/i, ''), players);
  const possible = found.seats.filter((seat) => targets.includes(seat));
  // Somebody who is named clearly is passed on even if they cannot be aimed at, so that the rules can say why.
  const seats = found.sure ? found.seats : possible.length > 0 ? possible : targets;
  return { moves: seats.map((target) => ({ do: verb.do, target })), sure: found.sure, vague: seats === targets };
}

/** Reads `steal bo`, `Good deed`, `vandalize @Bo`, `4 share with Ana` or `inspect 3`. It never guesses. */
export function readWritten(typed: string, verbs: Verb[], players: Listed[]): Reading {
  const words = typed.trim().split(/\s+/);
  const number = /^(\d+)[.):]?$/.exec(words[0] ?? '')?.[1];
  const numbered = verbs.find((verb) => String(verb.number) === number);
  const after = numbered ? words.slice(1) : words;
  const named = splitVerb(after, verbs);

  let reading = NOTHING;
  if (named) reading = aim(named.verb, named.rest, players);
  else if (numbered) reading = aim(numbered, after.join(' '), players);
  const conflicting = named && numbered && named.verb !== numbered;
  return conflicting || typed.includes('?') ? { ...reading, sure: false } : reading;
}
