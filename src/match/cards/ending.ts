import { gameOf, hasDebrief } from '../../games/registry.js';
import { type Button, type Card, notice, paragraphs } from '../../lib/card.js';
import type { Frozen } from '../../lib/frozen.js';
import { shortList } from '../../lib/pages.js';
import type { Match } from '../state/match.js';
import { controlId } from '../state/messages/ids.js';
import { labelsOf } from '../state/seats.js';
import { type Snapshot, stateOf } from '../state/snapshot.js';
import { moreButton } from './buttons.js';
import { describeUse } from './host-log.js';
import { historyCard, openView, recordButtons } from './records.js';
import { renderContext } from './render-context.js';
import { bestGuessLines } from './watching.js';

function movesAreOpen(snapshot: Snapshot): boolean {
  return snapshot.game.scripts.setUp(stateOf(snapshot), labelsOf(snapshot.match)) !== null;
}

/** Where moves are sealed, knowing what the computers did would leave the rest to be pinned on people. */
function characters(snapshot: Snapshot): string[] {
  if (!movesAreOpen(snapshot)) return [];
  const { match, game, words } = snapshot;
  const { name } = renderContext(snapshot);
  const told = match.seats.flatMap(({ computer }, seat) => {
    const character = computer === null ? null : game.wording.characterName(computer, match.language);
    return character ? [words.play.character(name(seat), character)] : [];
  });
  return told.length === 0 ? [] : [words.play.characters(shortList(told, 1500, words.lobby.more))];
}

/** Who the computer players were, and what the host did. */
function notes(snapshot: Snapshot): string[] {
  const { match, game, words } = snapshot;
  const log = match.log.map(
    (entry) => `- ${game.wording.phaseName(entry.phase, match.language)}: ${describeUse(snapshot, entry)}`,
  );
  return paragraphs(characters(snapshot), log.length > 0 ? [words.host.logTitle, ...log] : []);
}

export function scriptButtons(snapshot: Snapshot): Button[] {
  const { match, words } = snapshot;
  return movesAreOpen(snapshot) ? [{ id: controlId('script', match.id), label: words.play.script }] : [];
}

/** Whether its debrief waits behind a button. One is for talking over, so it is not pressed on somebody who played alone. */
export function debriefWaits({ kind, seats, formerHolders }: Frozen<Match>): boolean {
  const people = [...seats, ...formerHolders].filter(({ computer }) => computer === null);
  return gameOf(kind).reports.debriefWaits ?? people.length <= 1;
}

/** A game's last message. If the game has a story, the notes wait behind its button too. */
export function endingCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const card = game.wording.ending(openView(snapshot), renderContext(snapshot));
  const buttons = [...recordButtons(snapshot, 'story'), moreButton(snapshot)];
  if (debriefWaits(match) && hasDebrief(game, stateOf(snapshot)))
    buttons.unshift({ id: controlId('debrief', match.id), label: words.records.debrief });
  if (!match.club) buttons.unshift({ id: controlId('rematch', match.id), label: words.play.rematch, style: 'success' });
  return {
    ...card,
    lines: paragraphs(card.lines, bestGuessLines(snapshot), game.wording.story ? [] : notes(snapshot)),
    rows: [buttons],
  };
}

export function storyCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const card = match.status === 'over' && game.wording.story?.(openView(snapshot), renderContext(snapshot));
  return card ? { ...card, lines: paragraphs(card.lines, notes(snapshot)) } : notice(words.records.missing);
}

/** The ending with its story and its votes, for looking a game up later. */
export function recapCard(snapshot: Snapshot): Card {
  const { story, history } = snapshot.game.wording;
  const ending = endingCard(snapshot);
  const votes = history && historyCard(snapshot);
  return {
    ...ending,
    lines: paragraphs(
      ending.lines,
      story ? storyCard(snapshot).lines : [],
      votes ? [`**${votes.title}**`, ...votes.lines] : [],
    ),
    rows: [[moreButton(snapshot)]],
  };
}
