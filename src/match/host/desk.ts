import { clearedDesk } from '../cards/buttons.js';
import { lastDesk } from '../cards/desk.js';
import type { Draft } from '../play/draft.js';
import { feature, liveDm } from '../play/live/feature.js';
import type { Live } from '../play/live/reconcile.js';
import { dmName } from '../state/messages/shown.js';
import type { Snapshot } from '../state/snapshot.js';
import { hostPanel } from './panel.js';

function wanted(draft: Draft): Live[] {
  const { match, words, callsNarrator } = draft;
  const { narrator } = match;
  if (!narrator || match.status !== 'running') return [];
  const live = liveDm(draft, narrator.id, 'desk', () => hostPanel(draft, { ...narrator, moderates: null }));
  return [{ ...live, afresh: callsNarrator, opening: { lead: words.desk.needed } }];
}

/** Whether the DM with this marker is the person's live desk. */
export function isLiveDesk({ match }: Snapshot, userId: string, marker: string | undefined): boolean {
  return marker !== undefined && match.shown[dmName(userId, 'desk')]?.marker === marker;
}

/** The narrator's desk is a DM, so it outlives any interaction's token. When something needs them it is sent afresh. */
export const desk = feature({
  kind: 'desk',
  wanted,
  everyInput: true,
  closed(draft, _, ending) {
    const { match, words, broken } = draft;
    if (match.status !== 'running') return lastDesk(draft, broken ? [] : undefined);
    return clearedDesk(draft, ending === 'replaced' ? words.play.newerPanel : words.host.noLongerNarrator);
  },
});
