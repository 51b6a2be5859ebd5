import { newsOf, updateOverview } from '../../src/match/play/tables/follow.js';
import { startTables } from '../../src/match/play/tables/start.js';
import { type Action, lobbyOf, type TestMatch } from './match.js';
import { onOutgoing } from './pairs.js';

export function several(room = {}): Action {
  return (draft, actor) => startTables(draft, actor, { threads: true, openGames: 1, ...room });
}

/** Makes a lobby the first of two tables, and does the runtime's part: the overview is updated when the table asks. */
export function overviewOf(game: TestMatch) {
  const overview = lobbyOf('cartel', 20, {}, { server: game.options.server }).does('Ana', several());
  overview.change(({ match }) => {
    match.tables[0].id = 'first';
  });
  game.change(({ match }) => {
    match.parent = { id: 'overview', table: 0 };
  });
  const update = () => {
    if (!('state' in game.match)) return;
    overview.now = game.now;
    overview.change((draft) => updateOverview(draft, new Map([[0, game.read(newsOf)]])));
  };
  onOutgoing(game, ({ task }) => task === 'tables' && update());
  return { overview, update };
}
