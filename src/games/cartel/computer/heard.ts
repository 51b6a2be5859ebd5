import type { Seat } from '../../contract.js';
import type { Said } from '../../voice.js';
import type { Claim } from './claim.js';
import type { Memo, Opinion, Turn } from './memo.js';

/** All that has been said aloud which bears on who is in the cartel, oldest first. */
export interface Heard {
  claims: Claim[];
  opinions: Opinion[];
  lies: { by: Seat; about: string }[];
  confessions: { by: Seat; partners: Seat[] }[];
}

/** In format 2 every claim was to be the Council, and cleared one seat at most. */
function current(claim: Claim | { by: Seat; day: number; found?: { night: number; cleared: Seat } }): Claim {
  if ('role' in claim) return claim;
  const { by, day, found } = claim;
  return { by, day, role: 'council', found: found ? [{ night: found.night, seat: found.cleared, cartel: false }] : [] };
}

function gather(said: Turn['said']): Heard {
  const heard: Heard = { claims: [], opinions: [], lies: [], confessions: [] };
  for (const { seat: by, room, memo } of said) {
    if (room !== undefined) continue;
    if (memo.heard) heard.claims.push(current(memo.heard));
    if (memo.claim) heard.claims.push(current(memo.claim));
    if (memo.opinions) heard.opinions.push(...memo.opinions);
    if (memo.lies) heard.lies.push(...memo.lies.map((about) => ({ by, about })));
    if (memo.confessed) heard.confessions.push({ by, partners: memo.confessed });
  }
  return heard;
}

/** By the last thing said, since one turn asks many times. */
const gathered = new WeakMap<Said<Memo>, { length: number; heard: Heard }>();

const SILENCE = gather([]);

export function heardIn(said: Turn['said']): Heard {
  const last = said.at(-1);
  if (!last) return SILENCE;
  const known = gathered.get(last);
  if (known?.length === said.length) return known.heard;
  const heard = gather(said);
  gathered.set(last, { length: said.length, heard });
  return heard;
}

export function claimsIn(said: Turn['said']): Claim[] {
  return heardIn(said).claims;
}
