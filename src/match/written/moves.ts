import type { Move, Seat, Verb, Viewer } from '../../games/contract.js';
import { type Button, buttonRows, type Card, notice, withNews } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import { renderContext } from '../cards/render-context.js';
import { Refusal } from '../state/refusal.js';
import { labelsOf } from '../state/seats.js';
import { inSecretPhase, phaseName, running, type Snapshot, viewFor } from '../state/snapshot.js';
import type { Words } from '../words/index.js';
import { readPromise } from './promises.js';
import { type Reading, readWritten } from './reading.js';
import type { Listed } from './roster.js';
import { distinctMoves, type ReadingContext } from './statement.js';
import { MOST_CHARACTERS, MOST_WORDS, type Tokens, tokenise } from './text/tokens.js';

/** Four rows, which leaves one for My panel. */
const MOST_BUTTONS = 20;

/** What a game makes of something that one of its players wrote. */
export interface Hearing extends Reading {
  /** Whether the game would take one of its readings. */
  legal: boolean;
  /** Why the rules allow none of them, if so. */
  refusal: string | null;
  /** It is a promise that could be made, and is `spelled out` if it can only be its first move. */
  promise?: 'spelled out' | 'likely';
  /** Buttons that settle what was meant. */
  card: Card;
}

export function listed(match: Snapshot['match']): Listed[] {
  return labelsOf(match).map((label, seat) => ({ seat, label, userId: match.seats[seat]?.userId ?? null }));
}

export function readingContextFor(snapshot: Snapshot, viewer: Viewer): ReadingContext {
  const { match, game } = snapshot;
  const { language } = match;
  return { verbs: game.wording.verbs(viewFor(snapshot, viewer), language), players: listed(match), language };
}

function settlingCard(snapshot: Snapshot, verbs: Verb[], moves: Move[]): Card {
  const context = renderContext(snapshot);
  const buttons = (context.closed ? [] : moves.slice(0, MOST_BUTTONS)).map((move): Button => {
    const { label = '', button = move.do } = verbs.find((verb) => verb.do === move.do) ?? {};
    return {
      id: context.moveId({ ...move, do: button }),
      label: move.target === undefined ? label : `${label}: ${context.label(move.target)}`,
      style: 'primary',
    };
  });
  const title = phaseName(snapshot, running(snapshot).phase);
  return { ...notice(), title, rows: [...buttonRows(buttons), [panelButton(snapshot)]] };
}

export function tooLong({ written }: Words): string {
  return written.tooLong(MOST_CHARACTERS, MOST_WORDS);
}

/** As `tokenise`, but what is too long is refused. */
export function readable({ words }: Snapshot, typed: string): Tokens {
  const message = tokenise(typed);
  if (!message) throw new Refusal(tooLong(words));
  return message;
}

/** A message that has been read already comes with the reading that it was `given`, and only the rules are asked. */
export function hear(snapshot: Snapshot, seat: Seat, message: Tokens, given?: Reading): Hearing {
  const [match, { game }] = [running(snapshot), snapshot];
  const table = readingContextFor(snapshot, seat);
  const { verbs } = table;
  const asMove = given ?? readWritten(message, table);
  const promises = game.wording.promiseVerbs?.(viewFor(snapshot, seat), match.language) ?? [];
  const asPromise = readPromise(message, asMove, table, promises);
  const [reading, known] = [asPromise ?? asMove, [...verbs, ...promises]];
  const refusalOf = (move: Move): string | null => {
    const step = game.rules.move(match.state, seat, move);
    return 'refused' in step ? game.wording.refusal(step.refused, match.language) : null;
  };
  // A message can name every player of a large game, and the rules need only be asked about those within reach.
  const isAimable = ({ do: name, target }: Move): boolean =>
    target === undefined || known.some((verb) => verb.do === name && verb.targets?.includes(target));
  const allowed = (moves: Move[]): Move[] => moves.filter((move) => isAimable(move) && refusalOf(move) === null);
  const aimedAt = (seats?: Seat[]): Move[] =>
    verbs.flatMap(({ do: verb, targets = [] }) =>
      (seats?.filter((seat) => targets.includes(seat)) ?? targets).map((target) => ({ do: verb, target })),
    );

  const read = allowed(reading.moves);
  // A name says whom even where the verb is missing or wrong, so every verb that could take it is offered.
  const likely = read.length > 0 ? read : allowed(aimedAt(reading.named));
  // A vote has few enough choices to show the rest. “Not Gus” may well mean Withdraw.
  const plain = verbs.flatMap(({ do: verb, targets }) => (targets ? [] : [{ do: verb }]));
  const others = inSecretPhase(snapshot) ? [] : allowed([...(likely.length > 0 ? [] : aimedAt()), ...plain]);
  const [first] = reading.moves;
  return {
    ...reading,
    ...(promises.some((verb) => verb.do === read[0]?.do) && {
      promise: asPromise?.spelledOut ? 'spelled out' : 'likely',
    }),
    legal: read.length > 0 || (!reading.sure && likely.length > 0),
    refusal: first && read.length === 0 ? refusalOf(first) : null,
    card: settlingCard(snapshot, known, distinctMoves([...likely, ...others])),
  };
}

/** Says why nothing was saved, above the buttons. */
export function question({ words }: Snapshot, { sure, legal, refusal, promise, card }: Hearing): Card {
  if (promise) return withNews(words.written.offerPromise, card);
  if (refusal !== null && (sure || !legal)) return { ...notice(refusal), rows: card.rows };
  return withNews(words.written.unclear, card);
}
