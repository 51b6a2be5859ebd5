import { untagged } from '../../src/lib/tags.js';
import { labelsOf } from '../../src/match/state/seats.js';
import { writeAloud } from './actions.js';
import { cardText, type TestMatch } from './match.js';

/**
 * What becomes of a channel message, without keeping any of it: the vote that it cast, as a label, `pass` or `none`,
 * and the answer that it got.
 */
export function outcome(game: TestMatch, writer: string, typed: string | null, details = {}) {
  return game.read((draft) => {
    const before = draft.match.state.votes?.length;
    writeAloud(typed, details)(draft, game.actor(writer), game);
    const to = draft.match.state.votes?.slice(before)[0]?.to;
    const dm = draft.outgoing.find((message) => message.to?.userId === game.actor(writer).id);
    return {
      cast: labelsOf(draft.match)[to] ?? to,
      answer: dm && cardText(dm.post.card),
      buttons: dm?.post.card.rows?.flat().map(({ label }) => untagged(label)) ?? [],
      inChannel: dm?.otherwise && cardText(dm.otherwise.post.card),
    };
  });
}
