import { setupOf } from '../../games/setups.js';
import type { Card } from '../../lib/card.js';
import { arrangementOf } from '../state/match.js';
import { type Snapshot, viewFor } from '../state/snapshot.js';

/** A lobby shows the game as it would be dealt now. */
export function rulesCard(snapshot: Snapshot): Card {
  const { match, game } = snapshot;
  const { title, rules } = game.wording.about(match.language);
  const divided = match.status === 'tables' || match.status === 'tables-over';
  const players = divided ? null : Math.max(game.minPlayers, match.seats.length);
  const view = 'state' in match ? viewFor(snapshot, 'public') : undefined;
  const own =
    setupOf(game, match.values)?.rules?.(match.language, players, view) ??
    game.wording.rules?.(match.language, arrangementOf(match), view ?? null);
  return { title, lines: own ?? rules };
}
