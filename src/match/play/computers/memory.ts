import type { Room } from '../../../games/contract.js';
import type { Said } from '../../../games/voice.js';
import { best, groupBy } from '../../../lib/lists.js';
import { holdersOf } from '../../state/seats.js';
import { running, type Snapshot } from '../../state/snapshot.js';
import type { Draft } from '../draft.js';

/** For the table, and again for each room. It is more than the largest game of Cartel has unprompted. */
const MOST_REMEMBERED = 400;

/** What has been said in public, and in `room`. */
export function saidBefore(snapshot: Snapshot, room?: Room): Said[] {
  return running(snapshot).said.filter((each) => each.room === undefined || each.room === room?.id);
}

/** Past the limit, whoever has said most loses their oldest answer or line, so that a flood pushes out only itself. */
export function remember(draft: Draft, entry: Omit<Said, 'number'>): void {
  const match = running(draft);
  match.said.push({ ...entry, number: match.phase.number, place: holdersOf(match, entry.seat).length - 1 });
  const here = match.said.filter(({ room }) => room === entry.room);
  if (here.length <= MOST_REMEMBERED) return;
  const [theirs = []] = best([...groupBy(here, ({ seat }) => seat).values()], ({ length }) => length);
  const dropped = theirs.find(({ prompted }) => prompted) ?? theirs[0];
  match.said = match.said.filter((each) => each !== dropped);
}
