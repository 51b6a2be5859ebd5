import { type Card, paragraphs, timestamp } from '../../lib/card.js';
import { clip, literal } from '../../lib/text.js';
import { formatLength } from '../../lib/time/length.js';
import type { Draft } from '../../match/play/draft.js';
import type { Change } from '../../match/play/settings.js';
import { controlId } from '../../match/state/messages/ids.js';
import { lengthOf } from '../../match/state/time/schedule.js';

const LONGEST_LABEL = 80;

/** Says above a card how each typed time was read, and adds a button for any other way to read it. */
export function withReadings({ match, game, words: { times } }: Draft, changes: Change[], card: Card): Card {
  const taken = changes.flatMap(({ key, value, reading }) => {
    if (!reading) return [];
    const length = key in game.lengths ? lengthOf(match, game, key) : value;
    const rounded = length === value ? '' : ` ${times.roundedTo(formatLength(Number(length), match.language))}`;
    const howSoon = reading.taken.aside ? ` (${timestamp(Number(value), 'R')})` : '';
    return `✅ ${reading.label}: **${literal(reading.taken.name)}**${howSoon}.${rounded}`;
  });
  const others = changes.flatMap(({ key, reading }) =>
    (reading?.others ?? []).map(({ name, exact }) => ({
      id: controlId('settings', match.id, 'take', key, exact),
      label: clip(name, LONGEST_LABEL),
    })),
  );
  const offered = match.status === 'lobby' ? others.slice(0, 3) : [];
  return {
    ...card,
    lines: paragraphs([...taken, ...(offered.length > 0 ? [times.orInstead] : [])], card.lines),
    rows: [...(offered.length > 0 ? [offered] : []), ...(card.rows ?? [])],
  };
}
