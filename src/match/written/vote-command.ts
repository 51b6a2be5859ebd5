import type { Move } from '../../games/contract.js';
import { type Card, notice } from '../../lib/card.js';
import { spellingsOf } from '../../lib/names.js';
import type { Draft } from '../play/draft.js';
import { checkPhase, makeMove } from '../play/moves.js';
import type { Person } from '../state/match.js';
import { seatOf } from '../state/seats.js';
import { inSecretPhase, running, type Snapshot, seatedAs } from '../state/snapshot.js';
import { type Hearing, hear, question, readable, readingContextFor } from './moves.js';
import { VOTE, wordingsOf } from './statement.js';
import { tokenise } from './text/tokens.js';

interface Choice {
  name: string;
  /** Unlike anything typed, so that Pass picked from the list is never taken for a player called Pass. */
  value: string;
  move: Move;
  spellings: string[];
}

/** From the public view, so that the list is the same whatever the voter's role. */
function choicesOf(snapshot: Snapshot): Choice[] {
  const { verbs, players } = readingContextFor(snapshot, 'public');
  const targets = verbs.find((verb) => verb.do === VOTE)?.targets ?? [];
  return [
    ...players
      .filter(({ seat }) => targets.includes(seat))
      .map(({ seat, label }) => ({
        name: label,
        value: `choice:${seat + 1}`,
        move: { do: VOTE, target: seat },
        spellings: spellingsOf(label),
      })),
    ...verbs
      .filter((verb) => verb.asTarget?.of === VOTE)
      .map((verb) => ({
        name: verb.label,
        value: `choice:${verb.do}`,
        move: { do: verb.do },
        spellings: [...wordingsOf(verb).all],
      })),
  ];
}

export function suggestVotes(snapshot: Snapshot, userId: string, typed: string): { name: string; value: string }[] {
  const [text, own] = [tokenise(typed)?.folded, seatOf(snapshot.match, userId)];
  if (snapshot.match.status !== 'running' || text === undefined) return [];
  return choicesOf(snapshot)
    .filter(({ move, spellings }) => {
      if (move.target === undefined) return spellings.some((word) => word.startsWith(text));
      return move.target !== own && (text === '' || spellings.some((name) => name.includes(text)));
    })
    .map(({ name, value }) => ({ name, value }));
}

/** Takes what was picked or typed in `/vote`, and returns the private answer. Null if this game has no voting. */
export function voteByCommand(draft: Draft, person: Person, typed: string, id: string): Card | null {
  running(draft);
  const choices = choicesOf(draft);
  if (choices.length === 0) return null;
  const cast = (move: Move): Card => notice(`✅ ${makeMove(draft, person, { move, id }).text}`);
  const picked = choices.find(({ value }) => value === typed);
  if (picked) return cast(picked.move);

  const seat = seatedAs(draft, person);
  const heard = (text: string): Hearing => hear(draft, seat, readable(draft, text));
  const [hearing, alone] = [heard(`${VOTE} ${typed}`), heard(typed)];
  // Some people write the verb again.
  const { moves, sure } = !hearing.sure && alone.moves[0]?.do === VOTE ? alone : hearing;
  const [move] = moves;
  if (move && sure && choices.some((choice) => choice.move.do === move.do)) return cast(move);
  checkPhase(draft, seat);
  return question(draft, inSecretPhase(draft) ? { ...hearing, legal: false } : hearing);
}
