import type { Move, Seat, Verb } from '../../games/contract.js';
import { type Button, buttonRows, type Card, notice, withNews } from '../../lib/card.js';
import type { Language } from '../../lib/language.js';
import { panelButton } from '../cards/buttons.js';
import { headingOf, renderContext } from '../cards/render-context.js';
import type { Draft } from '../play/draft.js';
import { makeMove } from '../play/moves.js';
import type { Match, Person } from '../state/match.js';
import { phaseKey } from '../state/phase.js';
import { Refusal } from '../state/refusal.js';
import { labelsOf, seatOf } from '../state/seats.js';
import { inSecretPhase, phaseName, running, seatedAs, viewFor } from '../state/snapshot.js';
import { findPlayers, type Listed, type Reading, readWritten } from './reading.js';

const MOST_BUTTONS = 10;

/** What one of a person's games makes of something they wrote. */
export interface Hearing extends Reading {
  gameId: string;
  phase: string;
  language: Language;
  heading: string;
  /** Whether the game would take one of its readings. */
  legal: boolean;
  /** Buttons that settle what was meant. */
  card: Card;
}

export function listed(match: Match): Listed[] {
  return labelsOf(match).map((label, seat) => ({ seat, label, userId: match.seats[seat]?.userId ?? null }));
}

function settlingCard(draft: Draft, verbs: Verb[], moves: Move[]): Card {
  const context = renderContext(draft);
  const buttons = (moves.length <= MOST_BUTTONS ? moves : []).map((move): Button => {
    const { label = '', button = move.do } = verbs.find((verb) => verb.do === move.do) ?? {};
    return {
      id: context.moveId({ ...move, do: button }),
      label: move.target === undefined ? label : `${label}: ${context.label(move.target)}`,
      style: 'primary',
    };
  });
  const title = phaseName(draft, running(draft).phase);
  return { ...notice(), title, rows: [...buttonRows(buttons), [panelButton(draft)]] };
}

function hearSeat(draft: Draft, seat: Seat, typed: string): Hearing {
  const [match, { game }] = [running(draft), draft];
  const verbs = game.wording.verbs(viewFor(draft, seat), match.language);
  const players = listed(match);
  const reading = readWritten(typed, verbs, players);
  // A name on its own says whom but not what, so every verb that could take it is offered.
  const guesses = (): Move[] =>
    findPlayers(typed, players).seats.flatMap((target) =>
      verbs.filter((verb) => verb.targets).map((verb) => ({ do: verb.do, target })),
    );
  const possible = (reading.moves.length > 0 ? reading.moves : guesses()).filter(
    (move) => !('refused' in game.rules.move(match.state, seat, move)),
  );
  return {
    ...reading,
    gameId: match.id,
    phase: phaseKey(match.phase),
    language: match.language,
    heading: headingOf(draft),
    legal: possible.length > 0,
    card: settlingCard(draft, verbs, possible),
  };
}

export function hear(draft: Draft, userId: string, typed: string): Hearing | null {
  const seat = seatOf(draft.match, userId);
  return seat === null || draft.match.status !== 'running' ? null : hearSeat(draft, seat, typed);
}

/** A move written in the channel, where only public ones belong. Returns the private answer, or null for mere talk. */
export function moveAloud(draft: Draft, person: Person, typed: string, id: string): Card | null {
  const [match, { game, words }] = [running(draft), draft];
  const verbs = game.wording.verbs(viewFor(draft, 'public'), match.language);
  if (readWritten(typed, verbs, listed(match)).moves.length === 0) return null;
  const { moves, sure, legal, card } = hearSeat(draft, seatedAs(draft, person), typed);
  if (legal && inSecretPhase(draft)) throw new Refusal(words.play.saidAloud);
  const [move] = moves;
  if (!move || (legal && !sure)) return withNews(words.play.whom, card);
  return notice(`✅ ${makeMove(draft, person, { move, id }).text}`);
}
