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

/** One turn asks many times. A game's talk only grows at its end, so its last line and its length identify it. */
let last: { line: Said<Memo> | undefined; length: number; heard: Heard } | undefined;

export function heardIn(said: Turn['said']): Heard {
  const [line, { length }] = [said.at(-1), said];
  if (!last || last.line !== line || last.length !== length) last = { line, length, heard: gather(said) };
  return last.heard;
}

export function claimsIn(said: Turn['said']): Claim[] {
  return heardIn(said).claims;
}
