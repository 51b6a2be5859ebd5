import { placesOf } from '../controls/context.js';
import { look } from '../controls/play.js';
import { MENU_SIZE, notice, paragraphs } from '../lib/card.js';
import { chunks } from '../lib/lists.js';
import { gameLine } from '../match/cards/status.js';
import { panelFor } from '../match/host/panel.js';
import { controlId } from '../match/state/messages/ids.js';
import { gameIn, openGamesOf } from '../store/games.js';
import { alsoInDms, type Command, slash } from './command.js';
import { asOfNow } from './context.js';
import { describe } from './describe.js';

export const me: Command = {
  data: alsoInDms(slash('me', describe.me)),

  async execute(call) {
    const {
      runtime: { store, queue },
      interaction,
      actor,
      words,
    } = call;
    const [ids, here] = await Promise.all([openGamesOf(store, actor.id), gameIn(store, placesOf(interaction))]);
    const found = await Promise.all(
      ids.map((id) => queue.read(id, (draft) => gameLine(draft, actor)).catch(() => null)),
    );
    const games = found.flatMap((each) => each ?? []);
    if (games.length === 0) return { card: notice(words.me.none) };

    const list = [words.me.title, ...games.map(({ line }) => line)];
    const shown = games.length === 1 ? games[0] : games.find(({ gameId }) => gameId === here);
    if (shown) {
      const panel = await look(call, shown.gameId, (draft) => panelFor(draft, actor));
      return { card: games.length === 1 ? panel : asOfNow(call, { ...panel, lines: paragraphs(panel.lines, list) }) };
    }
    const buttons = games.slice(0, MENU_SIZE).map(({ gameId, label }) => ({ id: controlId('panel', gameId), label }));
    return { card: asOfNow(call, { ...notice(...list), rows: chunks(buttons, games.length > 5 ? 5 : 1) }) };
  },
};
