import { type Button, type Card, notice, paragraphs } from '../../lib/card.js';
import type { HistoryEntry } from '../state/history.js';
import type { Person } from '../state/match.js';
import { controlId, type RecordVerb } from '../state/messages/ids.js';
import { sealedText, sealHash } from '../state/seal.js';
import { type Snapshot, seatedAs, stateOf, viewFor } from '../state/snapshot.js';
import { dated, renderContext } from './render-context.js';

/* What anyone can look up privately, by a button, while a game runs and after it. */

/** A button for each of these that the game has. */
export function recordButtons({ match, game: { wording }, words }: Snapshot, ...names: RecordVerb[]): Button[] {
  const has = { history: wording.history, story: wording.story, role: wording.roleCard, seal: true };
  return names
    .filter((name) => has[name])
    .map((name) => ({ id: controlId(name, match.id), label: words.records.buttons[name] }));
}

/** What everyone may see. A game that was cut short is opened as a narrator saw it. */
export function openView(snapshot: Snapshot): unknown {
  const cutShort = snapshot.match.status === 'over' && snapshot.game.rules.phase(stateOf(snapshot)) !== null;
  return viewFor(snapshot, cutShort ? 'narrator' : 'public');
}

export function historyCard(snapshot: Snapshot): Card {
  const { match, game, words } = snapshot;
  const card = game.wording.history?.(openView(snapshot), renderContext(snapshot)) ?? notice(words.records.missing);
  return match.status === 'running' ? dated(snapshot, card) : card;
}

/** `entries` are of one group's round. Only what everyone was told at the time is shown, even once the game is over. */
export function sumsCard(snapshot: Snapshot, entries: HistoryEntry[]): Card {
  const { game, words } = snapshot;
  const told = entries.filter(({ audience }) => audience === 'everyone');
  return (
    game.wording.sums?.(told, viewFor(snapshot, 'public'), renderContext(snapshot)) ?? notice(words.records.missing)
  );
}

export function roleCard(snapshot: Snapshot, person: Person): Card {
  const { game, words } = snapshot;
  const view = viewFor(snapshot, seatedAs(snapshot, person));
  return game.wording.roleCard?.(view, renderContext(snapshot)) ?? notice(words.records.missing);
}

export function sealCard(snapshot: Snapshot): Card {
  const text = snapshot.words.records;
  const rest = snapshot.match.status === 'over' ? [text.opened(sealedText(snapshot)), text.checkSeal] : [text.keepSeal];
  return { ...notice(...paragraphs([text.seal(sealHash(snapshot))], rest)), title: text.sealTitle };
}
