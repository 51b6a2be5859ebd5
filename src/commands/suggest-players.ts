import type { Words } from '../controls/words/index.js';
import { MENU_SIZE } from '../lib/card.js';
import type { Suggestion } from '../lib/suggestions.js';
import { fold } from '../lib/text.js';
import { ASIDE } from '../lib/time/plain.js';
import type { Snapshot } from '../match/state/snapshot.js';
import { listed, readingContextFor } from '../match/written/moves.js';
import { findPlayers } from '../match/written/players.js';
import { readWritten } from '../match/written/reading.js';
import { tokenise } from '../match/written/text/tokens.js';
import { suggestVotes } from '../match/written/vote-command.js';

/*
 * A label is taken for its value, and a name may have been typed and not picked. So a name that could mean something
 * else, such as "2" or "me", is listed with its seat, and typing the name alone still brings a question.
 */

function withoutAside(typed: string): string {
  return typed.split(ASIDE)[0] ?? typed;
}

export function suggestPlayers({ match, game, words }: Snapshot, typed: string): Suggestion[] {
  if (match.status === 'tables') return [];
  const [players, text] = [listed(match), withoutAside(typed)];
  const playing = match.status === 'running' ? game.rules.playing(match.state) : null;
  return players
    .filter(({ seat, label }) => (playing?.includes(seat) ?? true) && fold(label).includes(fold(text)))
    .sort((a, b) => Number(b.label === text) - Number(a.label === text))
    .slice(0, MENU_SIZE)
    .map(({ seat, label }) => {
      const { seats, sure } = findPlayers(label, players);
      const name = sure && seats[0] === seat ? label : label + ASIDE + words.play.seat(seat + 1);
      return { name, value: `seat ${seat + 1}` };
    });
}

/** Judged on what everyone can see, so that the list is the same whatever the voter's role. */
export function suggestBallot(snapshot: Snapshot, userId: string, typed: string, text: Words): Suggestion[] {
  const offered = suggestVotes(snapshot, userId, withoutAside(typed));
  if (offered.length === 0) return [];
  const table = readingContextFor(snapshot, 'public');
  return offered.map(({ name, value }) => {
    const seat = table.players.find(({ label }) => label === name)?.seat;
    const tokens = tokenise(`vote ${name}`);
    const reading = tokens && readWritten(tokens, table);
    if (reading?.sure && reading.moves[0]?.target === seat) return { name, value };
    return { name: name + ASIDE + (seat === undefined ? text.notAPlayer : snapshot.words.play.seat(seat + 1)), value };
  });
}
