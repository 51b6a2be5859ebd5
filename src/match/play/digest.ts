import { withButtons } from '../../lib/card.js';
import { panelButton } from '../cards/buttons.js';
import { publicStandings } from '../cards/status.js';
import type { Message } from '../state/messages/outgoing.js';
import type { Draft } from './draft.js';

/**
 * Each group of a term reads its reports in its own thread, so the club's channel is told how they all stand after
 * each round. The last round's digest is the ending.
 */
export function digestOf(draft: Draft): Message[] {
  const { match, words, closed } = draft;
  const standings = match.club?.calendar && closed.size > 0 ? publicStandings(draft) : null;
  if (!match.club || !standings) return [];
  const card = withButtons(
    { ...standings, lines: [...standings.lines, `-# ${words.play.digest}`] },
    panelButton(draft),
  );
  const { home } = match.club;
  return [{ how: 'send', to: { channelId: home }, post: { card }, leftBehind: home !== match.channelId }];
}
