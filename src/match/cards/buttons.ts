import { type Button, type Card, notice } from '../../lib/card.js';
import { controlId } from '../state/messages/ids.js';
import type { Snapshot } from '../state/snapshot.js';

export function panelButton({ match, words }: Snapshot): Button {
  return { id: controlId('panel', match.id), label: words.play.myPanel };
}

export function rulesButton({ match, words }: Snapshot): Button {
  return { id: controlId('rules', match.id), label: words.lobby.rules };
}

export function moreButton({ match, words }: Snapshot): Button {
  return { id: controlId('more', match.id), label: words.play.more };
}

export function hereButton({ match, words }: Snapshot): Button {
  return { id: controlId('here', match.id), label: words.seats.here };
}

/** What a narrator's panel turns into when it has nothing more to offer. */
export function clearedDesk(snapshot: Snapshot, line: string): Card {
  return { ...notice(line), rows: [[rulesButton(snapshot)]] };
}

export function talkButton({ match, words }: Snapshot): Button {
  return { id: controlId('talk', match.id), label: words.talk.button };
}
