import type { Seat } from '../../games/contract.js';
import type { Draft } from '../play/draft.js';
import type { Person } from '../state/match.js';
import { Refusal } from '../state/refusal.js';
import { backers, votesNeeded } from '../state/roles.js';
import { seatOf } from '../state/seats.js';
import { checkStillPlaying, livingPeople, running, seatedAs } from '../state/snapshot.js';
import type { Power } from '../words/en/powers.js';
import { carryOut, powers } from './powers.js';

/** Carries the petition if enough have agreed, which a smaller table may bring about too. Returns whether it did. */
export function recount(draft: Draft): boolean {
  const { match } = draft;
  if (match.status !== 'running' || !match.petition) return false;
  const { power, seat } = match.petition;
  if (powers[power].obstacle?.(draft)) {
    match.petition = null;
    return false;
  }
  if (livingPeople(draft).length > 0 && backers(draft, match.petition).length < votesNeeded(draft)) return false;
  match.petition = null;
  carryOut(draft, { power, seat, by: null, plays: true });
  return true;
}

/** Asks the living players for a power that a host who plays does not have. It lapses with the phase. */
export function putToTheTable(draft: Draft, host: Person, power: Power, seat?: Seat): string {
  const [match, { words }] = [running(draft), draft];
  if (seat !== undefined) checkStillPlaying(draft, seat);
  if (match.petition?.power === power && match.petition.seat === seat) return words.host.putToTable;
  const own = seatOf(match, host.id);
  match.petition = { id: ++match.counter, power, seat, agreed: own === null ? [] : [own] };
  return recount(draft) ? words.host.done : words.host.putToTable;
}

export function agree(draft: Draft, person: Person, id: number): void {
  const { petition } = running(draft);
  const seat = seatedAs(draft, person);
  if (petition?.id !== id) throw new Refusal(draft.words.host.petitionClosed);
  checkStillPlaying(draft, seat);
  if (!petition.agreed.includes(seat)) petition.agreed.push(seat);
}
