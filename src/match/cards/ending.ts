import { type Button, type Card, paragraphs } from '../../lib/card.js';
import { shortList } from '../../lib/pages.js';
import { controlId } from '../state/ids.js';
import { sealedText } from '../state/seal.js';
import { labelsOf } from '../state/seats.js';
import { type Snapshot, stateOf, viewFor } from '../state/snapshot.js';
import { describeUse } from './host-log.js';
import { renderContext } from './render-context.js';

function characters(snapshot: Snapshot): string[] {
  const { match, game, words } = snapshot;
  const { name } = renderContext(snapshot);
  const told = match.seats.flatMap(({ computer }, seat) => {
    const character = computer === null ? null : game.wording.characterName(computer, match.language);
    return character ? [words.play.character(name(seat), character)] : [];
  });
  return told.length === 0 ? [] : [words.play.characters(shortList(told, 1500, words.lobby.more))];
}

/** How a finished game came out, for its last message and for looking it up later. */
export function endingCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const state = stateOf(snapshot);
  const cutShort = game.rules.phase(state) !== null;
  const card = game.wording.ending(viewFor(snapshot, cutShort ? 'narrator' : 'public'), renderContext(snapshot));
  const log = match.log.map(
    (entry) => `- ${game.wording.phaseName(entry.phase, match.language)}: ${describeUse(snapshot, entry)}`,
  );
  const buttons: Button[] = [];
  if (!match.club) buttons.push({ id: controlId('rematch', match.id), label: words.play.rematch, style: 'success' });
  if (game.scripts.setUp(state, labelsOf(match))) {
    buttons.push({ id: controlId('script', match.id), label: words.play.script });
  }
  return {
    ...card,
    lines: paragraphs(card.lines, characters(snapshot), log.length > 0 ? [words.host.logTitle, ...log] : [], [
      words.play.sealOpened(sealedText(snapshot)),
    ]),
    rows: buttons.length > 0 ? [buttons] : [],
  };
}
