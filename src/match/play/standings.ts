import { notice, withButtons } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import { renderContext } from '../cards/render-context.js';
import { isFaulty } from '../state/match.js';
import { running, type Snapshot, viewFor } from '../state/snapshot.js';
import { retire, show } from './boards.js';
import type { Draft } from './draft.js';

const PREFIX = 'standings.';

function standingsKey({ match }: Snapshot): string | undefined {
  return Object.keys(match.boards).find((key) => key.startsWith(PREFIX));
}

/** Once a host has put the standings up they are a board, so that a projector follows the game by itself. */
export function syncStandings(draft: Draft): void {
  const { match, game, words } = draft;
  const key = standingsKey(draft);
  if (!key || match.status !== 'running' || isFaulty(match)) return;
  const card = game.wording.standings?.(viewFor(draft, 'public'), renderContext(draft));
  if (!card) return;
  const lines = [...card.lines, `-# ${words.host.standingsFollow}`];
  show(draft, key, withButtons({ ...card, lines }, panelButton(draft)), undefined, true);
}

export function retireStandings(draft: Draft, why: string): void {
  const key = standingsKey(draft);
  if (key) retire(draft, key, { ...notice(why), pictures: [] });
}

/** The next sync posts them at the foot of the channel. */
export function putUpStandings(draft: Draft): void {
  const match = running(draft);
  retireStandings(draft, draft.words.host.standingsMoved);
  match.boards[PREFIX + ++match.counter] = '';
}
