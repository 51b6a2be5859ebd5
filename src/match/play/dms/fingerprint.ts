import type { Card } from '../../../lib/card.js';
import { MINUTE } from '../../../lib/time/units.js';
import { closesAt } from '../../state/phase.js';
import { hashOf } from '../boards.js';
import type { Draft } from '../draft.js';

const SLACK = { most: MINUTE, share: 20 };

/** The deadline that DMs were last made to show. Every restart gives a few seconds back, and that is worth no edits. */
function shownDeadline({ match }: Draft): number {
  if (match.status !== 'running') return 0;
  const { phase, pause } = match;
  const time = pause?.until ?? closesAt(phase) ?? 0;
  const slack = Math.min(SLACK.most, phase.length / SLACK.share);
  if (phase.shownDeadline === undefined || Math.abs(time - phase.shownDeadline) >= slack) phase.shownDeadline = time;
  return phase.shownDeadline;
}

/** Differs between two cards when a DM that shows one should be edited to show the other. */
export function fingerprint(draft: Draft, card: Card): string {
  const time = `<t:${shownDeadline(draft)}`;
  return hashOf({ ...card, lines: card.lines.map((line) => line.replace(/<t:\d+/g, time)) });
}
