import { setupOf } from '../../games/setups.js';
import type { Card } from '../../lib/card.js';
import { type Snapshot, viewFor } from '../state/snapshot.js';

/** A lobby shows the game as it would be dealt now. */
export function rulesCard(snapshot: Snapshot): Card {
  const { match, game } = snapshot;
  const { title, rules } = game.wording.about(match.language);
  const divided = match.status === 'tables' || match.status === 'tables-over';
  const players = divided ? null : Math.max(game.minPlayers, match.seats.length);
  const view = 'state' in match ? viewFor(snapshot, 'public') : undefined;
  return { title, lines: setupOf(game, match.values)?.rules?.(match.language, players, view) ?? rules };
}
