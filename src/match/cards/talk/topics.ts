import { type Card, paragraphs, withButtons } from '../../../lib/card.js';
import { at } from '../../../lib/lists.js';
import { shortList } from '../../../lib/pages.js';
import { inSecretPhase, phaseName, running, type Snapshot, viewFor } from '../../state/snapshot.js';
import { panelButton } from '../buttons.js';
import { renderContext } from '../render-context.js';

/** What anyone may ask the bot in a game's channel. */
export type Topic = 'votes' | 'players' | 'time';

const ROOM_FOR_NAMES = 1000;

function linesOn(snapshot: Snapshot, topic: Topic): string[] {
  const [match, { game, words }] = [running(snapshot), snapshot];
  const context = { ...renderContext(snapshot), watching: true };
  const { noVote, playing } = words.written.topics;
  if (topic === 'time') return [context.clock];
  if (topic === 'players') {
    const names = game.rules.playing(match.state).map(context.name);
    return paragraphs([playing(names.length, shortList(names, ROOM_FOR_NAMES, words.lobby.more))], [context.clock]);
  }
  if (inSecretPhase(snapshot)) return paragraphs([noVote], [context.clock]);
  return at(game.wording.boards(viewFor(snapshot, 'public'), context), 0).card.lines;
}

/** The answer, from what everyone can see. */
export function topicCard(snapshot: Snapshot, topic: Topic): Card {
  const title = phaseName(snapshot, running(snapshot).phase);
  return withButtons({ title, lines: linesOn(snapshot, topic), tone: 'notice' }, panelButton(snapshot));
}
